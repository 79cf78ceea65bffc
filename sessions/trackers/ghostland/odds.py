"""Exact chances of filling boxes with dice, by counting throws."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb

from .faces import FACES, SIDES


@dataclass(frozen=True)
class Odds:
    # The chance of filling every box within 0, 1, 2... rerolls, for as long as enough dice remain.
    within: tuple[Fraction, ...]
    # The boxes filled on average by rolling, and then rerolling whenever that pays.
    boxes_expected: Fraction

    @property
    def now(self) -> Fraction:
        return self.within[0] if self.within else Fraction(0)

    @property
    def with_rerolls(self) -> Fraction:
        return self.within[-1] if self.within else Fraction(0)


def odds_of(dice: int, boxes: Iterable[str]) -> Odds:
    return _odds(dice, tuple(sorted(boxes)))


@lru_cache(maxsize=2048)
def _odds(dice: int, boxes: tuple[str, ...]) -> Odds:
    throws = _throws(dice, Counter(boxes))
    within, all_fail = [], Fraction(1)
    for left in range(dice, max(len(boxes), 1) - 1, -1):
        all_fail *= 1 - Fraction(throws[left].get(len(boxes), 0), len(SIDES) ** left)
        within.append(1 - all_fail)
    # A throw is kept if it beats the average with one die fewer, so work up from no dice.
    expected = Fraction(0)
    for left in range(1, dice + 1):
        rerolled_up_to = int(expected)
        kept = {filled: ways for filled, ways in throws[left].items() if filled > rerolled_up_to}
        every = len(SIDES) ** left
        from_kept = sum(filled * ways for filled, ways in kept.items())
        expected = (from_kept + expected * (every - sum(kept.values()))) / every
    return Odds(tuple(within), expected)


def _throws(dice: int, needs: Counter[str]) -> list[dict[int, int]]:
    """For each number of dice up to `dice`: how many throws fill how many boxes."""
    idle_sides = sum(not needs[side] for side in SIDES)
    throws: list[dict[int, int]] = [{0: idle_sides**number} for number in range(dice + 1)]
    for face in FACES:
        if needs[face]:
            throws = _with_face(throws, SIDES.count(face), needs[face])
    with_swirls = []
    for number, counts in enumerate(throws):
        merged: Counter[int] = Counter()
        for filled, ways in counts.items():
            merged[min(number, filled + needs["any"])] += ways
        with_swirls.append(dict(merged))
    return with_swirls


def _with_face(throws: list[dict[int, int]], sides: int, needed: int) -> list[dict[int, int]]:
    """Extends the counts to throws that may also show one more face, found on `sides` sides."""
    wider = []
    for number in range(len(throws)):
        counts: dict[int, int] = {}
        for showing in range(number + 1):
            choices, gain = comb(number, showing) * sides**showing, min(showing, needed)
            for filled, ways in throws[number - showing].items():
                counts[filled + gain] = counts.get(filled + gain, 0) + ways * choices
        wider.append(counts)
    return wider
