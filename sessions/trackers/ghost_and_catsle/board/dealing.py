"""A legal castle by chance. It grows a tile at a time, each with a way into those before it."""

from collections.abc import Mapping, Sequence
from random import Random

from .floor_plan import Laid, laid, make_a_door, make_one_room
from .tiles import DIRECTIONS, TILES, CastleTile, Placement, Square, beside, span

# The first size keeps every room a finger wide on a small phone.
SIZES = ((6, 5), (TILES, TILES))
TRIES = 30


def ways_in(tile: Laid, others: Mapping[Square, Laid]) -> int:
    touching = ((side, others.get(beside(tile.square, side))) for side in DIRECTIONS)
    return sum(
        make_one_room(tile, other) or make_a_door(tile, side, other)
        for side, other in touching
        if other
    )


def deal(tiles: Sequence[CastleTile], random: Random) -> list[Placement] | None:
    """None if no try succeeds, as when most sides are blocked."""
    for size in SIZES:
        for attempt in range(TRIES):
            order = random.sample(range(1, len(tiles) + 1), len(tiles))
            if attempt >= TRIES // 3:
                # Dead ends go last, so that they do not close the castle early.
                order.sort(key=lambda number: len(tiles[number - 1].blocked))
            if layout := _grow(tiles, order, size, random):
                return _centred(layout)
    return None


def _grow(
    tiles: Sequence[CastleTile], waiting: list[int], size: tuple[int, int], random: Random
) -> list[Placement] | None:
    built: dict[Square, Laid] = {}
    layout = []
    while waiting:
        squares = _free_squares(built, size)
        for number in waiting:
            fits = {
                (square, turns): tile
                for square in squares
                for turns in range(4)
                if ways_in(tile := laid(number, tiles[number - 1], square, turns), built)
                or not built
            }
            if fits:
                break
        else:
            return None
        # More ways in are likelier, which makes loops to run round rather than long corridors.
        weights = [4 ** ways_in(tile, built) for tile in fits.values()]
        [(square, turns)] = random.choices(list(fits), weights)
        built[square] = fits[square, turns]
        layout.append(Placement(tile=number, x=square[0], y=square[1], turns=turns))
        waiting.remove(number)
    return layout


def _free_squares(built: Mapping[Square, Laid], size: tuple[int, int]) -> list[Square]:
    def fits(square: Square) -> bool:
        across, down = span([*built, square])
        return across <= size[0] and down <= size[1]

    around = {beside(square, side) for square in built for side in DIRECTIONS} - built.keys()
    return sorted(filter(fits, around)) if built else [(0, 0)]


def _centred(layout: list[Placement]) -> list[Placement]:
    xs, ys = [each.x for each in layout], [each.y for each in layout]
    x, y = (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2
    return [each.model_copy(update={"x": each.x - x, "y": each.y - y}) for each in layout]
