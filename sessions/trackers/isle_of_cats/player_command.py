"""The base of the commands for a pad or a boat."""

from pydantic import Field

from sessions.engine import Command, Facts, NotFound, Play, Reader, filled, msg

from .checks import check_player
from .state import Number, Player, Voyage
from .terms import with_nouns


def player_at(voyage: Voyage, index: int) -> Player:
    if index not in range(len(voyage.players)):
        raise NotFound(msg("There is no player {number}.", number=index))
    return voyage.players[index]


class PlayerCommand(Command[Voyage]):
    """Changes one player's pad or boat, on any day and from any seat."""

    player: Number = Field(description="The player's place in `view.players`, from 0.")

    def apply(self, play: Play[Voyage]) -> Facts:
        voyage = play.state
        player = player_at(voyage, self.player)
        play.depend_on(*(f"players/{self.player}/{path}" for path in self.paths()))
        facts = self.act(play, player)
        check_player(player, voyage)
        return {"name": player.name, **facts}

    def paths(self) -> tuple[str, ...]:
        """The paths in the player's state that it relies on. Other changes do not block undo."""
        raise NotImplementedError

    def act(self, play: Play[Voyage], player: Player) -> Facts:
        raise NotImplementedError

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Voyage]) -> str | None:
        return filled(cls.says, with_nouns(facts))

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Voyage]) -> str:
        return super().undo_label(with_nouns(facts), reader)
