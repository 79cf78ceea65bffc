"""A figure is a cat or a supporting character. Each has a portrait and a spot in the web.

A figure may be undone while its strokes and lines stay behind, unseen, so that redoing it brings
it back whole.
"""

from dataclasses import dataclass

from playbooks.rules.access import is_mc
from playbooks.rules.city import City
from playbooks.rules.world.state import SYMBOL
from sessions.engine import Command, Facts, NotFound, Play, Reader, Viewer, msg, once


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
        raise NotFound(msg("There is no such cat or character at this table."))
    # No command changes `id`, so only removing the figure blocks undo.
    play.depend_on(f"{'cats' if figure.is_cat else 'story/characters'}/{figure_id}/id")
    return figure


def remove_figure(city: City, figure_id: str) -> None:
    """Its portrait, its symbol and its place in the web."""
    world, own = city.world, (figure_id, SYMBOL + figure_id)
    world.strokes = {key: it for key, it in world.strokes.items() if it.on not in own}
    world.lines = {k: it for k, it in world.lines.items() if figure_id not in (it.start, it.end)}
    for by_figure in (world.pins, world.faces, world.photos):
        by_figure.pop(figure_id, None)


def about(figures: dict[str, Figure]) -> Facts:
    """The facts that `may_read` needs."""
    return {"figures": list(figures), "secret": any(each.hidden for each in figures.values())}


def may_read(facts: Facts, reader: Reader[City]) -> bool:
    """Players read a line only if its figures were revealed at the time, and still are."""
    known = figures_for(reader.state, reader.viewer) if facts["figures"] else {}
    is_public = not facts["secret"] and set(facts["figures"]) <= known.keys()
    return is_public or is_mc(reader.state, reader.viewer)


class FigureCommand(Command[City]):
    """Left out of a player's log while it concerns a hidden character."""

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        return super().sentence(facts, reader) if may_read(facts, reader) else None
