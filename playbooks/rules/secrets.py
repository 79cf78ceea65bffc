"""A table less what one viewer may not know, and the pictures that it shows."""

from playbooks.rules.access import is_mc
from playbooks.rules.city import City
from playbooks.rules.desk.state import Desk
from playbooks.rules.record import part as record
from playbooks.rules.story import part as story
from playbooks.rules.whispers import part as whispers
from playbooks.rules.world import part as world
from playbooks.rules.world.figures import figures_for
from sessions.engine import Viewer, once


def exported(city: City, viewer: Viewer) -> City:
    parts: dict[str, object] = {"world": (known_world := world.exported(city, viewer))}
    if not is_mc(city, viewer):
        known_story = story.without_secrets(city.story)
        known = {*known_story.characters, *known_world.places}
        parts |= {
            "story": known_story,
            "desk": Desk(),
            "record": record.without_secrets(city.record, known),
            "whispers": whispers.known_to(city, viewer),
        }
    return city.model_copy(update=parts)


@once
def pictures(city: City, viewer: Viewer | None) -> frozenset[str]:
    """With no viewer, all that are in use."""
    photos, letters, cards = city.world.photos, city.whispers, city.desk.cards
    if viewer is not None and not is_mc(city, viewer):
        known = figures_for(city, viewer)
        photos = {figure: key for figure, key in photos.items() if figure in known}
        letters, cards = whispers.known_to(city, viewer), {}
    keys = [*photos.values(), *(it.picture for it in letters.values())]
    return frozenset(filter(None, [*keys, *(card.picture for card in cards.values())]))
