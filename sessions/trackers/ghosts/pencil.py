"""Corrections to the score of a real board."""

from typing import Literal

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Play
from sessions.engine.words import signed

from .board import OF_EACH_COLOUR, Colour, Side
from .real_board import OnRealBoard
from .rules import THE_PLAY, check_game_is_on, check_match_is_on
from .state import Ending, Match, Series
from .words import name_of


class Adjust(OnRealBoard):
    """The pencil: correct a side's lost ghosts or won matches, on a real board."""

    says = "{who} corrected {name}’s {what} by {change}"
    label = "{name}’s {what} {change}"

    side: Side
    what: Literal["blue", "red", "score"] = Field(description="A colour means the ghosts lost.")
    change: int = Field(ge=-100, le=100, description="A change, such as -1.")

    def moment(self) -> tuple[str, ...]:
        return ("match/first",)

    def apply(self, play: Play[Series]) -> Facts:
        series = play.state
        if self.change == 0:
            raise AgainstTheRules("A correction of 0 changes nothing.")
        play.depend_on(*THE_PLAY)
        for _ in range(abs(self.change)):
            if self.what == "score":
                (add_win if self.change > 0 else erase_win)(series, self.side)
            else:
                (add_loss if self.change > 0 else erase_loss)(series, self.side, self.what)
        return {
            "name": name_of(play, self.side),
            "what": "score" if self.what == "score" else f"lost {self.what}",
            "change": signed(self.change),
        }


def add_loss(series: Series, side: Side, colour: Colour) -> None:
    if series.match.tally[side][colour] == OF_EACH_COLOUR:
        raise AgainstTheRules(f"A side has only four {colour} ghosts to lose.")
    check_match_is_on(series)
    series.match.tally[side][colour] += 1


def erase_loss(series: Series, side: Side, colour: Colour) -> None:
    if series.match.tally[side][colour] == 0:
        raise AgainstTheRules("Lost ghosts cannot go below 0.")
    series.match.tally[side][colour] -= 1


def add_win(series: Series, side: Side) -> None:
    check_game_is_on(series)
    series.past.append(Match(declared=Ending(winner=side, how="pencilled")))


def erase_win(series: Series, side: Side) -> None:
    """The latest win goes. If that is this match's, the match is on again."""
    match = series.match
    if match.declared and match.winner == side:
        match.declared = None
    elif earlier := [at for at, past in enumerate(series.past) if past.winner == side]:
        del series.past[earlier[-1]]
    elif match.winner == side:
        raise AgainstTheRules("This match was won by captures, so correct the lost ghosts.")
    else:
        raise AgainstTheRules("A score cannot go below 0.")
