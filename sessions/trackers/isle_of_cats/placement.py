"""Where a tile may lie."""

from collections.abc import Sequence

from sessions.engine import AgainstTheRules

from .box import DECK, SHAPES
from .grid import Square, around, clusters, shape_of
from .state import Tile, Voyage

MOST_ICONS = 4


def where(square: Square) -> str:
    return f"({square[0]}, {square[1]})"


def named(tile: Tile) -> str:
    return f"The {tile.name} at {where(tile.cells[0])}"


def check_tiles(tiles: Sequence[Tile], voyage: Voyage) -> None:
    """All that holds even while a tile is lifted out from between others."""
    covered: dict[Square, Tile] = {}
    for tile in tiles:
        _check_kind(tile, voyage)
        _check_squares(tile)
        _check_icons(tile)
        for square in tile.cells:
            if other := covered.get(square):
                raise AgainstTheRules(
                    f"The {tile.name} overlaps the {other.name} at {where(square)}."
                )
            covered[square] = tile
    if sum(tile.kind == "beast" for tile in tiles) > 1:
        raise AgainstTheRules("A boat carries only one beast.")


def check_touches(tile: Tile, others: Sequence[Tile]) -> None:
    reach = around(tile.cells)
    if others and all(reach.isdisjoint(other.cells) for other in others):
        raise _touches_nothing(f"This {tile.name}")


def check_joined(tiles: Sequence[Tile]) -> None:
    if stray := adrift(tiles):
        raise _touches_nothing(named(stray[0]))


def adrift(tiles: Sequence[Tile]) -> list[Tile]:
    """The tiles cut off from the rest. With none, some order of laying them was legal."""
    main = max(clusters([tile.cells for tile in tiles]), key=len, default=[])
    return [tile for place, tile in enumerate(tiles) if place not in main]


def is_odd_shape(tile: Tile) -> bool:
    """The shapes of kittens and beasts are unknown, so theirs are never odd."""
    return tile.kind in SHAPES and shape_of(tile.cells) not in SHAPES[tile.kind]


def _touches_nothing(subject: str) -> AgainstTheRules:
    return AgainstTheRules(
        f"{subject} does not touch the other tiles: it must share a side with one."
    )


def _check_kind(tile: Tile, voyage: Voyage) -> None:
    if not {"kitten": voyage.kittens, "beast": voyage.beasts}.get(tile.kind, True):
        raise AgainstTheRules(f"This game is played without {tile.kind}s.")
    if tile.is_cat and not tile.colour:
        raise AgainstTheRules(f"{named(tile)} needs a colour.")
    if tile.colour and not tile.is_cat:
        raise AgainstTheRules(f"A {tile.kind} has no colour.")


def _check_squares(tile: Tile) -> None:
    if outside := set(tile.cells) - DECK:
        raise AgainstTheRules(f"The {tile.name} is off the boat at {where(min(outside))}.")
    if len(set(tile.cells)) < len(tile.cells):
        raise AgainstTheRules(f"{named(tile)} overlaps itself: a square is listed twice.")
    if len(list(clusters([[square] for square in tile.cells]))) > 1:
        raise AgainstTheRules(f"{named(tile)} is in pieces: its squares must join side to side.")


def _check_icons(tile: Tile) -> None:
    marked = {icon.cell for icon in tile.icons}
    if marked and tile.kind != "beast":
        raise AgainstTheRules("Only a beast has cat icons.")
    if outside := marked - set(tile.cells):
        raise AgainstTheRules(f"The icon at {where(min(outside))} is not on the beast.")
    if len(marked) < len(tile.icons):
        raise AgainstTheRules("A square of the beast holds only one icon.")
    if len(marked) > MOST_ICONS:
        raise AgainstTheRules(f"A beast has at most {MOST_ICONS} icons.")
