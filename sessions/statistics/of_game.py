"""One game's statistics."""

from sessions.statistics import periods, scores, splits, wins
from sessions.statistics.figures import GameStatistics
from sessions.statistics.history import History, in_year


def report(history: History, key: str, year: int | None) -> GameStatistics:
    ever = history.games[key]
    plays, is_low = in_year(ever, year), scores.low_wins(ever)
    scored = scores.scores_in(plays)
    own = {
        history.people[person].id: its
        for person, its in scores.by_person(scored).items()
        if person in history.people
    }
    people = wins.ranking(history, wins.outcomes_by_person(plays))
    for tally in people:
        tally.scores = scores.score_figures(own.get(tally.person.id, []), is_low)
    timed = [play.minutes for play in plays if play.minutes]
    return GameStatistics(
        title=history.title(key),
        year=year,
        totals=periods.totals(plays),
        months=periods.months(plays),
        years=periods.years(ever),
        average_minutes=wins.rounded(sum(timed), len(timed)) if timed else None,
        low_wins=is_low,
        scores=scores.score_figures(scored, is_low),
        best_by=history.people.get(scores.best_of(scored, is_low)[2]) if scored else None,
        people=people,
        head_to_head=wins.head_to_head(history, plays),
        together=wins.together(plays),
        roles=splits.by_role(history, ((play, it) for play in plays for it in play.players)),
        modes=splits.modes_of_game(history, key, plays),
    )
