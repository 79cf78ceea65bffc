"""A tracker is a game that ends, and can be played again at the same table."""

from abc import abstractmethod
from typing import TypeVar

from sessions.engine.data import Model
from sessions.engine.game import Game
from sessions.engine.party import Party
from sessions.engine.result import EndedPlay, Result

S = TypeVar("S", bound=Model)
C = TypeVar("C", bound=Model)


class Tracker(Game[S, C]):
    @abstractmethod
    def setup(self, state: S) -> C:
        """Settings for another game like this one, with all that the table has taught the app."""

    @abstractmethod
    def result(self, state: S, party: Party) -> Result | None:
        """The public outcome, once the game is over."""

    def rematch(self, state: S, party: Party) -> S:
        return self.start(self.setup(state), party)

    def setup_title(self, settings: C) -> str:
        """A group keeps one setup for each title. Most games have only their own."""
        return self.title

    def plays_ended(self, state: S, party: Party) -> int:
        return len(party.past_games) + (self.result(state, party) is not None)

    def ended_play(self, number: int, state: S, party: Party, before: S | None) -> EndedPlay:
        if number < len(party.past_games):
            past = sorted(party.past_games.values(), key=lambda game: game.day)[number]
            title = self.setup_title(self.setup(state))
            return EndedPlay(Result(past.text, None, players=past.players, title=title), past.day)
        result = self.result(state, party)
        assert result
        return EndedPlay(result)
