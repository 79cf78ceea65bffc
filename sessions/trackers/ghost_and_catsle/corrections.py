"""Corrections. They leave every later action standing, and the log shows them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from sessions.engine import (
    Command,
    Counter,
    CounterCommand,
    Facts,
    NotFound,
    Play,
    Reader,
    Slug,
    filled,
    msg,
    msg_in,
    refuse_if,
)

from .cards import CARDS, Cost, Side, card_named
from .counters import COUNTER_LABELS, OWNED_COUNTERS, TABLE_COUNTERS, counter_of
from .names import AS_OBJECT, ROLE_NAMES
from .scolding import throw_out
from .state import MOST, MOST_ROUNDS, PART_PATHS, TURN_PATHS, Castle, Role, path_of, why_over
from .turns import begin_turn

Change = Annotated[int, Field(ge=-MOST_ROUNDS, le=MOST_ROUNDS)]
Number = Literal[
    "ap", "pool", "round", "dropped", "others_found", "hand", "skips", "home_points", "parts"
]

OF_A_PLAYER = ("hand", "skips", "home_points", "parts")
COST_SET = {
    "ghost": msg("{who} set {card} to {cost} AP for the Ghost"),
    "cats": msg("{who} set {card} to {cost} AP for the cats"),
}
COST_FORGOTTEN = {
    "ghost": msg("{who} set {card} to an unknown cost for the Ghost"),
    "cats": msg("{who} set {card} to an unknown cost for the cats"),
}
GAVE_THE_TURN = {
    "ghost": msg("{who} gave the turn to the Ghost"),
    "bard": msg("{who} gave the turn to the Bard"),
    "druid": msg("{who} gave the turn to the Druid"),
    "knight": msg("{who} gave the turn to the Knight"),
}
TURN_LABELS = {
    "ghost": msg_in("the turn is given to a player", "Turn to the Ghost"),
    "bard": msg_in("the turn is given to a player", "Turn to the Bard"),
    "druid": msg_in("the turn is given to a player", "Turn to the Druid"),
    "knight": msg_in("the turn is given to a player", "Turn to the Knight"),
}


class Adjust(CounterCommand[Castle]):
    """Correct a number. Home Points can throw a cat out, or let it back in."""

    refuses_zero = True

    what: Number
    player: Role | None = Field(None, description="Whose hand, skips, Home Points or parts.")
    change: Change

    @model_validator(mode="after")
    def _has_its_player(self) -> Self:
        if self.what in OF_A_PLAYER and not self.player:
            raise ValueError(msg("The number “{what}” needs a `player`", what=self.what))
        if self.what not in OF_A_PLAYER and self.player:
            raise ValueError(msg("The number “{what}” takes no `player`", what=self.what))
        return self

    def moment(self) -> tuple[str, ...]:
        return TURN_PATHS if self.what == "ap" else ()

    def apply(self, play: Play[Castle]) -> Facts:
        castle, role = play.state, self.player
        # Home Points stay open after the Ghost's win, since a miscount may have caused it.
        if castle.delivered or self.what != "home_points":
            refuse_if(why_over(castle))
        inside = castle.inside
        facts = self.adjust((counter_of(castle, self.what, role), self.change))
        if castle.inside == inside:
            play.depend_on(path_of(role, self.what) if role else self.what)
            if self.what in ("parts", "dropped"):
                play.depend_on(*PART_PATHS)
        elif role in inside:
            throw_out(castle, role)
        return facts

    @classmethod
    def counter_name(cls, slug: str, owner: str) -> str:
        if not owner:
            return TABLE_COUNTERS[slug]
        return filled(OWNED_COUNTERS[slug], {"player": AS_OBJECT[owner]})

    @classmethod
    def counter_label(cls, slug: str, owner: str) -> str:
        if not owner:
            return COUNTER_LABELS[slug]
        return msg("{name} ({player})", name=COUNTER_LABELS[slug], player=ROLE_NAMES[owner])


class AdjustTimer(CounterCommand[Castle]):
    """Correct the turns that a timed card has left. At 0 it ends."""

    refuses_zero = True

    timer: Slug = Field(description="An id from the view's `timers`.")
    change: Change

    def moment(self) -> tuple[str, ...]:
        return ()

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        refuse_if(why_over(castle))
        if (timer := castle.timers.get(self.timer)) is None:
            raise NotFound(msg("That timed card is not running."))
        play.depend_on(f"timers/{self.timer}")
        turns_left = Counter.of(timer, "turns_left", most=MOST, owner=timer.card)
        facts = self.adjust((turns_left, self.change))
        if not timer.turns_left:
            del castle.timers[self.timer]
        return facts

    @classmethod
    def counter_name(cls, slug: str, owner: str) -> str:
        return msg("the turns left on {card}", card=CARDS[owner].name)

    @classmethod
    def counter_label(cls, slug: str, owner: str) -> str:
        return CARDS[owner].name


class DescribeCard(Command[Castle]):
    """Say what a card costs one side, without playing it. With no `cost`, forget what was said."""

    card: Slug
    side: Side
    cost: Cost | None = None

    def moment(self) -> tuple[str, ...]:
        return ()

    def apply(self, play: Play[Castle]) -> Facts:
        card, costs = card_named(self.card), play.state.costs
        play.depend_on(f"costs/{self.side}/{card.slug}")
        costs.learn(card, self.side, self.cost)
        return {"card": card.slug, "cost": costs.of(card, self.side), "side": self.side}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        lines = COST_FORGOTTEN if facts["cost"] is None else COST_SET
        return filled(lines[facts["side"]], facts | {"card": CARDS[facts["card"]].name})

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return msg("Cost of {card}", card=CARDS[facts["card"]].name)


class CorrectTurn(Command[Castle]):
    """Start this player's turn afresh. The round, the pool and timed cards stay as they are."""

    player: Role

    def apply(self, play: Play[Castle]) -> Facts:
        refuse_if(why_over(play.state))
        play.state.player(self.player)
        begin_turn(play.state, self.player)
        return {"player": self.player}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return filled(GAVE_THE_TURN[facts["player"]], facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return TURN_LABELS[facts["player"]]
