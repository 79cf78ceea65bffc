"""A place's name and kind are stored in English. Those that the app gave it are translated."""

from playbooks.rules.wording import fixture_text
from playbooks.rules.world.questions import sample_places
from sessions.engine import msg, msg_in

HOME = "home"
DEN = "den-"
FROM_THE_PROLOGUE = "prologue-"

# Translators: The sovereign may be of any gender, so prefer a word such as “the court”.
HOME_KIND = msg_in("gray-city", "the sovereign’s home")
# Translators: A label on the map: two lines of 15 letters. The sovereign may be of any gender.
UNNAMED_HOME = msg_in("gray-city", "The sovereign’s home")


def den_name(cat_name: str) -> str:
    return msg("{name}’s den", name=cat_name)


def shown_name(place_id: str, name: str) -> str:
    if place_id.startswith(HOME) and name == UNNAMED_HOME:
        return UNNAMED_HOME
    if place_id.startswith(DEN) and name.endswith(ending := den_name("")):
        return den_name(name.removesuffix(ending))
    if place_id.startswith(FROM_THE_PROLOGUE):
        return fixture_text(name, any(it.name == name for it in sample_places().values()))
    return name


def shown_kind(kind: str) -> str:
    return fixture_text(kind, kind == HOME_KIND or kind in sample_places())
