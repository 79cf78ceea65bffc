"""The whole group's statistics, and its year in review."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from sessions.statistics import periods, wins
from sessions.statistics.figures import (
    DayPlays,
    Favourite,
    GroupStatistics,
    PlayMention,
    YearInReview,
)
from sessions.statistics.history import History, Play, in_year

T = TypeVar("T")


def overview(history: History, year: int | None) -> GroupStatistics:
    plays = in_year(history.plays, year)
    outcomes = wins.outcomes_by_person(plays)
    return GroupStatistics(
        year=year,
        totals=periods.totals(plays),
        months=periods.months(plays),
        years=periods.years(history.plays),
        people=wins.ranking(history, outcomes),
        guests=[who for person, who in history.people.items() if who.guest and person in outcomes],
        games=wins.game_tallies(history, plays),
        head_to_head=wins.head_to_head(history, plays),
        together=wins.together(plays),
    )


def review(history: History, year: int) -> YearInReview:
    plays = in_year(history.plays, year)
    figures = overview(history, year)
    days = _top(Counter(play.day for play in plays).items(), lambda it: it[1])
    longest = _top([it for it in plays if it.minutes], lambda it: it.minutes or 0)
    has_past = bool(plays) and history.plays[0].day.year < year
    new = [key for key, its in history.games.items() if has_past and its[0].day.year == year]
    return YearInReview(
        **dict(figures),
        new_games=[history.title(key) for key in new],
        games_of_the_year=_favourite(history, [it.title_key for it in plays]) if plays else None,
        busiest_days=[DayPlays(day=day, plays=count) for day, count in days],
        longest_plays=[mention(history, play) for play in longest],
        biggest_rivalries=_top(figures.head_to_head, lambda it: it.ahead + it.behind),
        favourites=_favourites(history, plays),
    )


def mention(history: History, play: Play) -> PlayMention:
    title = history.title(play.title_key)
    return PlayMention(id=play.uid, title=title, day=play.day, minutes=play.minutes)


def _favourites(history: History, plays: Sequence[Play]) -> dict[str, Favourite]:
    played = defaultdict(list)
    for play in plays:
        for _, person, _, _, _ in play.players:
            played[person].append(play.title_key)
    return {
        who.id: _favourite(history, played[person])
        for person, who in history.ranked.items()
        if person in played
    }


def _favourite(history: History, title_keys: Sequence[str]) -> Favourite:
    top = _top(sorted(Counter(title_keys).items()), lambda it: it[1])
    return Favourite(titles=[history.title(key) for key, _ in top], plays=top[0][1])


def _top(items: Collection[T], merit: Callable[[T], int]) -> list[T]:
    """All that tie for the most."""
    most = max(map(merit, items), default=0)
    return [item for item in items if merit(item) == most]
