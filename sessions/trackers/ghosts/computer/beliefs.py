"""Guessing the opponent's colours from how their ghosts have moved.

There are only 70 setups, so each gets a probability, by Bayes' rule. Most people run with blue
ghosts and keep them out of danger, but some do the opposite. The colours that captures and earlier
matches have shown say which kind this opponent is.
"""

from dataclasses import dataclass, field
from itertools import combinations, product
from math import exp, tanh

from sessions.engine import View

from ..board import OF_EACH_COLOUR, STARTING_SQUARES, Side, other
from .bitboard import BITS, NEAR_DOORS, NEXT_TO, TO_NEAR_DOOR, each_of

# A ghost is one bit, by its starting square. A setup is the bits of the four blue ones.
GHOSTS = [1 << index for index in range(2 * OF_EACH_COLOUR)]
SETUPS = {sum(blue): blue for blue in combinations(GHOSTS, OF_EACH_COLOUR)}
# How strongly a habit points to blue, and how common that is: plain play, no tell, or bluffing.
TELLS = {1.2: 0.45, 0.0: 0.35, -1.0: 0.2}
STYLES = list(product(TELLS, TELLS))
MATCHES_REMEMBERED = 3
# People change their ways, so this share of its belief ignores every habit.
DOUBT = 0.2
# The chance that a blue ghost stays at a door when it could win.
OVERLOOKED = 0.001


@dataclass
class Habits:
    """What each of the opponent's ghosts did in one match."""

    running: dict[int, float] = field(default_factory=lambda: dict.fromkeys(GHOSTS, 0.0))
    hiding: dict[int, float] = field(default_factory=lambda: dict.fromkeys(GHOSTS, 0.0))
    stayed_at_door: int = 0
    # Each captured ghost, with its place among the captures of both sides.
    captured: dict[int, int] = field(default_factory=dict)
    # The ghost on each of the opponent's squares.
    ghost_on: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Beliefs:
    ghost_on: dict[int, int]
    # The probability of each setup that is still possible.
    setups: dict[int, float]

    def chance_of_blue(self, square: int) -> float:
        return sum(chance for setup, chance in self.setups.items() if setup & self.ghost_on[square])


def beliefs_of(view: View, suspicion: float = 0.0) -> Beliefs:
    """`suspicion` is for the last red ghost: see `_suspect_bait`."""
    habits = _watch(view["side"], view["moves"])
    shown = sum(habits.captured)
    blue = sum(it for it, place in habits.captured.items() if view["captured"][place] == "blue")
    setups = {setup: 0.0 for setup in SETUPS if setup & shown == blue}
    for style, weight in _styles(view).items():
        chances = _chances(habits, style)
        for setup in setups:
            setups[setup] += weight * chances[setup]
    weights = {
        setup: ((1 - DOUBT) * chance + DOUBT / len(setups))
        * OVERLOOKED ** (setup & habits.stayed_at_door).bit_count()
        for setup, chance in _shares(setups).items()
    }
    if view["lost"][other(view["side"])]["red"] == OF_EACH_COLOUR - 1:
        _suspect_bait(weights, habits.ghost_on, suspicion)
    return Beliefs(habits.ghost_on, _shares(weights))


def _suspect_bait(weights: dict[int, float], ghost_on: dict[int, int], suspicion: float) -> None:
    """By the count, a ghost near a door is blue. But the opponent chose it, and may send the red.

    A `suspicion` of 1 cancels the count, and 0 trusts it.
    """
    blues = len(ghost_on) - 1
    near = sum(ghost for square, ghost in ghost_on.items() if TO_NEAR_DOOR[square] <= 1)
    for setup in weights:
        if near & ~setup:
            weights[setup] *= blues**suspicion


def _shares(weights: dict[int, float]) -> dict[int, float]:
    total = sum(weights.values())
    return {setup: weight / total for setup, weight in weights.items()}


def _styles(view: View) -> dict[tuple[float, float], float]:
    """How likely each style is, given this opponent's last matches."""
    side, them = view["side"], other(view["side"])
    weights = {style: TELLS[style[0]] * TELLS[style[1]] for style in STYLES}
    for match in view["finished"][-MATCHES_REMEMBERED:]:
        if match["blue"] and match["seats"][them] == view["seats"][them]:
            habits = _watch(side, match["moves"])
            setup = sum(GHOSTS[STARTING_SQUARES[them].index(home)] for home in match["blue"][them])
            for style in STYLES:
                weights[style] *= _chances(habits, style)[setup]
    return weights


def _chances(habits: Habits, style: tuple[float, float]) -> dict[int, float]:
    """The probability of each setup, for someone of this style who moved like this."""
    running, hiding = style
    odds = {
        ghost: exp(running * tanh(habits.running[ghost]) + hiding * tanh(habits.hiding[ghost]))
        for ghost in GHOSTS
    }
    return _shares(
        {it: odds[a] * odds[b] * odds[c] * odds[d] for it, (a, b, c, d) in SETUPS.items()}
    )


def _watch(side: Side, moves: list[str]) -> Habits:
    bit = BITS[side]
    homes = (bit[home] for home in STARTING_SQUARES[other(side)])
    habits = Habits(ghost_on=dict(zip(homes, GHOSTS, strict=True)))
    mine, captures = sum(bit[home] for home in STARTING_SQUARES[side]), 0
    for move in moves:
        start, end = bit[move[:2]], bit[move[3:]]
        is_capture = bool(end & mine) or end in habits.ghost_on
        if start & mine:
            mine ^= start | end
            if is_capture:
                habits.captured[habits.ghost_on.pop(end)] = captures
        else:
            _note(habits, start, end, mine)
            mine &= ~end
            habits.ghost_on[end] = habits.ghost_on.pop(start)
        captures += is_capture
    return habits


def _note(habits: Habits, start: int, end: int, mine: int) -> None:
    """One move of the opponent's. Nothing here looks at the computer's own colours."""
    ghost = habits.ghost_on[start]
    for door in each_of(NEAR_DOORS):
        habits.stayed_at_door |= habits.ghost_on.get(door, 0)
    habits.running[ghost] += 0.3 * (TO_NEAR_DOOR[start] - TO_NEAR_DOOR[end])
    if NEXT_TO[end] & mine:
        # The last steps to a door are nearly always within a guard's reach, whatever the colour.
        habits.hiding[ghost] -= 0.15 if TO_NEAR_DOOR[end] <= 1 else 0.5
    elif NEXT_TO[start] & mine and not end & mine:
        habits.hiding[ghost] += 0.7
    for square, each in habits.ghost_on.items():
        if square != start and NEXT_TO[square] & mine:
            habits.hiding[each] -= 0.25
