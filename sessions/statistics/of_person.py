"""One person's statistics."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from sessions.statistics import periods, scores, splits, wins
from sessions.statistics.figures import LatestResult, OwnGameTally, PersonStatistics, YearTally
from sessions.statistics.history import WON, Entry, History, Play
from sessions.statistics.of_group import mention

LATEST = 7
# A play, with the person's part in it.
Part = tuple[Play, Entry]


def report(history: History, person: int, year: int | None) -> PersonStatistics:
    ever = [(play, it) for play in history.plays for it in play.players if it[1] == person]
    parts = ever if year is None else [part for part in ever if part[0].day.year == year]
    plays = [play for play, _ in parts]
    return PersonStatistics(
        year=year,
        totals=periods.totals(plays),
        months=periods.months(plays),
        tally=wins.person_tally(history.people[person], _outcomes(parts)),
        years=[
            YearTally(year=each, **wins.counted(_outcomes(its)))
            for each, its in groupby(ever, lambda part: part[0].day.year)
        ],
        latest=[
            LatestResult(won=entry[2] == WON, **dict(mention(history, play)))
            for play, entry in [part for part in parts if part[0].is_contest][-LATEST:]
        ],
        games=_games(history, parts),
        head_to_head=wins.head_to_head(history, plays, of=person),
        roles=splits.by_role(history, parts),
        modes=splits.by_mode(history, parts),
    )


def _outcomes(parts: Iterable[Part]) -> list[wins.Outcome]:
    return [place == WON if play.is_contest else None for play, (_, _, place, _, _) in parts]


def _games(history: History, parts: Iterable[Part]) -> list[OwnGameTally]:
    by_game, games = defaultdict(list), []
    for part in parts:
        by_game[part[0].title_key].append(part)
    for key, its in by_game.items():
        scored = [
            (score, play.uid, person) for play, (_, person, _, _, score) in its if score is not None
        ]
        figures = scores.score_figures(scored, scores.low_wins(history.games[key]))
        counts = wins.counted(_outcomes(its))
        games.append(OwnGameTally(title=history.title(key), scores=figures, **counts))
    return sorted(games, key=lambda it: (-it.plays, it.title.casefold()))
