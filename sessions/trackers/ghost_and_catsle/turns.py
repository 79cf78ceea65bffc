"""The order of play, skipped turns and the countdown of timed cards."""

from sessions.engine import Command, Facts, Play, Reader, listed, msg, plural, refuse_if, sentences
from sessions.engine.messages import capitalised

from .board.scene import play_goes_on
from .cards import CARDS
from .names import AS_OBJECT, TURN_OF
from .state import (
    CAT_AP,
    GHOST_AP,
    HOMELESS_AP,
    MOST_ROUNDS,
    ROUNDS_CHARTED,
    Castle,
    Reminder,
    Role,
    why_over,
)
from .view_types import TurnView

# How far a phone can show End turn's result without the server.
TURNS_AHEAD = 12

END_OF_TURN = {
    "ghost": msg("End of the Ghost’s turn"),
    "bard": msg("End of the Bard’s turn"),
    "druid": msg("End of the Druid’s turn"),
    "knight": msg("End of the Knight’s turn"),
}


def begin_turn(castle: Castle, role: Role) -> None:
    play_goes_on(castle)
    _give_turn(castle, role)
    _clear_last_turn(castle)


def _give_turn(castle: Castle, role: Role) -> None:
    castle.turn = role
    castle.ap = GHOST_AP if role == "ghost" else HOMELESS_AP if castle.homeless_turn else CAT_AP
    castle.free_action_used = False


def _clear_last_turn(castle: Castle) -> None:
    castle.reminder = Reminder()
    for cat in castle.cats.values():
        cat.scolded = False


def _begin_round(castle: Castle) -> None:
    castle.history = [*castle.history, castle.round_record][-ROUNDS_CHARTED:]
    castle.round = min(castle.round + 1, MOST_ROUNDS)
    castle.pool = len(castle.inside)


def _count_down(castle: Castle) -> list[str]:
    """The slugs of the timed cards that end with this turn."""
    counts = castle.timers_count == "any" or castle.turn == "ghost"
    ended = []
    for key, timer in list(castle.timers.items()):
        if counts and not timer.just_played:
            timer.turns_left -= 1
        timer.just_played = False
        if timer.turns_left == 0:
            ended.append(castle.timers.pop(key).card)
    return ended


def _pass_turn(castle: Castle) -> list[str]:
    ended = _count_down(castle)
    roles = castle.roles
    following = roles[(roles.index(castle.turn) + 1) % len(roles)]
    if following == "ghost":
        _begin_round(castle)
    _give_turn(castle, following)
    return ended


def _advance(castle: Castle) -> tuple[list[Role], list[str]]:
    """Moves on to the next player who is not skipped. Gives the skipped, and the ended cards."""
    skipped = []
    ended = _pass_turn(castle)
    while (player := castle.player(castle.turn)).skips:
        player.skips -= 1
        skipped.append(castle.turn)
        ended += _pass_turn(castle)
    return skipped, ended


def turns_ahead(castle: Castle) -> list[TurnView]:
    """This turn as it stands, then how each of the next would begin if players only ended them."""
    cats = {role: cat.model_copy() for role, cat in castle.cats.items()}
    ahead = castle.model_copy(
        update={"ghost": castle.ghost.model_copy(), "cats": cats, "timers": {}, "history": []}
    )
    turns = [_turn(ahead)]
    for _ in range(TURNS_AHEAD):
        _advance(ahead)
        turns.append(_turn(ahead))
    return turns


def _turn(castle: Castle) -> TurnView:
    return {
        "round": castle.round,
        "turn": castle.turn,
        "ap": castle.ap,
        "free_action": castle.free_action,
        "skips": {role: castle.player(role).skips for role in castle.roles},
    }


class EndTurn(Command[Castle]):
    """End the turn, losing its unspent points. The pool refills when the Ghost's turn comes."""

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        refuse_if(why_over(castle))
        play_goes_on(castle)
        ender = castle.turn
        skipped, ended = _advance(castle)
        _clear_last_turn(castle)
        return {
            "ender": ender,
            "next": castle.turn,
            "round": castle.round,
            "skipped": skipped,
            "ended": sorted(set(ended)),
        }

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return sentences(_whose_turn(facts), _wore_off(facts["ended"]))

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return END_OF_TURN[facts["ender"]]


def _whose_turn(facts: Facts) -> str:
    turn = capitalised(TURN_OF[facts["next"]])
    if not facts["skipped"]:
        # Translators: {turn} is such as “The Bard's turn”.
        return msg("{turn}, round {round}", turn=turn, round=facts["round"])
    # Translators: {turn} is such as “The Bard's turn”. {skipped} are players who miss theirs.
    return msg(
        "{turn}, round {round}, skipping {skipped}",
        turn=turn,
        round=facts["round"],
        skipped=listed(AS_OBJECT[role] for role in facts["skipped"]),
    )


def _wore_off(slugs: list[str]) -> str | None:
    if not slugs:
        return None
    cards = listed(CARDS[slug].name for slug in slugs)
    # Translators: Their effect ended. The form follows the number of cards named.
    return plural("{cards} wore off", "{cards} wore off", len(slugs), cards=cards)
