"""Sets of squares as the bits of an integer, seen from the computer's side of the board.

A door is the square in front of a goal post. A step is the bits of its start and its end.
"""

from collections.abc import Iterator

from ..board import CORNERS, GOAL_POSTS, NEIGHBOURS, SQUARES, Side

# North's board is turned round, so the search always plays up the board, as south does.
BITS: dict[Side, dict[str, int]] = {
    "south": {square: 1 << index for index, square in enumerate(SQUARES)},
    "north": {square: 1 << index for index, square in enumerate(reversed(SQUARES))},
}
_BIT = BITS["south"]

NEXT_TO = {
    _BIT[square]: sum(_BIT[each] for each in NEIGHBOURS[square] if each not in CORNERS)
    for square in SQUARES
}
# The doors that the computer heads for, and those that it guards.
FAR_DOORS = sum(_BIT[door] for door in GOAL_POSTS["south"].values())
NEAR_DOORS = sum(_BIT[door] for door in GOAL_POSTS["north"].values())


def each_of(squares: int) -> Iterator[int]:
    while squares:
        yield (lowest := squares & -squares)
        squares ^= lowest


def _rings(door: int) -> list[int]:
    """The squares at each distance from the door, from 0."""
    rings, seen = [], 0
    ring = door
    while ring:
        rings.append(ring)
        seen |= ring
        ring = sum({end for start in each_of(ring) for end in each_of(NEXT_TO[start] & ~seen)})
    return rings


FAR_RINGS = [_rings(door) for door in each_of(FAR_DOORS)]
NEAR_RINGS = [_rings(door) for door in each_of(NEAR_DOORS)]
NEVER = 12


def distance(ghosts: int, rings: list[int]) -> int:
    """The steps that the nearest of these ghosts needs to reach the door."""
    for steps, ring in enumerate(rings):
        if ghosts & ring:
            return steps
    return NEVER


def _to_a_door(doors: list[list[int]]) -> dict[int, int]:
    return {square: min(distance(square, rings) for rings in doors) for square in NEXT_TO}


TO_FAR_DOOR, TO_NEAR_DOOR = _to_a_door(FAR_RINGS), _to_a_door(NEAR_RINGS)
_ENDS = {square: list(each_of(ends)) for square, ends in NEXT_TO.items()}


def steps_of(ghosts: int) -> list[int]:
    """Every move of one side, but those into a goal post."""
    return [start | end for start in each_of(ghosts) for end in _ENDS[start] if not end & ghosts]
