from playbooks.rules.world.places import places_for
from sessions.engine import Viewer
from tests.playbooks import random_campaign, random_cats, random_story, random_world

SLUG = "gray-city"
SETTINGS = [{}, {"solo": True, "keep_surplus": True}]


def random_command(random, document):
    weights = (1, 8, 2, 4) if document["view"]["is_mc"] else (12, 1, 4, 1)
    [part] = random.choices([random_cats, random_story, random_world, random_campaign], weights)
    return part.random_command(random, document) or random_cats.random_command(random, document)


def change_secrets(state, seat):
    random_story.change_secrets(state, seat)
    random_world.change_secrets(state, seat)
    random_campaign.change_secrets(state, seat)


def drawn_names(state):
    """Also a homebrew's track, which its author typed as a slug and which is shown in capitals."""
    return [
        *(character.name for character in state.story.characters.values()),
        *(place.name for place in places_for(state, Viewer(state.mc)).values()),
        *(playbook.steady.track.upper() for playbook in state.homebrew.values()),
    ]
