"""Corrections. They leave every later action standing, and the log shows them."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from sessions.engine import AgainstTheRules, Command, Facts, Model, NotFound, Play, Slug, refuse_if
from sessions.engine.words import signed

from .cards import CARDS, Cost, Side, card_named
from .scolding import throw_out
from .state import (
    HAND_LIMIT,
    MOST,
    MOST_ROUNDS,
    OTHER_TOKENS,
    PART_PATHS,
    TURN_PATHS,
    Castle,
    Role,
    path_of,
    subject,
    title,
    why_over,
)
from .turns import begin_turn

Change = Annotated[int, Field(ge=-MOST_ROUNDS, le=MOST_ROUNDS)]
Number = Literal[
    "ap", "pool", "round", "dropped", "others_found", "hand", "skips", "home_points", "parts"
]

OF_A_PLAYER = ("hand", "skips", "home_points", "parts")
NAMES = {
    "ap": "AP",
    "pool": "pool",
    "round": "round",
    "dropped": "dropped parts",
    "others_found": "other tokens found",
    "hand": "hand",
    "skips": "turns to skip",
    "home_points": "Home Points",
    "parts": "bagpipe parts",
}


@dataclass(frozen=True)
class Dial:
    holder: Model
    least: int
    most: int


def _dial(castle: Castle, number: Number, role: Role | None) -> Dial:
    if role is None:
        most = {
            "pool": len(castle.inside),
            "round": MOST_ROUNDS,
            "dropped": castle.dropped + castle.parts_hidden,
            "others_found": OTHER_TOKENS,
        }
        return Dial(castle, 1 if number == "round" else 0, most.get(number, MOST))
    if role == "ghost":
        if number in ("home_points", "parts"):
            raise AgainstTheRules(f"The Ghost has no {NAMES[number]}.")
        return Dial(castle.ghost, 0, HAND_LIMIT if number == "hand" else MOST)
    cat = castle.cat(role)
    if cat.homeless and number in ("hand", "parts"):
        raise AgainstTheRules(f"{subject(role)} is homeless, and holds nothing.")
    most = {"hand": HAND_LIMIT, "parts": cat.parts + castle.parts_hidden}
    return Dial(cat, 0, most.get(number, MOST))


def _corrected(name: str, before: int, change: int, dial: Dial) -> Facts:
    after = before + change
    if not change:
        raise AgainstTheRules("A change of 0 corrects nothing.")
    if not dial.least <= after <= dial.most:
        raise AgainstTheRules(f"Keep {name} between {dial.least} and {dial.most}.")
    return {"name": name, "before": before, "after": after, "change": signed(change)}


class Correction(Command[Castle]):
    says = "{who} corrected {name} from {before} to {after}"
    label = "{change} to {name}"

    def moment(self) -> tuple[str, ...]:
        return ()


class Adjust(Correction):
    """Correct a number. Home Points can throw a cat out, or let it back in."""

    what: Number
    player: Role | None = Field(None, description="Whose hand, skips, Home Points or parts.")
    change: Change

    @model_validator(mode="after")
    def _has_its_player(self) -> Self:
        if (self.what in OF_A_PLAYER) != (self.player is not None):
            need = "takes no" if self.player else "needs a"
            raise ValueError(f"The number “{self.what}” {need} `player`")
        return self

    def moment(self) -> tuple[str, ...]:
        return TURN_PATHS if self.what == "ap" else ()

    def apply(self, play: Play[Castle]) -> Facts:
        castle, role = play.state, self.player
        # A wrong count of Home Points may be all that ended the game.
        if castle.delivered or self.what != "home_points":
            refuse_if(why_over(castle))
        dial, inside = _dial(castle, self.what, role), castle.inside
        owner = role or (castle.turn if self.what == "ap" else None)
        name = f"{title(owner)}’s {NAMES[self.what]}" if owner else f"the {NAMES[self.what]}"
        facts = _corrected(name, getattr(dial.holder, self.what), self.change, dial)
        setattr(dial.holder, self.what, facts["after"])
        if castle.inside == inside:
            play.depend_on(path_of(role, self.what) if role else self.what)
            if self.what in ("parts", "dropped"):
                play.depend_on(*PART_PATHS)
        elif role in inside:
            throw_out(castle, role)
        return facts


class AdjustTimer(Correction):
    """Correct the turns that a timed card has left. At 0 it ends."""

    timer: Slug = Field(description="An id from the view's `timers`.")
    change: Change

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        refuse_if(why_over(castle))
        if (timer := castle.timers.get(self.timer)) is None:
            raise NotFound("That timed card is not running.")
        play.depend_on(f"timers/{self.timer}")
        name = f"the turns left on {CARDS[timer.card].name}"
        facts = _corrected(name, timer.turns_left, self.change, Dial(timer, 0, MOST))
        timer.turns_left = facts["after"]
        if not timer.turns_left:
            del castle.timers[self.timer]
        return facts


class DescribeCard(Correction):
    """Say what a card costs one side, without playing it. With no `cost`, forget what was said."""

    says = "{who} set {card} to {cost} for {side}"
    label = "Cost of {card}"

    card: Slug
    side: Side
    cost: Cost | None = None

    def apply(self, play: Play[Castle]) -> Facts:
        card, costs = card_named(self.card), play.state.costs
        play.depend_on(f"costs/{self.side}/{card.slug}")
        costs.learn(card, self.side, self.cost)
        cost = costs.of(card, self.side)
        return {
            "card": card.name,
            "cost": "an unknown cost" if cost is None else f"{cost} AP",
            "side": "the Ghost" if self.side == "ghost" else "the cats",
        }


class CorrectTurn(Command[Castle]):
    """Start this player's turn afresh. The round, the pool and timed cards stay as they are."""

    says = "{who} gave the turn to {name}"
    label = "Turn to {name}"

    player: Role

    def apply(self, play: Play[Castle]) -> Facts:
        refuse_if(why_over(play.state))
        play.state.player(self.player)
        begin_turn(play.state, self.player)
        return {"name": title(self.player)}
