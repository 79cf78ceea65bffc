"""The whole group's statistics, and its year in review."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sessions.statistics import periods, wins
from sessions.statistics.figures import (
    DayPlays,
    Favourite,
    GroupStatistics,
    PlayMention,
    YearInReview,
)
from sessions.statistics.history import History, Play, in_year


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
    """Of equally busy days and equally long plays, the first is named."""
    plays = in_year(history.plays, year)
    days = Counter(play.day for play in plays).most_common(1)
    longest = max((it for it in plays if it.minutes), key=lambda it: it.minutes or 0, default=None)
    has_past = bool(plays) and history.plays[0].day.year < year
    new = [key for key, its in history.games.items() if has_past and its[0].day.year == year]
    return YearInReview(
        **dict(overview(history, year)),
        new_games=[history.title(key) for key in new],
        busiest_day=DayPlays(day=days[0][0], plays=days[0][1]) if days else None,
        longest_play=mention(history, longest) if longest else None,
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
        who.id: Favourite(title=history.title(key), plays=count)
        for person, who in history.ranked.items()
        for key, count in Counter(played[person]).most_common(1)
    }
