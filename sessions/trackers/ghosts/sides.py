"""Changing who plays and who watches."""

from sessions.engine import AgainstTheRules, Command, Facts, Play, Reader, msg, msg_in

from .names import SIDE_NAMES
from .phones import OnPhones
from .rules import own_side
from .state import Series


class LeaveSide(OnPhones):
    """Give your side to someone else, and watch. Not while you have hidden ghosts on the board."""

    says = msg("{who} now watches")
    label = msg("Just watch")

    def apply(self, play: Play[Series]) -> Facts:
        side, match = own_side(play), play.state.match
        if side in match.blue and not match.ending:
            raise AgainstTheRules(msg("Your ghosts are on the board. Finish the match, or resign."))
        play.depend_on("seats", "match/declared")
        play.state.hand_over(side, None)
        return {}


class TakeSide(Command[Series]):
    """Stop watching, and take the side that nobody plays."""

    label = msg_in("take the free side of the board", "Take side")

    def apply(self, play: Play[Series]) -> Facts:
        series = play.state
        if series.side_of(play.seat.id):
            raise AgainstTheRules(msg("You already have a side."))
        if (side := series.free_side) is None:
            raise AgainstTheRules(msg("Both sides are taken."))
        play.depend_on("seats")
        play.make_final(msg("You have taken the side, and seen its ghosts."))
        series.hand_over(side, play.seat.id)
        return {"side": side}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Series]) -> str:
        # Translators: {side} is “south” or “north”.
        return msg("{who} now plays {side}", who=facts["who"], side=SIDE_NAMES[facts["side"]])
