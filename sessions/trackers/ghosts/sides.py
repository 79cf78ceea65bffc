"""Changing who plays and who watches."""

from sessions.engine import AgainstTheRules, Command, Facts, Play

from .phones import OnPhones
from .rules import own_side
from .state import Series


class LeaveSide(OnPhones):
    """Give your side to someone else, and watch. Not while you have hidden ghosts on the board."""

    says = "{who} now watches"
    label = "Just watch"

    def apply(self, play: Play[Series]) -> Facts:
        side, match = own_side(play), play.state.match
        if side in match.blue and not match.ending:
            raise AgainstTheRules("Your ghosts are on the board. Finish the match, or resign.")
        play.depend_on("seats")
        del play.state.seats[side]
        return {}


class TakeSide(Command[Series]):
    """Stop watching, and take the side that nobody plays."""

    says = "{who} now plays {side}"

    def apply(self, play: Play[Series]) -> Facts:
        series = play.state
        if series.side_of(play.seat.id):
            raise AgainstTheRules("You already have a side.")
        if (side := series.free_side) is None:
            raise AgainstTheRules("Both sides are taken.")
        play.depend_on("seats")
        play.make_final("You have taken the side, and seen its ghosts.")
        series.seats[side] = play.seat.id
        return {"side": side}
