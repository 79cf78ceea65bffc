from sessions.engine import AgainstTheRules, Command, Facts, NotFound, Play, msg

from .state import Hunt


class Catch(Command[Hunt]):
    """A player catches a mouse."""

    says = msg("{hunter} caught a mouse")
    label = msg("{hunter} +1")

    player: int

    def apply(self, play: Play[Hunt]) -> Facts:
        hunt = play.state
        if hunt.winner:
            raise AgainstTheRules(msg("{name} has already won.", name=hunt.winner))
        if self.player not in range(len(hunt.players)):
            raise NotFound(msg("There is no such player."))
        hunt.catches.append(self.player)
        return {"hunter": hunt.players[self.player]}
