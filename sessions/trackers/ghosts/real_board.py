"""Keeping the score of a real board. It never asks for a move or a hidden colour."""

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Play, Reader, filled, msg

from .board import Colour, Side
from .endings import followed_by_win, win_facts
from .names import player_fact, with_names
from .rules import GhostsCommand, check_match_is_on, declare
from .state import Ending, Series

LOSS_LINES = {"blue": msg("{name} lost a blue ghost"), "red": msg("{name} lost a red ghost")}
LOSS_LABELS = {
    # Translators: Short for “lost a blue ghost”, on the Undo button.
    "blue": msg("{name} lost blue"),
    # Translators: Short for “lost a red ghost”, on the Undo button.
    "red": msg("{name} lost red"),
}


class OnRealBoard(GhostsCommand):
    def authorise(self, play: Play[Series]) -> None:
        if play.state.on_phones:
            raise AgainstTheRules(
                msg("That is for a real board. On two phones, the moves keep score.")
            )


class Capture(OnRealBoard):
    """A ghost was captured on the real board."""

    side: Side = Field(description="Who lost the ghost.")
    colour: Colour

    def apply(self, play: Play[Series]) -> Facts:
        check_match_is_on(play.state)
        play.depend_on("past", "match/declared")
        play.state.match.tally[self.side][self.colour] += 1
        return {"name": player_fact(play, self.side), "colour": self.colour, **win_facts(play)}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Series]) -> str:
        facts = with_names(facts)
        return followed_by_win(filled(LOSS_LINES[facts["colour"]], facts), facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Series]) -> str:
        return filled(LOSS_LABELS[facts["colour"]], with_names(facts))


class Escape(OnRealBoard):
    """A blue ghost entered one of the opponent's goal posts on the real board."""

    says = msg("{name} got a blue ghost out")
    label = msg("{name} escaped")

    side: Side = Field(description="Whose ghost it is.")

    def apply(self, play: Play[Series]) -> Facts:
        check_match_is_on(play.state)
        play.depend_on("past", "match/declared")
        declare(play, Ending(winner=self.side, how="escape"))
        return {"name": player_fact(play, self.side), **win_facts(play)}
