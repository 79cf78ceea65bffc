from pydantic import Field

from sessions.engine import Command, Facts, NotFound, Play

from .checks import check_player
from .state import Number, Player, Voyage


class PlayerCommand(Command[Voyage]):
    """Changes one player's pad or boat, on any day and from any seat."""

    player: Number = Field(description="The player's place in `view.players`, from 0.")

    def apply(self, play: Play[Voyage]) -> Facts:
        voyage = play.state
        if self.player not in range(len(voyage.players)):
            raise NotFound(f"There is no player {self.player}.")
        player = voyage.players[self.player]
        play.depend_on(*(f"players/{self.player}/{part}" for part in self.parts()))
        facts = self.change(player, play)
        check_player(player, voyage)
        return {"name": player.name, **facts}

    def parts(self) -> tuple[str, ...]:
        """What it rests on. Everything else can be changed and undone beside it."""
        raise NotImplementedError

    def change(self, player: Player, play: Play[Voyage]) -> Facts:
        raise NotImplementedError
