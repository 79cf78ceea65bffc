"""The game's nouns, as messages."""

from collections.abc import Callable

from sessions.engine import Facts, messages, msg, msg_in, plural

from .colours import ICON_NAMES, THE_BOATS, THE_TILES, TILE_NAMES
from .grid import Square
from .state import Tile

WITHOUT_KITTENS = msg("This game is played without kittens.")
# By the room's name in the fixture.
THE_ROOMS = {
    "stern cabin": msg_in("isle-of-cats", "the stern cabin"),  # not translated
    "port cabin": msg_in("isle-of-cats", "the port cabin"),  # not translated
    "starboard cabin": msg_in("isle-of-cats", "the starboard cabin"),  # not translated
    "hold": msg_in("isle-of-cats", "the hold"),
    "foredeck": msg_in("isle-of-cats", "the foredeck"),
    "bow": msg_in("isle-of-cats", "the bow"),
    "main deck": msg_in("isle-of-cats", "the main deck"),  # not translated
}
LINE_NAMES = {
    "families": msg_in("isle-of-cats", "families"),
    "friendships": msg_in("isle-of-cats", "friendships"),
    "rats": msg_in("isle-of-cats", "rats"),
    "rooms": msg_in("isle-of-cats", "rooms"),
    "cards": msg_in("isle-of-cats", "cards"),
}
COUNTED: dict[str, Callable[[int], str]] = {
    "friendships": lambda n: plural("{count} friendship", "{count} friendships", n),
    "rats": lambda n: plural("{count} rat", "{count} rats", n),
    "rooms": lambda n: plural("{count} unfilled room", "{count} unfilled rooms", n),
}


def from_fixture(text: str) -> str:
    """A card's text or a room's name."""
    return messages.from_fixture("isle-of-cats", text)


def in_points(points: int) -> str:
    return plural("{count} point", "{count} points", points)


def where(square: Square) -> str:
    x, y = square
    return f"({x:d}, {y:d})"


def tile_name(kind: str, colour: str | None) -> str:
    return TILE_NAMES[kind, colour]


def name_of(tile: Tile) -> str:
    """With its article."""
    return THE_TILES[tile.kind, tile.colour]


def _card(number: int | None, points: int) -> str:
    if number:
        return msg("card {number}", number=number)
    return msg("card worth {points}", points=points)


def _icon(colour: str | None) -> str:
    return msg("no icon") if colour is None else ICON_NAMES[colour]


_NOUNS: dict[str, Callable[[Facts], str]] = {
    "boat": lambda facts: THE_BOATS[facts["boat"]],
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
