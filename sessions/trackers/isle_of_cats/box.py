"""What is printed on the boats, tiles and cards."""

import json
from typing import Any, Literal, get_args

from sessions.engine import Model
from sessions.engine.rulebook import Words
from sessions.paths import FIXTURES

from .grid import Square, beside, shape_of

Colour = Literal["blue", "green", "red", "purple", "orange"]
BoatName = Literal["blue", "green", "red", "purple", "fifth", "sixth"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

LENGTH, WIDTH = 22, 9


class BoatLayout(Model):
    """The squares of one boat's treasure maps and rats. All boats have the same rooms."""

    maps: dict[Colour, Square]
    rats: frozenset[Square]


class Card(Model):
    """A family card scores `points` for each of what it `counts`, or once for a goal met."""

    number: int
    counts: str
    points: int
    text: str
    colour: Colour | None = None
    # Everyday words that find it in the rules.
    words: Words = ""


def _read(name: str) -> Any:
    return json.loads((FIXTURES / "isle-of-cats" / f"{name}.json").read_text(encoding="utf-8"))


ROOMS: dict[str, frozenset[Square]] = {
    room["name"]: frozenset(
        (x, run["y"]) for run in room["runs"] for x in range(run["first"], run["last"] + 1)
    )
    for room in _read("rooms")
}
DECK = frozenset(square for room in ROOMS.values() for square in room)
EDGE = frozenset(square for square in DECK if not beside(square) <= DECK)
MIDDLE_ROW = frozenset((x, y) for x, y in DECK if y == WIDTH // 2)

BOATS = {name: BoatLayout(**printed) for name, printed in _read("boats").items()}
CARDS = {
    card["number"]: Card.model_validate(card, context="isle-of-cats") for card in _read("cards")
}
SHAPES = {kind: {shape_of(each) for each in shapes} for kind, shapes in _read("shapes").items()}
