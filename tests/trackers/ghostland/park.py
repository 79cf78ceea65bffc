"""Short ways to bring a table to a point in the game."""

from tests.cast import open_table


def open_park(players=("Ana", "Ben"), *, server=None, **settings):
    return open_table("ghostland", {"players": list(players), **settings}, server=server)


def go_to(table, phase):
    """On to the next time that it is this phase. Gives the health there."""
    table.do("next_phase")
    while (view := table.view)["phase"] != phase:
        table.do("next_phase")
    return view["health"]


def defeat(table, *attractions):
    for attraction in attractions:
        table.do("defeat", attraction=attraction)


def cleanse(table, *attractions):
    for attraction in attractions:
        defeat(table, attraction)
        table.do("build", attraction=attraction)


def face_rex(table):
    """Round 2's Activation at 80%, with three generators, Rex, and a ghost at attraction 4."""
    go_to(table, "activation")
    cleanse(table, 1, 2, 3)
    go_to(table, "activation")
    return table


def haunted(table):
    return [index for index, each in enumerate(table.view["attractions"]) if each["ghost"]]
