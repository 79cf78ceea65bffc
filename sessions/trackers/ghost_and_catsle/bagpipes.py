"""The cats' way to win: mystery tokens, and the three parts among them."""

from typing import Literal

from sessions.engine import Command, Facts, Play, Reader, filled, msg, refuse_if, sentences

from .board.lines import events_told
from .board.parts import are_with_the_bard, deliver_if_there
from .board.reasons import NOT_WITH_THE_BARD
from .board.scene import scene_of
from .cards import CARDS
from .names import AT_START
from .state import OTHER_TOKENS, PART_PATHS, PARTS, TURN_PATHS, Castle, why_over

Token = Literal["bagpipe", "other"]

NOT_A_CAT_INSIDE = msg("Only a cat inside the castle takes a token, on its own turn.")
ALL_PARTS_FOUND = msg("All three bagpipe parts have been found.")
ALL_OTHERS_FOUND = msg("All {tokens} other tokens have been found.", tokens=OTHER_TOKENS)
TOO_FEW_PARTS = [
    msg("The cats inside hold {held} of the {parts} bagpipe parts.", held=held, parts=PARTS)
    for held in range(PARTS)
]
FOUND_LINES = {
    "bagpipe": msg("{cat} found a bagpipe part"),
    "other": msg("{cat} found a token that is no part"),
}
FOUND_LABELS = {
    "bagpipe": msg("Found a bagpipe part"),
    "other": msg("Found a token that is no part"),
}


def why_not_find(castle: Castle, token: Token) -> str | None:
    if over := why_over(castle):
        return over
    if castle.turn not in castle.inside:
        return NOT_A_CAT_INSIDE
    if token == "bagpipe" and not castle.parts_hidden:
        return ALL_PARTS_FOUND
    if token == "other" and castle.others_found == OTHER_TOKENS:
        return ALL_OTHERS_FOUND
    return None


def why_not_deliver(castle: Castle) -> str | None:
    if over := why_over(castle):
        return over
    if castle.parts_held < PARTS:
        return TOO_FEW_PARTS[castle.parts_held]
    if (scene := scene_of(castle)) and not are_with_the_bard(scene):
        return NOT_WITH_THE_BARD
    return None


def is_searching(castle: Castle) -> bool:
    """Whether a search card has been played, and its token has not been entered yet."""
    card = castle.reminder.card
    return card is not None and CARDS[card].does == "search" and castle.turn in castle.inside


class Find(Command[Castle]):
    """The cat on turn takes a mystery token. The search card is paid for with `act`."""

    token: Token

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        refuse_if(why_not_find(castle, self.token))
        assert castle.turn != "ghost"
        if is_searching(castle):
            castle.reminder.card = None
        if self.token == "bagpipe":
            castle.cats[castle.turn].parts += 1
        else:
            castle.others_found += 1
        facts = {"finder": castle.turn, "token": self.token}
        if scene := scene_of(castle):
            castle.reminder.events = []
            deliver_if_there(scene)
            return facts | {"events": castle.reminder.event_facts()}
        play.depend_on(*TURN_PATHS, *PART_PATHS, "others_found")
        return facts

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        line = filled(FOUND_LINES[facts["token"]], {"cat": AT_START[facts["finder"]]})
        return sentences(line, events_told(facts.get("events", ())))

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return FOUND_LABELS[facts["token"]]


class Deliver(Command[Castle]):
    """All three parts are in the human bard's room, and the cats win."""

    says = msg("The bagpipes reached the human bard. The cats win")
    label = msg("Deliver the bagpipes")

    def apply(self, play: Play[Castle]) -> Facts:
        refuse_if(why_not_deliver(play.state))
        play.state.delivered = True
        return {}
