"""Two players, and short matches that end in each way."""

from itertools import cycle, pairwise

from tests.cast import open_table

# South's path, while north steps to and fro on the other wing.
ESCAPE = ["b2", "a2", "a3", "a4", "a5", "a6"]
RAID = ["b2", "b3", "b4", "b5", "b6", "c6", "c5"]
SOUTH_BLUE = ["b1", "b2", "c1", "c2"]
RAIDED = ["b5", "b6", "c5", "c6"]
SPARED = ["d5", "d6", "e5", "e6"]


def sit_down(server=None, **settings):
    south = open_table("ghosts", {"board": "phones"} | settings, name="Ana", server=server)
    return south, south.join("Ben")


def set_up(south, north, south_blue=SOUTH_BLUE, north_blue=RAIDED):
    south.do("place", blue=south_blue)
    north.do("place", blue=north_blue)
    return south, north


def step(move):
    start, end = move.split("-")
    return {"from": start, "to": end}


def play(south, north, moves):
    """Moves in turn, each by whoever is to move."""
    for move in moves.split():
        {"south": south, "north": north}[south.view["turn"]].do("move", **step(move))


def walk(path, first="south"):
    """South's path as moves, with north's waiting moves in between."""
    waits = cycle(["e5-f5", "f5-e5"])
    moves = [next(waits)] if first == "north" else []
    for start, end in pairwise(path):
        moves += [f"{start}-{end}", next(waits)]
    return " ".join(moves[:-1])


def mirrored(text):
    """The same squares, seen from the other side of the board."""
    return text.translate(str.maketrans("123456", "654321"))
