"""Tables and boats for tests. A drawing has a letter for each tile, and a dot for none."""

from tests.cast import open_table

KINDS = {"treasure", "beast"}


def sail(players=("Ana", "Ben"), *, kittens=True, beasts=True, server=None, **options):
    settings = {"players": list(players), "kittens": kittens, "beasts": beasts, **options}
    return open_table("isle-of-cats", settings, name=players[0], server=server)


def score(seat, player=0):
    return seat.view["players"][player]["score"]


def tile(paint, *cells, **more):
    kind = {"kind": paint} if paint in KINDS else {"kind": "cat", "colour": paint}
    return kind | {"cells": [list(cell) for cell in cells]} | more


def drawn(drawing, at=(0, 0), **letters):
    """`blue="AB"` makes blue cats of the tiles A and B. Tiles come in the letters' order."""
    squares = {}
    for y, row in enumerate(drawing.split(), at[1]):
        for x, letter in enumerate(row, at[0]):
            squares.setdefault(letter, []).append((x, y))
    paints = {letter: paint for paint, some in letters.items() for letter in some}
    assert set(paints) == set(squares) - {"."}
    return [tile(paints[letter], *squares[letter]) for letter in sorted(paints)]


BLUE_BOAT = drawn(
    """
    ...IIIBBBAA.......
    JJII.KKKKKAAA.....
    ..........HCCCC...
    ..........HHCFDDD.
    ..........HHFFEDDD
    ...........HGFEEE.
    ...........GGFE...
    ...........GG.....
    """,
    at=(4, 0),
    blue="ACD",
    green="IK",
    red="EFGH",
    treasure="BJ",
)

PURPLE_BOAT = drawn(
    """
    .......ABPQRRRR..
    ....AAAABPQRSSSSS
    .DDCCCCCPPQTT....
    DDFHHHIINPQT.....
    EEFHHIINNOQT.....
    EEFFHIJNNOOT.....
    .EFGGGJJKMOML....
    ....GGGJKMMML....
    .......JKKKLLLL..
    """,
    blue="ACDEFGHIJKLM",
    green="ST",
    red="NOPQR",
    treasure="B",
)


def beast_boat():
    """Four icons: orange by a family, red by a lone cat, blue missed, and orange again."""
    tiles = drawn(
        """
        ABC..D.
        .ZZZZZ.
        EFG.HIJ
        """,
        at=(7, 3),
        orange="ABCHIJ",
        red="D",
        blue="EFG",
        beast="Z",
    )
    icons = [((8, 4), "orange"), ((12, 4), "red"), ((10, 4), "blue"), ((11, 4), "orange")]
    tiles[-1]["icons"] = [{"cell": list(cell), "colour": colour} for cell, colour in icons]
    return tiles
