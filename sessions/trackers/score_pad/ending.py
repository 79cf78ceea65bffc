"""Ending a game. The pad knows no game's rules, so only the players end one."""

from pydantic import Field

from sessions.engine import AgainstTheRules, Command, Facts, Play, Reader, filled, msg
from sessions.engine.messages import msg_in

from .scoring import PLAYER, player_name
from .sides import best_sides, tie_winner
from .state import Ending, Outcome, Pad


def _ending_of(play: Play[Pad]) -> Ending:
    play.depend_on("ending")
    if play.state.ending is None:
        raise AgainstTheRules(msg("This game is not over yet."))
    return play.state.ending


class Finish(Command[Pad]):
    """End the game. The result follows any later correction."""

    label = msg_in("score-pad", "Finish")

    outcome: Outcome | None = Field(
        None,
        description="Only if `wins` is `together`, and also to change it after the finish. "
        "Without it the target decides, and with no target the game is won.",
    )

    def apply(self, play: Play[Pad]) -> Facts:
        pad = play.state
        play.depend_on("ending")
        if self.outcome and pad.settings.wins != "together":
            raise AgainstTheRules(msg("On this pad the points decide who has won."))
        if pad.ending and self.outcome in (None, pad.ending.outcome):
            raise AgainstTheRules(msg("The game is already over."))
        pad.ending = Ending(outcome=self.outcome)
        return {"outcome": self.outcome}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Pad]) -> str:
        says = {
            None: msg("{who} finished the game"),
            "won": msg("{who} finished the game as won"),
            "lost": msg("{who} finished the game as lost"),
        }
        return filled(says[facts["outcome"]], facts)


class Reopen(Command[Pad]):
    """Play on after a finish, whoever made it."""

    says = msg("{who} opened the game again")
    label = msg_in("score-pad", "Play on")

    def apply(self, play: Play[Pad]) -> Facts:
        _ending_of(play)
        play.state.ending = None
        return {}


class BreakTie(Command[Pad]):
    """After the finish, say who of those level in first place wins by the game's own rules."""

    label = msg("Tie-break")

    player: int | None = Field(description=f"{PLAYER} Their team wins too. Null shares the win.")

    def apply(self, play: Play[Pad]) -> Facts:
        pad, ending = play.state, _ending_of(play)
        best = best_sides(pad)
        if len(best) == 1:
            raise AgainstTheRules(msg("There is no tie for first place."))
        name = None if self.player is None else player_name(pad, self.player)
        ending.tie_winner = self.player
        if name and not tie_winner(pad):
            raise AgainstTheRules(msg("{name} is not tied for first place.", name=name))
        return {"name": name}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Pad]) -> str:
        if facts["name"] is None:
            return msg("The win is shared")
        return msg("The tie goes to {name}", name=facts["name"])
