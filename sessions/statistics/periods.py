"""How much was played, and when."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from sessions.statistics.figures import MonthPlays, PlayTotals, YearPlays
from sessions.statistics.history import Play


def totals(plays: Sequence[Play]) -> PlayTotals:
    return PlayTotals(
        plays=len(plays),
        games=len({play.title_key for play in plays}),
        days=len({play.day for play in plays}),
        minutes=sum(play.minutes or 0 for play in plays),
        timed_plays=sum(1 for play in plays if play.minutes),
    )


def years(plays: Sequence[Play]) -> list[YearPlays]:
    counts = Counter(play.day.year for play in plays)
    return [YearPlays(year=year, plays=count) for year, count in counts.items()]


def months(plays: Sequence[Play]) -> list[MonthPlays]:
    if not plays or (year := plays[0].day.year) != plays[-1].day.year:
        return []
    counts = Counter(play.day.month for play in plays)
    return [MonthPlays(month=date(year, it, 1), plays=counts[it]) for it in range(1, 13)]
