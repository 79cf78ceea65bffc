from tests.playbooks import random_cats, random_story, random_world

SLUG = "gray-city"
SETTINGS = [{}, {"solo": True, "keep_surplus": True}]


def random_command(random, document):
    weights = (1, 8, 2) if document["view"]["is_mc"] else (12, 1, 4)
    [part] = random.choices([random_cats, random_story, random_world], weights)
    return part.random_command(random, document) or random_cats.random_command(random, document)


def change_secrets(state, seat):
    random_story.change_secrets(state, seat)
    random_world.change_secrets(state, seat)
