"""A boat from the view, as rows of squares for a template."""

from functools import cache

from sessions.engine import View, msg, sentences
from sessions.engine.messages import signed, with_commas

from .box import BOATS, DECK, LENGTH, ROOMS, WIDTH
from .colours import COLOUR_LETTERS, MAP_NAMES
from .grid import Square
from .terms import from_fixture, tile_name

ROOM_OF = {square: name for name, room in ROOMS.items() for square in room}
SIDES = {"aft": (-1, 0), "fore": (1, 0), "port": (0, -1), "starboard": (0, 1)}


def rows_of(boat: View) -> list[list[View | None]]:
    drawing = _Drawing(boat)
    return [
        [drawing.square((x, y)) if (x, y) in DECK else None for x in range(LENGTH)]
        for y in range(WIDTH)
    ]


@cache
def _bare_label(room: str, is_rat: bool, map_colour: str | None) -> str:
    name = from_fixture(room)
    if is_rat:
        return msg("rat, {room}", room=name)
    if map_colour:
        return with_commas([MAP_NAMES[map_colour], name])
    # Translators: A square with no tile on it, and its room.
    return msg("bare, {room}", room=name)


class _Drawing:
    def __init__(self, boat: View) -> None:
        self.rats = BOATS[boat["name"]].rats
        self.maps = {square: colour for colour, square in BOATS[boat["name"]].maps.items()}
        self.tiles = {(x, y): tile for tile in boat["tiles"] for x, y in tile["cells"]}
        self.icons = {
            tuple(icon["cell"]): icon["colour"] for tile in boat["tiles"] for icon in tile["icons"]
        }
        self.badges = {tuple(each["at"]): each for each in boat["reasons"] if "at" in each}
        self.in_a_family = {
            tuple(cell)
            for each in boat["reasons"]
            if each["line"] == "families" and each["points"]
            for cell in each["cells"]
        }

    def square(self, square: Square) -> View:
        x, y = square
        drawn = self._covered(square) if square in self.tiles else self._bare(square)
        # Lines run between tiles, and between the rooms where those show.
        outline = self.tiles if square in self.tiles else ROOM_OF
        drawn["classes"] += [
            side
            for side, (across, down) in SIDES.items()
            if outline.get((x + across, y + down)) != outline[square]
        ]
        if reason := self.badges.get(square):
            drawn["points"] = signed(reason["points"]) if reason["points"] else ""
            scored = msg("{reason}: {points}", reason=reason["text"], points=reason["points"])
            drawn["label"] = sentences(drawn["label"], scored)
        return drawn | {"x": x, "y": y}

    def _covered(self, square: Square) -> View:
        tile = self.tiles[square]
        colour, kind = tile["colour"], tile["kind"]
        is_lone = colour and square not in self.in_a_family
        # A cat keeps at least one square for the letter of its colour.
        has_face = list(square) == min(tile["cells"]) and (len(tile["cells"]) > 1 or not colour)
        return {
            "classes": ["tile", f"paint-{colour or kind}", *(["lone"] if is_lone else [])],
            "label": tile_name(kind, colour),
            "art": ("cat" if colour else kind) if has_face else "",
            "letter": COLOUR_LETTERS.get(colour),
            "icon": self.icons.get(square),
            "icon_letter": COLOUR_LETTERS.get(self.icons.get(square, "")),
        }

    def _bare(self, square: Square) -> View:
        room, is_rat, colour = ROOM_OF[square], square in self.rats, self.maps.get(square)
        return {
            "classes": [] if room == "main deck" else ["cabin"],  # not translated
            "label": _bare_label(room, is_rat, colour),
            "art": "rat" if is_rat else "",
            "map": colour,
            "letter": COLOUR_LETTERS.get(colour or ""),
        }
