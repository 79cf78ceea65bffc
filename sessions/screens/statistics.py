"""Arranges figures for the pictures on the statistics pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from sessions.engine.result import ranks
from sessions.statistics.figures import GameStatistics, PersonTally

SHORTEST_STREAK = 2
PODIUM_STEPS = 3
MOST_ON_PODIUM = 5


@dataclass(frozen=True)
class ScoreMark:
    """Where a person's average and best lie, in percent of a scale whose better end is last."""

    tally: PersonTally
    average: str
    best: str


def streaks(people: Sequence[PersonTally]) -> list[PersonTally]:
    found = [it for it in people if it.longest_streak >= SHORTEST_STREAK]
    return sorted(found, key=lambda it: -it.longest_streak)


def podium(people: Sequence[PersonTally]) -> list[tuple[int, PersonTally]]:
    """Places go by wins. A shared place that does not fit is left off whole, unless it is first."""
    winners = [it for it in people if it.wins]
    placed = list(zip(ranks([it.wins for it in winners]), winners, strict=True))
    for lowest in range(PODIUM_STEPS, 0, -1):
        found = [(place, it) for place, it in placed if place <= lowest]
        if len(found) <= MOST_ON_PODIUM:
            break
    return found


def score_marks(game: GameStatistics) -> list[ScoreMark]:
    """The best score first."""
    # Halved, so that the distance between two huge scores does not overflow.
    merit = -0.5 if game.low_wins else 0.5
    scored = [
        (it, merit * it.scores.average, merit * it.scores.best) for it in game.people if it.scores
    ]
    scored.sort(key=lambda it: (-it[2], -it[1]))
    worst = min((average for _, average, _ in scored), default=0)
    span = scored[0][2] - worst if scored else 0

    def at(value: float) -> str:
        return f"{100 * ((value - worst) / span) if span > 0 else 100:.1f}"

    return [ScoreMark(tally, at(average), at(best)) for tally, average, best in scored]
