"""The game's nouns, as messages."""

from collections.abc import Callable

from sessions.engine import Facts, Message, msg, plural

from .grid import Square
from .state import Tile

WITHOUT_KITTENS = msg("This game is played without kittens.")
COLOUR_NAMES = {
    "blue": msg("blue"),
    "green": msg("green"),
    "red": msg("red"),
    "purple": msg("purple"),
    "orange": msg("orange"),
}
# For the start of a line.
COLOUR_TITLES = {
    "blue": msg("Blue"),
    "green": msg("Green"),
    "red": msg("Red"),
    "purple": msg("Purple"),
    "orange": msg("Orange"),
}
BOAT_NAMES = {
    "blue": msg("blue boat"),
    "green": msg("green boat"),
    "red": msg("red boat"),
    "purple": msg("purple boat"),
    "fifth": msg("fifth boat"),
    "sixth": msg("sixth boat"),
}
KIND_NAMES = {
    "cat": msg("cat"),
    "kitten": msg("kitten"),
    "beast": msg("beast"),
    "treasure": msg("treasure"),
}
LINE_NAMES = {
    "families": msg("families"),
    "friendships": msg("friendships"),
    "rats": msg("rats"),
    "rooms": msg("rooms"),
    "cards": msg("cards"),
}
COUNTED: dict[str, Callable[[int], str]] = {
    "friendships": lambda n: plural("{count} friendship", "{count} friendships", n),
    "rats": lambda n: plural("{count} rat", "{count} rats", n),
    "rooms": lambda n: plural("{count} unfilled room", "{count} unfilled rooms", n),
}


def from_fixture(text: str) -> str:
    """A card's text or a room's name."""
    return Message(text, "", {}, "isle-of-cats")


def in_points(points: int) -> str:
    return plural("{count} point", "{count} points", points)


def where(square: Square) -> str:
    x, y = square
    return f"({x:d}, {y:d})"


def tile_name(kind: str, colour: str | None) -> str:
    if colour is None:
        return KIND_NAMES[kind]
    return msg("{colour} {kind}", colour=COLOUR_NAMES[colour], kind=KIND_NAMES[kind])


def name_of(tile: Tile) -> str:
    return tile_name(tile.kind, tile.colour)


def _card(number: int | None, points: int) -> str:
    if number:
        return msg("card {number}", number=number)
    return msg("card worth {points}", points=points)


def _icon(colour: str | None) -> str:
    return msg("no icon") if colour is None else msg("{colour} icon", colour=COLOUR_NAMES[colour])


_NOUNS: dict[str, Callable[[Facts], str]] = {
    "boat": lambda facts: BOAT_NAMES[facts["boat"]],
    "card": lambda facts: _card(**facts["card"]),
    "cell": lambda facts: where(facts["cell"]),
    "counted": lambda facts: COUNTED[facts["line"]](facts["counted"]),
    "icon": lambda facts: _icon(facts["icon"]),
    "line": lambda facts: LINE_NAMES[facts["line"]],
    "points": lambda facts: in_points(facts["points"]),
    "tile": lambda facts: tile_name(**facts["tile"]),
}


def with_nouns(facts: Facts) -> Facts:
    """A log entry's facts, with `tile`, `points` and the like ready to fill a sentence."""
    return facts | {key: noun(facts) for key, noun in _NOUNS.items() if key in facts}
