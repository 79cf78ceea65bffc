"""Corrects numbers: for mistakes, and for effects of cards that the app does not know."""

from functools import partial
from typing import Annotated, Self

from pydantic import Field, model_validator

from sessions.engine import Counter, CounterCommand, Facts, Play, Reader, msg, msg_in

from .command import AnyTimeCommand, PlayerNumber, find_player
from .state import FULL_HEALTH, LAST_ROUND, Park

Change = Annotated[int, Field(ge=-1000, le=1000)]


class Adjust(AnyTimeCommand, CounterCommand[Park]):
    """Change the park's health, which stops at 0 and 100, the round's number or a player's dice."""

    health: Change | None = Field(None, description="A change, such as -5.")
    round: Change | None = Field(None, description="A change, such as 1.")
    dice: Change | None = Field(None, description="A change. Dice are set aside, or taken back.")
    player: PlayerNumber | None = Field(None, description="Whose dice.")

    @model_validator(mode="after")
    def _changes_one_thing(self) -> Self:
        if sum(change is not None for change in (self.health, self.round, self.dice)) != 1:
            raise ValueError(msg("Give one of “health”, “round” and “dice”"))
        if (self.dice is None) != (self.player is None):
            raise ValueError(msg("“dice” and “player” go together"))
        return self

    def act(self, play: Play[Park], park: Park) -> Facts:
        if self.health is not None:
            play.depend_on("health", "rematches")
            return self.adjust((_health(park), self.health))
        if self.player is not None:
            return self.adjust((_dice(park, self.player), self.dice or 0))
        return self.adjust((_round(park), self.round or 0))

    @classmethod
    def counter_name(cls, slug: str, owner: str) -> str:
        if slug == "dice":
            return msg("{name}’s dice", name=owner)
        return {"health": msg_in("ghostland", "health"), "round": msg_in("ghostland", "the round")}[
            slug
        ]

    @classmethod
    def counter_label(cls, slug: str, owner: str) -> str:
        return (
            msg_in("ghostland", "Round") if slug == "round" else super().counter_label(slug, owner)
        )

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Park]) -> str:
        [counter] = facts["counters"]
        if counter["slug"] == "health":
            # With the percent sign, as on the button that was tapped.
            return msg("Health {change:+}%", change=counter["after"] - counter["before"])
        return super().undo_label(facts, reader)


def _health(park: Park) -> Counter:
    store = partial(setattr, park, "health")
    return Counter("health", park.health, store, most=FULL_HEALTH, stops_at_ends=True)


def _round(park: Park) -> Counter:
    def set_round(number: int) -> None:
        park.history = [*park.history, *[park.health] * number][: number - 1]

    return Counter("round", park.round, set_round, least=1, most=LAST_ROUND)


def _dice(park: Park, player: int) -> Counter:
    """The dice in a player's pool. Those set aside come back first, then discarded ones."""
    name, pool = find_player(park, player).name, park.pool(player)
    away = [die for die in park.dice if die.owner == player and die.at != "pool"]
    away.sort(key=lambda die: (die.at != "aside", die.at != "discard"))

    def set_dice(number: int) -> None:
        for die in pool[number:]:
            die.at, die.holder, die.banked = "aside", die.owner, False
        for die in away[: max(number - len(pool), 0)]:
            die.at, die.holder, die.banked = "pool", die.owner, False

    return Counter("dice", len(pool), set_dice, most=len(pool) + len(away), owner=name)
