"""A tracker is a game that ends, and can be played again at the same table."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from sessions.engine.data import Model
from sessions.engine.game import Game
from sessions.engine.messages import msg
from sessions.engine.party import Party
from sessions.engine.result import EndedPlay, Result

S = TypeVar("S", bound=Model)
C = TypeVar("C", bound=Model)


@dataclass(frozen=True)
class Rotation(Generic[C]):
    """Settings for a rematch in which the roles move on by one player."""

    settings: C
    # A few words for its button, such as "Ben starts".
    label: str


def next_player_starts(settings: C, *per_player: str) -> Rotation[C] | None:
    """For `settings.players`, names in turn order. The lists in `per_player` turn with them."""
    lists = {name: getattr(settings, name) for name in ("players", *per_player)}
    if len(lists["players"]) < 2:
        return None
    turned = {name: [*items[1:], *items[:1]] for name, items in lists.items()}
    label = msg("{name} starts", name=turned["players"][0])
    return Rotation(settings.model_copy(update=turned), label)


class Tracker(Game[S, C]):
    @abstractmethod
    def setup(self, state: S) -> C:
        """Settings for another game like this one, with all that the table has taught the app."""

    @abstractmethod
    def result(self, state: S, party: Party) -> Result | None:
        """The public outcome, once the game is over."""

    def rematch(self, state: S, party: Party) -> S:
        return self.start_again(state, self.setup(state), party)

    def rotation(self, settings: C) -> Rotation[C] | None:
        """Offered beside the plain rematch. Whatever belongs to a player must move with them."""
        return None

    def start_again(self, ended: S, settings: C, party: Party) -> S:
        """The state after a rematch, rotated or not. Carry over here what settings do not hold."""
        return self.start(settings, party)

    def setup_title(self, settings: C) -> str:
        """A group keeps one setup for each title. Most games have only their own."""
        return self.title

    def ended_play(self, number: int, state: S, party: Party, before: S | None) -> EndedPlay:
        if number < len(party.past_games):
            past = sorted(party.past_games.values(), key=lambda game: game.day)[number]
            title = self.setup_title(self.setup(state))
            return EndedPlay(Result(past.text, None, players=past.players, title=title), past.day)
        result = self.result(state, party)
        assert result
        return EndedPlay(result)
