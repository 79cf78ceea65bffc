"""Where a tile may lie."""

from collections.abc import Sequence

from sessions.engine import AgainstTheRules, filled, msg

from .box import DECK, SHAPES
from .grid import Square, around, clusters, shape_of
from .state import Tile, Voyage
from .terms import WITHOUT_KITTENS, name_of, tile_name, where

MOST_ICONS = 4
NOT_IN_THIS_GAME = {
    "kitten": WITHOUT_KITTENS,
    "beast": msg("This game is played without beasts."),
}


def about(tile: Tile, template: str) -> str:
    """Fills `{tile}` with the tile's name, and `{cell}` with its first square."""
    return filled(template, {"tile": name_of(tile), "cell": where(tile.cells[0])})


def check_tiles(tiles: Sequence[Tile], voyage: Voyage) -> None:
    """Every rule but that tiles must touch, which lifting a tile may break for a while."""
    covered: dict[Square, Tile] = {}
    for tile in tiles:
        _check_kind(tile, voyage)
        _check_squares(tile)
        _check_icons(tile)
        for square in tile.cells:
            if other := covered.get(square):
                raise AgainstTheRules(
                    msg(
                        "The {tile} overlaps the {other} at {cell}.",
                        tile=name_of(tile),
                        other=name_of(other),
                        cell=where(square),
                    )
                )
            covered[square] = tile
    if sum(tile.kind == "beast" for tile in tiles) > 1:
        raise AgainstTheRules(msg("A boat carries only one beast."))


def check_touches(tile: Tile, others: Sequence[Tile]) -> None:
    reach = around(tile.cells)
    if others and all(reach.isdisjoint(other.cells) for other in others):
        apart = msg("This {tile} does not touch the other tiles: it must share a side with one.")
        raise AgainstTheRules(about(tile, apart))


def check_joined(tiles: Sequence[Tile]) -> None:
    if stray := disconnected(tiles):
        apart = msg(
            "The {tile} at {cell} does not touch the other tiles: it must share a side with one."
        )
        raise AgainstTheRules(about(stray[0], apart))


def disconnected(tiles: Sequence[Tile]) -> list[Tile]:
    """The tiles cut off from the rest. With none, some order of laying them was legal."""
    main = max(clusters([tile.cells for tile in tiles]), key=len, default=[])
    return [tile for place, tile in enumerate(tiles) if place not in main]


def is_odd_shape(tile: Tile) -> bool:
    """The shapes of kittens and beasts are unknown, so theirs are never odd."""
    return tile.kind in SHAPES and shape_of(tile.cells) not in SHAPES[tile.kind]


def _check_kind(tile: Tile, voyage: Voyage) -> None:
    if not {"kitten": voyage.kittens, "beast": voyage.beasts}.get(tile.kind, True):
        raise AgainstTheRules(NOT_IN_THIS_GAME[tile.kind])
    if tile.is_cat and not tile.colour:
        raise AgainstTheRules(about(tile, msg("The {tile} at {cell} needs a colour.")))
    if tile.colour and not tile.is_cat:
        raise AgainstTheRules(msg("A {kind} has no colour.", kind=tile_name(tile.kind, None)))


def _check_squares(tile: Tile) -> None:
    if outside := set(tile.cells) - DECK:
        name, cell = name_of(tile), where(min(outside))
        raise AgainstTheRules(msg("The {tile} is off the boat at {cell}.", tile=name, cell=cell))
    if len(set(tile.cells)) < len(tile.cells):
        doubled = msg("The {tile} at {cell} overlaps itself: a square is listed twice.")
        raise AgainstTheRules(about(tile, doubled))
    if len(list(clusters([[square] for square in tile.cells]))) > 1:
        in_pieces = msg("The {tile} at {cell} is in pieces: its squares must join side to side.")
        raise AgainstTheRules(about(tile, in_pieces))


def _check_icons(tile: Tile) -> None:
    marked = {icon.cell for icon in tile.icons}
    if marked and tile.kind != "beast":
        raise AgainstTheRules(msg("Only a beast has cat icons."))
    if outside := marked - set(tile.cells):
        raise AgainstTheRules(
            msg("The icon at {cell} is not on the beast.", cell=where(min(outside)))
        )
    if len(marked) < len(tile.icons):
        raise AgainstTheRules(msg("A square of the beast holds only one icon."))
    if len(marked) > MOST_ICONS:
        raise AgainstTheRules(msg("A beast has at most {most} icons.", most=MOST_ICONS))
