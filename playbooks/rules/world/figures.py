"""Cats and supporting characters alike: whoever has a portrait and a place in the web.

A figure may be removed while its strokes and lines stay behind, unseen, so that undoing the
removal brings it back whole.
"""

from dataclasses import dataclass

from playbooks.rules.access import is_mc
from playbooks.rules.city import City
from sessions.engine import Facts, NotFound, Play, Reader, Viewer, once


@dataclass(frozen=True)
class Figure:
    name: str
    is_cat: bool
    hidden: bool = False


def figures_for(city: City, viewer: Viewer) -> dict[str, Figure]:
    """Those that this viewer may know of."""
    return _figures(city, is_mc(city, viewer))


@once
def _figures(city: City, for_mc: bool) -> dict[str, Figure]:
    figures = {cat_id: Figure(cat.name, True) for cat_id, cat in city.cats_in_order()}
    characters = sorted(city.story.characters.items(), key=lambda pair: (pair[1].order, pair[0]))
    for character_id, character in characters:
        if character.revealed or for_mc:
            figures[character_id] = Figure(character.name, False, not character.revealed)
    return figures


def figure_in(play: Play[City], figure_id: str) -> Figure:
    """To a player, a hidden character is no different from one that does not exist."""
    figure = figures_for(play.state, play.seat.viewer).get(figure_id)
    if figure is None:
        raise NotFound("There is no such cat or character at this table.")
    # A path that nothing changes: the entry rests only on the figure's being there.
    play.depend_on(f"{'cats' if figure.is_cat else 'story/characters'}/{figure_id}/id")
    return figure


def about(figures: dict[str, Figure]) -> Facts:
    """The facts that `may_read` needs."""
    return {"figures": list(figures), "secret": any(each.hidden for each in figures.values())}


def may_read(facts: Facts, reader: Reader[City]) -> bool:
    """Players read of what was in the open when it happened, and still is."""
    if is_mc(reader.state, reader.viewer):
        return True
    if facts["secret"]:
        return False
    known = figures_for(reader.state, reader.viewer) if facts["figures"] else {}
    return all(figure_id in known for figure_id in facts["figures"])
