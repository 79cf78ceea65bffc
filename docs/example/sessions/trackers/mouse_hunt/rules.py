from sessions.engine import AgainstTheRules, Command, Facts, NotFound, Play

from .state import Hunt


class Catch(Command[Hunt]):
    """A player catches a mouse."""

    says = "{hunter} caught a mouse"
    label = "{hunter} +1"

    player: int

    def apply(self, play: Play[Hunt]) -> Facts:
        hunt = play.state
        if hunt.winner:
            raise AgainstTheRules(f"{hunt.winner} has already won.")
        if self.player not in range(len(hunt.players)):
            raise NotFound("There is no such player.")
        hunt.catches.append(self.player)
        return {"hunter": hunt.players[self.player]}
