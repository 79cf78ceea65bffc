"""Keeping the score of a real board. It never asks for a move or a hidden colour."""

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Play

from .board import Colour, Side
from .rules import GhostsCommand, check_match_is_on, declare
from .state import Ending, Series
from .words import name_of, outcome


class OnRealBoard(GhostsCommand):
    def authorise(self, play: Play[Series]) -> None:
        if play.state.on_phones:
            raise AgainstTheRules("That is for a real board. On two phones, the moves keep score.")


class Capture(OnRealBoard):
    """A ghost was captured on the real board."""

    says = "{name} lost a {colour} ghost"
    label = "{name} lost {colour}"

    side: Side = Field(description="Who lost the ghost.")
    colour: Colour

    def apply(self, play: Play[Series]) -> Facts:
        check_match_is_on(play.state)
        play.depend_on("past", "match/declared")
        play.state.match.tally[self.side][self.colour] += 1
        return {"name": name_of(play, self.side), "colour": self.colour, **outcome(play)}


class Escape(OnRealBoard):
    """A blue ghost entered one of the opponent's goal posts on the real board."""

    says = "{name} got a blue ghost out"
    label = "{name} escaped"

    side: Side = Field(description="Whose ghost it is.")

    def apply(self, play: Play[Series]) -> Facts:
        check_match_is_on(play.state)
        play.depend_on("past", "match/declared")
        declare(play, Ending(winner=self.side, how="escape"))
        return {"name": name_of(play, self.side), **outcome(play)}
