from tests.playbooks import random_cats, random_story, random_world

SLUG = "gray-city"
SETTINGS = [{}, {"solo": True, "keep_surplus": True}]


def random_command(random, document):
    part = random.choice([random_cats, random_cats, random_story, random_world])
    return part.random_command(random, document) or random_cats.random_command(random, document)


def change_secrets(state, seat):
    random_story.change_secrets(state, seat)
    random_world.change_secrets(state, seat)
