"""Tables whose game is over."""

from tests.trackers.ghost_and_catsle import table as catsle
from tests.trackers.isle_of_cats.boats import sail


def finish_isle(table, families=(3, 5, 4)):
    """Each player has one family. One of 3 scores 8, of 4 scores 11, and of 5 scores 15."""
    table.do("start_scoring")
    for player, size in enumerate(families):
        table.do("tally", player=player, families=[size])
    return table


def finished_isle(names=("Ana", "Ben", "Cy"), families=(3, 5, 4), server=None):
    return finish_isle(sail(names, server=server), families)


def finished_catsle(server=None, **settings):
    """The cats win."""
    table = catsle.start("bard", server, **settings)
    for _ in range(3):
        table.do("find", token="bagpipe")
    table.do("deliver")
    return table
