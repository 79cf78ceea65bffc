"""The predicted effects of each tap, so that a phone can show them before the server answers.

`south/blue` is how many of those ghosts are left. Nothing here depends on a hidden colour.
"""

from sessions.engine import View, msg
from sessions.engine.effects import Effect, effect, refusal, unknown

from .board import CORNERS, OF_EACH_COLOUR, SIDES, Side, other

MATCH_IS_OVER = msg("This match is over.")
MATCH_IS_ON = refusal(MATCH_IS_OVER, when="over")
SCORES = [f"{side}/score" for side in SIDES]
ENDS_THE_MATCH = [MATCH_IS_ON, effect("over", to=1), *unknown(*SCORES)]
NOT_BELOW_0 = msg("It cannot go below 0.")


def arrival(view: View, square: str) -> list[Effect]:
    """The effects of a move to this square. A capture or a goal post may end the match."""
    if square in view["pieces"] or square in CORNERS:
        return unknown("turn")
    return [effect("turn", to=other(view["side"]))]


def capture(side: Side, colour: str) -> list[Effect]:
    last = f"{side}/{colour}=1"
    return [
        MATCH_IS_ON,
        _lost(side, colour, +1) | {"unless": "over"},
        effect("over", to=1, when=last),
        *unknown(*SCORES, when=last),
    ]


def _lost(side: Side, colour: str, change: int) -> Effect:
    moves = {f"{side}/{colour}": -1}
    step = effect(f"{side}/lost/{colour}", by=change, least=0, most=OF_EACH_COLOUR, moves=moves)
    return step | {"why": NOT_BELOW_0} if change < 0 else step


def adjust(side: Side, what: str, change: int) -> list[Effect]:
    if what != "score":
        back_on = unknown("over", *SCORES, when=f"{side}/{what}=0")
        return capture(side, what) if change > 0 else [_lost(side, what, change), *back_on]
    score = effect(f"{side}/score", by=change, least=0, why=NOT_BELOW_0)
    # Adding a win may end the game, and removing one may reopen the current match.
    once_over = unknown(score["of"], "over", when="over")
    return [score, *once_over, *(unknown("over") if change > 0 else [])]
