"""Where a tile may lie."""

from collections.abc import Sequence

from sessions.engine import AgainstTheRules, filled, msg, plural
from sessions.engine.messages import capitalised

from .box import DECK, SHAPES
from .grid import Square, around, clusters, shape_of
from .state import Tile, Voyage
from .terms import WITHOUT_KITTENS, name_of, where

MOST_ICONS = 4
NOT_IN_THIS_GAME = {
    "kitten": WITHOUT_KITTENS,
    "beast": msg("This game is played without beasts."),
}
COLOURLESS = {"beast": msg("A beast has no colour."), "treasure": msg("A treasure has no colour.")}


def about(tile: Tile, template: str) -> str:
    """Fills `{tile}` with “the blue cat” or the like, and `{cell}` with its first square."""
    return capitalised(filled(template, {"tile": name_of(tile), "cell": where(tile.cells[0])}))


def check_tiles(tiles: Sequence[Tile], voyage: Voyage) -> None:
    """Every rule but that tiles must touch, which lifting a tile may break for a while."""
    covered: dict[Square, Tile] = {}
    for tile in tiles:
        _check_kind(tile, voyage)
        _check_squares(tile)
        _check_icons(tile)
        for square in tile.cells:
            if other := covered.get(square):
                # Translators: {tile} is such as “the blue cat”, of any gender. {cell} is a square.
                overlap = msg(
                    "{tile} overlaps {other} at {cell}.",
                    tile=name_of(tile),
                    other=name_of(other),
                    cell=where(square),
                )
                raise AgainstTheRules(capitalised(overlap))
            covered[square] = tile
    if sum(tile.kind == "beast" for tile in tiles) > 1:
        raise AgainstTheRules(msg("A boat carries only one beast."))


def check_touches(tile: Tile, others: Sequence[Tile]) -> None:
    reach = around(tile.cells)
    if others and all(reach.isdisjoint(other.cells) for other in others):
        apart = msg("This tile does not touch the other tiles: it must share a side with one.")
        raise AgainstTheRules(apart)


def check_joined(tiles: Sequence[Tile]) -> None:
    if stray := disconnected(tiles):
        # Translators: {tile} is such as “the blue cat”, of any gender. {cell} is a square.
        apart = msg(
            "{tile} at {cell} does not touch the other tiles: it must share a side with one."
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
        # Translators: {tile} is such as “the blue cat”, of any gender. {cell} is a square.
        raise AgainstTheRules(about(tile, msg("{tile} at {cell} needs a colour.")))
    if tile.colour and not tile.is_cat:
        raise AgainstTheRules(COLOURLESS[tile.kind])


def _check_squares(tile: Tile) -> None:
    if outside := set(tile.cells) - DECK:
        name, cell = name_of(tile), where(min(outside))
        # Translators: {tile} is such as “the blue cat”, of any gender. {cell} is a square.
        off = msg("{tile} is off the boat at {cell}.", tile=name, cell=cell)
        raise AgainstTheRules(capitalised(off))
    if len(set(tile.cells)) < len(tile.cells):
        # Translators: {tile} is such as “the blue cat”, of any gender. {cell} is a square.
        doubled = msg("{tile} at {cell} overlaps itself: a square is listed twice.")
        raise AgainstTheRules(about(tile, doubled))
    if len(list(clusters([[square] for square in tile.cells]))) > 1:
        # Translators: {tile} is such as “the blue cat”, of any gender. {cell} is a square.
        in_pieces = msg("{tile} at {cell} is in pieces: its squares must join side to side.")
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
        raise AgainstTheRules(
            plural(
                "A beast has at most {count} icon.",
                "A beast has at most {count} icons.",
                MOST_ICONS,
            )
        )
