"""Wins, streaks and head to head."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from operator import itemgetter
from typing import TypedDict

from sessions.statistics.figures import GameTally, PersonTally, Rivalry, Who, WinTally
from sessions.statistics.history import WON, History, Play, by_game

# Won, lost, or None in a play that is no contest.
Outcome = bool | None


class Counts(TypedDict):
    plays: int
    contests: int
    wins: int
    win_rate: int | None


def rounded(dividend: int, divisor: int) -> int:
    """A half goes up, as on paper. `round` would take it to the even number."""
    return (2 * dividend + divisor) // (2 * divisor)


def counted(outcomes: Sequence[Outcome]) -> Counts:
    wins, contests = outcomes.count(True), len(outcomes) - outcomes.count(None)
    rate = rounded(100 * wins, contests) if contests else None
    return Counts(plays=len(outcomes), contests=contests, wins=wins, win_rate=rate)


def outcomes_by_person(plays: Iterable[Play]) -> dict[int | None, list[Outcome]]:
    found: dict[int | None, list[Outcome]] = defaultdict(list)
    for play in plays:
        is_contest = play.is_contest
        for _, person, place, _, _ in play.players:
            found[person].append(place == WON if is_contest else None)
    return found


def person_tally(who: Who, outcomes: Sequence[Outcome]) -> PersonTally:
    longest = current = 0
    for won in outcomes:
        if won:
            current += 1
            if current > longest:
                longest = current
        elif won is not None:
            current = 0
    return PersonTally(
        person=who, longest_streak=longest, current_streak=current, **counted(outcomes)
    )


def ranking(history: History, outcomes: Mapping[int | None, list[Outcome]]) -> list[PersonTally]:
    tallies = [
        person_tally(who, outcomes[it]) for it, who in history.ranked.items() if it in outcomes
    ]
    return sorted(tallies, key=lambda it: (-it.wins, -(it.win_rate or 0), -it.plays))


def together(plays: Iterable[Play], fewest_players: int = 2) -> WinTally:
    """The contests that everybody won or everybody lost."""
    outcomes = []
    for play in plays:
        if play.is_contest and len(play.players) >= fewest_players:
            has_won = play.players[0][2] == WON
            for _, _, place, _, _ in play.players:
                if (place == WON) != has_won:
                    break
            else:
                outcomes.append(has_won)
    return WinTally(**counted(outcomes))


def game_tallies(history: History, plays: Iterable[Play]) -> list[GameTally]:
    tallies, ranked = [], history.ranked
    for key, its_plays in by_game(plays).items():
        wins = Counter(
            person
            for play in its_plays
            if play.is_contest
            for _, person, place, _, _ in play.players
            if place == WON and person in ranked
        )
        most = max(wins.values(), default=0)
        leaders = [who for person, who in ranked.items() if wins.get(person) == most]
        title = history.title(key)
        tallies.append(
            GameTally(title=title, plays=len(its_plays), leaders=leaders, leaders_wins=most)
        )
    return sorted(tallies, key=lambda it: (-it.plays, it.title.casefold()))


def head_to_head(history: History, plays: Iterable[Play], of: int | None = None) -> list[Rivalry]:
    """With `of`, only that person's rivalries. Otherwise the leader of each is named first."""
    ranked, beaten = history.ranked, _beaten(plays)
    ahead = {person: Counter(beaten[person]) for person in ranked if person in beaten}
    rivalries = []
    for one, other in combinations(ahead, 2):
        if other == of or (of is None and ahead[one][other] < ahead[other][one]):
            one, other = other, one
        won, lost = ahead[one][other], ahead[other][one]
        if (won or lost) and of in (None, one):
            rivalry = Rivalry(person=ranked[one], other=ranked[other], ahead=won, behind=lost)
            rivalries.append(rivalry)
    return sorted(rivalries, key=lambda it: -it.ahead - it.behind)


def _beaten(plays: Iterable[Play]) -> dict[int | None, list[int | None]]:
    """Whom each person finished ahead of. Team mates share a place, like tied players."""
    beaten: dict[int | None, list[int | None]] = defaultdict(list)
    for play in plays:
        if play.is_contest and WON in map(itemgetter(2), play.players):
            for _, person, own, _, _ in play.players:
                behind = beaten[person]
                for _, other, place, _, _ in play.players:
                    if own < place:
                        behind.append(other)
    return beaten
