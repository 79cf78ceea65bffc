"""Squares, and what it means for them to touch."""

from collections.abc import Collection, Iterable, Iterator, Sequence

Square = tuple[int, int]


def beside(square: Square) -> set[Square]:
    """The four squares that share a side with this one."""
    x, y = square
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def around(squares: Iterable[Square]) -> set[Square]:
    return {neighbour for square in squares for neighbour in beside(square)}


def clusters(pieces: Sequence[Collection[Square]]) -> Iterator[list[int]]:
    """The indexes of the pieces, grouped where they join side to side."""
    owner = {square: place for place, piece in enumerate(pieces) for square in piece}
    left = set(range(len(pieces)))
    while left:
        cluster = [min(left)]
        left.remove(cluster[0])
        for place in cluster:
            joined = left & {owner.get(square) for square in around(pieces[place])}
            left -= joined
            cluster.extend(sorted(joined))
        yield cluster


def shape_of(squares: Collection[Square]) -> tuple[Square, ...]:
    """The same value for a tile wherever it lies, however it is turned or flipped."""
    lies = [
        [(across * x, down * y) for x, y in turned]
        for turned in (squares, [(y, x) for x, y in squares])
        for across in (1, -1)
        for down in (1, -1)
    ]
    return min(_in_the_corner(lie) for lie in lies)


def _in_the_corner(squares: Collection[Square]) -> tuple[Square, ...]:
    left, top = min(x for x, _ in squares), min(y for _, y in squares)
    return tuple(sorted((x - left, y - top) for x, y in squares))
