"""The `odds` command, and its result, which the Odds screen also shows."""

from fractions import Fraction
from math import ceil
from typing import Annotated, Any

from pydantic import Field

from sessions.engine import AgainstTheRules, Command, Facts, Play, msg, msg_in, plural

from .faces import Face, Needs, still_open
from .odds import odds_of
from .state import MOST_DICE, Park

DiceCount = Annotated[int, Field(ge=1, le=MOST_DICE)]


def chance(exact: Fraction) -> dict[str, Any]:
    """Only what is certain or impossible reads as 100% or 0%."""
    tenths = round(exact * 1000)
    whole, tenth = divmod(tenths, 10)
    text = msg("{number}%", number=whole)
    if tenth:
        text = msg_in("chance", "{whole}.{tenth}%", whole=whole, tenth=tenth)
    if exact not in (0, 1) and tenths in (0, 1000):
        text = msg_in("chance", ">99.9%") if tenths else msg_in("chance", "<0.1%")
    return {"exact": str(exact), "chance": float(exact), "text": text}


def answer(dice: int, boxes: list[str], rolled: list[Face] | None = None) -> dict[str, Any]:
    odds, after = odds_of(dice, boxes), odds_of(dice - 1, boxes)
    filled = None if rolled is None else len(boxes) - len(still_open(boxes, rolled))
    return {
        "dice": dice,
        "boxes": len(boxes),
        "now": chance(odds.now),
        "with_rerolls": chance(odds.with_rerolls),
        "rerolls": [
            {"rerolls": rerolls, "dice": dice - rerolls, **chance(within)}
            for rerolls, within in enumerate(odds.within)
        ],
        "reroll": {
            "completes": chance(after.with_rerolls),
            "boxes_expected": float(after.boxes_expected),
            "keep_from": ceil(after.boxes_expected),
            "filled": filled,
            "worth_it": None if filled is None else filled < after.boxes_expected,
        },
    }


class Odds(Command[Park]):
    """Ask the exact chance of rolling some faces, now and with rerolls. Changes nothing.

    `result.reroll` weighs giving up a die: it is worth it when rerolling fills more boxes on
    average than the roll in hand does.
    """

    dice: DiceCount
    needs: Needs
    rolled: list[Face] | None = Field(None, max_length=MOST_DICE, description="The roll in hand.")

    def apply(self, play: Play[Park]) -> Facts:
        if not self.needs.boxes:
            raise AgainstTheRules(msg("Say which faces are needed."))
        if self.rolled is not None and len(self.rolled) != self.dice:
            raise AgainstTheRules(
                plural(
                    "“rolled” must give a face for the {count} die.",
                    "“rolled” must give a face for each of the {count} dice.",
                    self.dice,
                )
            )
        play.keep_silent()
        play.depend_on()
        play.result.update(answer(self.dice, self.needs.boxes, self.rolled))
        return {}

    def moment(self) -> tuple[str, ...]:
        return ()
