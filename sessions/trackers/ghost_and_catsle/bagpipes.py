"""The cats' way to win: mystery tokens, and the three parts among them."""

from typing import Literal

from sessions.engine import Command, Facts, Play, refuse_if

from .cards import CARDS
from .state import (
    OTHER_TOKENS,
    PART_PATHS,
    PARTS,
    TURN_PATHS,
    Castle,
    subject,
    why_over,
)

Token = Literal["bagpipe", "other"]


def why_not_find(castle: Castle, token: Token) -> str | None:
    if over := why_over(castle):
        return over
    if castle.turn not in castle.inside:
        return "Only a cat inside the castle takes a token, on its own turn."
    if token == "bagpipe" and not castle.parts_hidden:
        return "All three bagpipe parts have been found."
    if token == "other" and castle.others_found == OTHER_TOKENS:
        return f"All {OTHER_TOKENS} other tokens have been found."
    return None


def why_not_deliver(castle: Castle) -> str | None:
    if over := why_over(castle):
        return over
    if castle.parts_held < PARTS:
        return f"The cats inside hold {castle.parts_held} of the {PARTS} bagpipe parts."
    return None


def is_searching(castle: Castle) -> bool:
    """Whether a search card has been played, and its token is yet to be told."""
    card = castle.reminder.card
    return card is not None and CARDS[card].does == "search" and castle.turn in castle.inside


class Find(Command[Castle]):
    """The cat on turn takes a mystery token. The search card is paid for with `act`."""

    says = "{finder} found {what}"
    label = "Found {what}"

    token: Token

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        refuse_if(why_not_find(castle, self.token))
        assert castle.turn != "ghost"
        play.depend_on(*TURN_PATHS, *PART_PATHS, "others_found")
        if is_searching(castle):
            castle.reminder.card = None
        if self.token == "bagpipe":
            castle.cats[castle.turn].parts += 1
        else:
            castle.others_found += 1
        what = "a bagpipe part" if self.token == "bagpipe" else "a token that is no part"
        return {"finder": subject(castle.turn), "what": what}


class Deliver(Command[Castle]):
    """All three parts are in the human bard's room, and the cats win."""

    says = "The bagpipes reached the human bard. The cats win"
    label = "Deliver the bagpipes"

    def apply(self, play: Play[Castle]) -> Facts:
        refuse_if(why_not_deliver(play.state))
        play.state.delivered = True
        return {}
