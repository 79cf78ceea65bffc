"""A boat from the view, as rows of squares for a template."""

from sessions.engine import View
from sessions.engine.words import signed

from .box import BEAM, BOATS, DECK, LENGTH, ROOMS
from .grid import Square

ROOM_OF = {square: name for name, room in ROOMS.items() for square in room}
SIDES = {"aft": (-1, 0), "fore": (1, 0), "port": (0, -1), "starboard": (0, 1)}


def rows_of(boat: View) -> list[list[View | None]]:
    drawing = _Drawing(boat)
    return [
        [drawing.square((x, y)) if (x, y) in DECK else None for x in range(LENGTH)]
        for y in range(BEAM)
    ]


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
            drawn["label"] += f". {reason['text']}: {reason['points']}"
        return drawn | {"x": x, "y": y}

    def _covered(self, square: Square) -> View:
        tile = self.tiles[square]
        colour, kind = tile["colour"], tile["kind"]
        is_lone = colour and square not in self.in_a_family
        # A cat keeps at least one square for the letter of its colour.
        has_face = list(square) == min(tile["cells"]) and (len(tile["cells"]) > 1 or not colour)
        return {
            "classes": ["tile", f"paint-{colour or kind}", *(["lone"] if is_lone else [])],
            "label": f"{colour} {kind}" if colour else kind,
            "art": ("cat" if colour else kind) if has_face else "",
            "letter": colour or "",
            "icon": self.icons.get(square),
        }

    def _bare(self, square: Square) -> View:
        room, is_rat, colour = ROOM_OF[square], square in self.rats, self.maps.get(square)
        printed = "rat" if is_rat else f"{colour} map" if colour else "bare"
        return {
            "classes": [] if room == "main deck" else ["cabin"],
            "label": f"{printed}, {room}",
            "art": "rat" if is_rat else "",
            "map": colour,
        }
