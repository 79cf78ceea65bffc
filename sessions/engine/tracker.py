"""A tracker is a game that ends, and can be played again at the same table."""

from abc import abstractmethod
from typing import TypeVar

from sessions.engine.data import Model
from sessions.engine.game import Game
from sessions.engine.party import Party
from sessions.engine.result import Result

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
