"""Corrections to the score of a real board."""

from functools import partial
from typing import Literal

from pydantic import Field

from sessions.engine import (
    AgainstTheRules,
    Counter,
    CounterCommand,
    Facts,
    Play,
    Reader,
    filled,
    msg,
)

from .board import OF_EACH_COLOUR, Colour, Side
from .names import names_of, player_fact, with_names
from .real_board import OnRealBoard
from .rules import MATCH_PATHS, check_game_is_on, check_match_is_on
from .state import Ending, Match, Series

COUNTER_NAMES = {
    # Translators: The number of blue ghosts that a player has lost.
    "blue": msg("{name}’s lost blue"),
    # Translators: The number of red ghosts that a player has lost.
    "red": msg("{name}’s lost red"),
    "score": msg("{name}’s score"),
}


class Adjust(CounterCommand[Series], OnRealBoard):
    """Correct a side's lost ghosts or won matches, on a real board."""

    refuses_zero = True

    side: Side
    what: Literal["blue", "red", "score"] = Field(description="A colour means the ghosts lost.")
    change: int = Field(ge=-100, le=100, description="A change, such as -1.")

    def moment(self) -> tuple[str, ...]:
        return ("match/first",)

    def apply(self, play: Play[Series]) -> Facts:
        series, name = play.state, names_of(play.state, play.party)[self.side]
        play.depend_on(*MATCH_PATHS)
        facts = self.adjust((self._counter(series, name), self.change))
        for earlier in series.played_by.values():
            del earlier[series.matches_ended :]
        # The shown name may be a message, such as "North", which facts must not hold.
        return _owned_by(facts, self.side) | {"name": player_fact(play, self.side)}

    def _counter(self, series: Series, owner: str) -> Counter:
        if self.what == "score":
            store = partial(_set_score, series, self.side)
            return Counter("score", series.score[self.side], store, series.wins_needed, owner=owner)
        store = partial(_set_lost, series, self.side, self.what)
        lost = series.match.tally[self.side][self.what]
        return Counter(self.what, lost, store, OF_EACH_COLOUR, owner=owner)

    @classmethod
    def counter_name(cls, slug: str, owner: str) -> str:
        return filled(COUNTER_NAMES[slug], {"name": owner})

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Series]) -> str:
        return super().sentence(_owned_by(facts, with_names(facts)["name"]), reader)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Series]) -> str:
        return super().undo_label(_owned_by(facts, with_names(facts)["name"]), reader)


def _owned_by(facts: Facts, owner: str) -> Facts:
    return facts | {"counters": [counter | {"owner": owner} for counter in facts["counters"]]}


def _set_lost(series: Series, side: Side, colour: Colour, lost: int) -> None:
    if lost > series.match.tally[side][colour]:
        check_match_is_on(series)
    series.match.tally[side][colour] = lost


def _set_score(series: Series, side: Side, score: int) -> None:
    change = score - series.score[side]
    for _ in range(abs(change)):
        (_add_win if change > 0 else _remove_win)(series, side)


def _add_win(series: Series, side: Side) -> None:
    check_game_is_on(series)
    for earlier in series.played_by.values():
        if len(earlier) > len(series.past):
            earlier.append(earlier[-1])
    series.past.append(Match(declared=Ending(winner=side, how="pencilled")))


def _remove_win(series: Series, side: Side) -> None:
    """Removes the side's latest win. If that is the current match, it is reopened."""
    match = series.match
    if match.declared and match.winner == side:
        match.declared = None
    elif earlier := [at for at, past in enumerate(series.past) if past.winner == side]:
        del series.past[earlier[-1]]
        for seats in series.played_by.values():
            del seats[earlier[-1] : earlier[-1] + 1]
    else:
        raise AgainstTheRules(msg("This match was won by captures, so correct the lost ghosts."))
