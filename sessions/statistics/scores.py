"""Best and average scores."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import isfinite
from operator import itemgetter

from sessions.statistics.figures import ScoreFigures
from sessions.statistics.history import Play

# A score, its play's uid and its person.
Score = tuple[float, str, int | None]
PLAYS_THAT_TELL = 5


def low_wins(plays: Sequence[Play]) -> bool:
    """Whether first place mostly had less than last place, in the latest plays that can tell."""
    votes = []
    for play in reversed(plays):
        scored = [(place, score) for _, _, place, _, score in play.players if score is not None]
        if scored:
            (first, its_score), (last, other) = min(scored), max(scored)
            if first < last and its_score != other:
                votes.append(its_score < other)
        if len(votes) == PLAYS_THAT_TELL:
            break
    return votes.count(True) > votes.count(False)


def scores_in(plays: Iterable[Play]) -> list[Score]:
    return [
        (score, play.uid, person)
        for play in plays
        for _, person, _, _, score in play.players
        if score is not None
    ]


def by_person(scores: Iterable[Score]) -> dict[int | None, list[Score]]:
    found = defaultdict(list)
    for score in scores:
        found[score[2]].append(score)
    return found


def best_of(scores: Sequence[Score], is_low: bool) -> Score:
    """The first to reach it keeps it."""
    return (min if is_low else max)(scores, key=itemgetter(0))


def score_figures(scores: Sequence[Score], is_low: bool) -> ScoreFigures | None:
    if not scores:
        return None
    points = [score for score, _, _ in scores]
    best, play, _ = best_of(scores, is_low)
    average = sum(points) / len(points)
    if not isfinite(average):  # The sum of huge scores overflows.
        average = sum(each / len(points) for each in points)
    return ScoreFigures(best=best, average=average, best_play=play)
