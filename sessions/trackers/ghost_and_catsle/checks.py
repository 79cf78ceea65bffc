"""Whether play could have reached a state, as an imported file must show."""

from sessions.engine import msg

from .board.scene import pawns_in
from .cards import CARDS
from .state import PARTS, Castle


def check(castle: Castle) -> None:
    if sorted(castle.order) != sorted(castle.cats):
        raise ValueError(msg("the turn order does not name each cat once"))
    named = {castle.turn, *castle.reminder.discards, *(each.by for each in castle.timers.values())}
    if not named <= set(castle.roles):
        raise ValueError(
            msg("the turn, a discard or a timed card belongs to a cat that is not playing")
        )
    if castle.pool > len(castle.inside):
        raise ValueError(msg("the pool holds more points than there are cats inside"))
    if any(cat.homeless and (cat.hand or cat.parts) for cat in castle.cats.values()):
        raise ValueError(msg("a homeless cat holds cards or bagpipe parts"))
    if castle.parts_hidden < 0:
        raise ValueError(msg("there are more than three bagpipe parts"))
    if castle.delivered and castle.parts_held < PARTS:
        raise ValueError(msg("the bagpipes were delivered without all three parts"))
    if any(CARDS[timer.card].does != "timer" for timer in castle.timers.values()):
        raise ValueError(msg("a card that is not timed is counting down"))
    if any(set(record.home_points) != set(castle.order) for record in castle.history):
        raise ValueError(msg("an earlier round was played with other cats"))
    if len({kept.name for kept in castle.board.castles}) < len(castle.board.castles):
        raise ValueError(msg("two kept castles have the same name"))
    if (question := castle.reminder.question) and question.pawn not in pawns_in(castle):
        raise ValueError(msg("the map asks about a cat that is not playing"))
