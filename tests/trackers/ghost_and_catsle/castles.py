"""Castles drawn as text. The tiles are made up, since the rulebook shows none.

A tile is four characters: its colour, its number, and what it holds. `|` and `----` between two
tiles are walls, which the left or the upper tile makes. Colours are R, O, Y, G, B, P, W (brown)
and . (grey). Things are f, u (curtain), c (carpet) and a.
"""

from tests.cast import open_table
from tests.memory import open_in_memory

SLUG = "ghost-and-catsle"
COLOURS = {
    ".": "grey",
    "R": "red",
    "O": "orange",
    "Y": "yellow",
    "G": "green",
    "B": "blue",
    "P": "purple",
    "W": "brown",
}
THINGS = {"f": "furniture", "u": "curtain", "c": "carpet", "a": "armour"}

MANOR = """
R01u R02  .03a B04c|G05f
----           ----
Y06c|.07  .08f P09u G10
     ----
O11  .12a W13u|.14c
"""
# Tile 14 has one door, to the north.
STARTS = {
    "ghost": 1,
    "bard": 8,
    "druid": 11,
    "knight": 14,
    "human_bard": 5,
    "human_druid": 6,
    "human_knight": 4,
}


def box(drawing=MANOR, **starts):
    lines = [line.ljust(80) for line in drawing.strip("\n").splitlines()] + [" " * 80]
    found = {}
    for y, line in enumerate(lines[:-1:2]):
        for x in range(15):
            if (cell := line[5 * x : 5 * x + 4]).strip():
                walls = {"east": line[5 * x + 4], "south": lines[2 * y + 1][5 * x]}
                tile = {
                    "colour": COLOURS[cell[0]],
                    "blocked": [side for side, mark in walls.items() if mark != " "],
                    "holds": [THINGS[cell[3]]] if cell[3] != " " else [],
                }
                found[int(cell[1:3])] = tile, {"tile": int(cell[1:3]), "x": x - 2, "y": y - 1}
    tiles, layout = zip(*(found[number] for number in sorted(found)), strict=True)
    return {"tiles": list(tiles), "layout": list(layout), "starts": STARTS | starts}


def on_map(turn="ghost", drawing=MANOR, settings=None, stored=False, server=None, **starts):
    """In memory, unless a test needs the log, pages or files."""
    settings = {"map": True, "box": box(drawing, **starts), **(settings or {})}
    is_real = stored or server
    table = open_table(SLUG, settings, server=server) if is_real else open_in_memory(SLUG, settings)
    while table.view["turn"] != turn:
        table.do("end_turn")
    return table


def place(tile, side=None):
    return {"tile": tile, "side": side}


def move(table, tile, side=None):
    table.do("act", action="move", to=place(tile, side))


def where(table, pawn):
    at = table.view["map"]["pawns"][pawn]
    return (at["tile"], at["side"]) if at["side"] else at["tile"]


def options(table):
    """Each as a pawn, a tile, or a tuple of the parts that it has."""
    found = []
    for option in (table.view["map"]["question"] or {"options": []})["options"]:
        parts = tuple(filter(None, [option["pawn"], *(option["to"] or {}).values()]))
        found.append(parts if len(parts) > 1 else parts[0])
    return found


def told(table):
    return " ".join(filter(None, (event["text"] for event in table.view["map"]["events"])))
