"""The order of play, and what runs out as turns pass."""

from sessions.engine import Command, Facts, Play, Reader, refuse_if
from sessions.engine.words import listed

from .cards import CARDS
from .state import (
    CAT_AP,
    GHOST_AP,
    HOMELESS_AP,
    MOST_ROUNDS,
    ROUNDS_CHARTED,
    Castle,
    Reminder,
    Role,
    subject,
    title,
    why_over,
)


def begin_turn(castle: Castle, role: Role) -> None:
    castle.turn = role
    castle.ap = GHOST_AP if role == "ghost" else HOMELESS_AP if castle.homeless_turn else CAT_AP
    castle.free_action_used = False
    castle.reminder = Reminder()
    for cat in castle.cats.values():
        cat.scolded = False


def _begin_round(castle: Castle) -> None:
    castle.history = [*castle.history, castle.standing][-ROUNDS_CHARTED:]
    castle.round = min(castle.round + 1, MOST_ROUNDS)
    castle.pool = len(castle.inside)


def _count_down(castle: Castle) -> list[str]:
    """The names of the timed cards that end with this turn."""
    counts = castle.timers_count == "any" or castle.turn == "ghost"
    ended = []
    for key, timer in list(castle.timers.items()):
        if counts and not timer.just_played:
            timer.turns_left -= 1
        timer.just_played = False
        if timer.turns_left == 0:
            ended.append(CARDS[castle.timers.pop(key).card].name)
    return ended


def _pass_turn(castle: Castle) -> list[str]:
    ended = _count_down(castle)
    roles = castle.roles
    following = roles[(roles.index(castle.turn) + 1) % len(roles)]
    if following == "ghost":
        _begin_round(castle)
    begin_turn(castle, following)
    return ended


class EndTurn(Command[Castle]):
    """End the turn, losing its unspent points. The pool refills when the Ghost's turn comes."""

    label = "End of {ender}’s turn"

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        refuse_if(why_over(castle))
        ender, skipped = castle.turn, []
        ended = _pass_turn(castle)
        while (player := castle.player(castle.turn)).skips:
            player.skips -= 1
            skipped.append(title(castle.turn))
            ended += _pass_turn(castle)
        return {
            "ender": title(ender),
            "next": castle.turn,
            "round": castle.round,
            "skipped": skipped,
            "ended": sorted(set(ended)),
        }

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        words = f"{subject(facts['next'])}’s turn, round {facts['round']}"
        if facts["skipped"]:
            words += f", skipping {listed(facts['skipped'])}"
        if facts["ended"]:
            words += f". {listed(facts['ended'])} wore off"
        return words
