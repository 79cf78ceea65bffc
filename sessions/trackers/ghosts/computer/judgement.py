"""How good a position looks where the search stops. A lead of 1 counts as odds of 3 to 1."""

from dataclasses import dataclass
from typing import NamedTuple

from .bitboard import FAR_RINGS, NEAR_RINGS, NEVER, TO_FAR_DOOR, distance, each_of

# By how many are left. A lost red is a lost guard, but the last red makes every capture a risk.
BLUE_WORTH = (0.0, 0.0, 0.6, 1.0, 1.3)
RED_WORTH = (0.0, 0.8, 0.15, 0.0, 0.05)
# By the steps to a door: of a side's nearest runner, and of its nearest guard.
RUNNER_WORTH = (0.34, 0.28, 0.2, 0.13, 0.07, 0.03, *[0.0] * NEVER)
GUARD_WORTH = (0.0, 0.0, -0.03, -0.1, -0.18, *[-0.25] * NEVER)
STEP_WORTH = 0.012
# Of a run that no guard can stop. The opponent's runner may be red, so it counts for less.
MY_RUN_WORTH, THEIR_RUN_WORTH = 1.5, 1.0


def worth_of_ghosts(blue: int, red: int) -> float:
    return BLUE_WORTH[blue] + RED_WORTH[red]


@dataclass(frozen=True)
class Temper:
    """Drawn anew for each match, so that the way a ghost moves does not give its colour away."""

    # From 0 to 1: how far it risks a blue ghost, and guards a red one, as if they were alike.
    nerve: float
    # How keenly a red ghost runs for a door, where a blue one has 1.
    decoy: float
    # How readily it takes a ghost near a door for the last red one. With any fixed value, the
    # opponent would know which colour to send.
    suspicion: float
    # Rises as the match goes on, so that it does not wait for ever.
    haste: float


class Shape(NamedTuple):
    """One side's ghosts, with the steps that they need to each door."""

    worth: float
    run_left: int
    run_right: int
    guard_left: int
    guard_right: int


def my_shape(blue: int, red: int, temper: Temper, at_start: tuple[int, int]) -> Shape:
    """`at_start` counts the blue and the red ghosts on the real board."""
    mine = blue | red
    run = [distance(blue, rings) for rings in FAR_RINGS]
    guard = [distance(mine, rings) for rings in NEAR_RINGS]
    steps = [TO_FAR_DOOR[square] for square in each_of(mine)]
    # A decoy gains nothing at the door itself, where staying would show that it is red.
    decoy = max(1, min(distance(red, rings) for rings in FAR_RINGS))
    attack = RUNNER_WORTH[min(run)] + temper.decoy * RUNNER_WORTH[decoy]
    attack += STEP_WORTH * (5 * len(steps) - sum(steps))
    blues, reds = at_start
    now = worth_of_ghosts(blues, reds)
    mean_loss = now - (
        blues * worth_of_ghosts(blues - 1, reds) + reds * worth_of_ghosts(blues, reds - 1)
    ) / (blues + reds)
    colour_blind = now - mean_loss * (blues + reds - len(steps))
    true = worth_of_ghosts(blue.bit_count(), red.bit_count())
    worth = true + temper.nerve * (colour_blind - true) + temper.haste * attack
    return Shape(worth + GUARD_WORTH[guard[0]] + GUARD_WORTH[guard[1]], *run, *guard)


def their_shape(theirs: int, runners: int) -> Shape:
    """`runners` are those that may be blue. The worth of their colours is in the `Odds`."""
    run = [distance(runners, rings) for rings in NEAR_RINGS]
    guard = [distance(theirs, rings) for rings in FAR_RINGS]
    worth = 0.5 * RUNNER_WORTH[min(run)] + GUARD_WORTH[guard[0]] + GUARD_WORTH[guard[1]]
    return Shape(worth, *run, *guard)


def race(mover: Shape, waiter: Shape) -> int:
    """1 if the side to move has the first run that no guard can stop, -1 if the other has."""
    _, run_left, run_right, guard_left, guard_right = mover
    _, left, right, their_guard_left, their_guard_right = waiter
    first = run_left if their_guard_left > run_left else NEVER
    if their_guard_right > run_right < first:
        first = run_right
    if (guard_left - 1 > left < first) or (guard_right - 1 > right < first):
        return -1
    return 1 if first < NEVER else 0
