"""Finding a cat, and who may do what."""

from playbooks.rules.cats.state import Cat
from playbooks.rules.city import City
from sessions.engine import NotFound, NotYours, Play, Viewer, msg


def is_mc(city: City, viewer: Viewer) -> bool:
    return city.mc is not None and viewer.seat == city.mc


def require_mc(play: Play[City]) -> None:
    """A caller that uses `depend_on` should also depend on `mc`."""
    if play.seat.id != play.state.mc:
        raise NotYours(msg("Only the MC can do that."))


def cat_of(city: City, cat_id: str) -> Cat:
    if cat_id not in city.cats:
        raise NotFound(msg("There is no such cat at this table."))
    return city.cats[cat_id]


def require_holder(play: Play[City], cat_id: str) -> Cat:
    """The cat, if this seat owns or has borrowed it."""
    cat = cat_of(play.state, cat_id)
    if play.seat.id not in cat.holders:
        raise NotYours(msg("Only {name}’s player can do that.", name=cat.name))
    return cat


def depend_on_cat(play: Play[City], cat_id: str, *fields: str) -> None:
    """A later change to these fields or to who holds the cat, or its removal, blocks undo."""
    play.depend_on(*(f"cats/{cat_id}/{field}" for field in ("seat", "lent_to", *fields)))
