"""The pencil for numbers: slips, and effects of cards that the app does not know."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from sessions.engine import AgainstTheRules, Facts, Play
from sessions.engine.words import signed

from .command import AnyTimeCommand, PlayerNumber, find_player
from .state import LAST_ROUND, Park

Change = Annotated[int, Field(ge=-1000, le=1000)]


class Adjust(AnyTimeCommand):
    """Change the park's health, which stops at 0 and 100, the round's number or a player's dice."""

    says = "{who} corrected {what}"
    label = "{change}"

    health: Change | None = Field(None, description="A change, such as -5.")
    round: Change | None = Field(None, description="A change, such as 1.")
    dice: Change | None = Field(None, description="A change. Dice are set aside, or taken back.")
    player: PlayerNumber | None = Field(None, description="Whose dice.")

    @model_validator(mode="after")
    def _changes_one_thing(self) -> Self:
        if sum(change is not None for change in (self.health, self.round, self.dice)) != 1:
            raise ValueError("Give one of “health”, “round” and “dice”")
        if (self.dice is None) != (self.player is None):
            raise ValueError("“dice” and “player” go together")
        return self

    def act(self, park: Park, play: Play[Park]) -> Facts:
        if self.health is not None:
            play.depend_on("health", "rematches")
            return _adjust_health(park, self.health)
        if self.player is not None:
            return _adjust_dice(park, self.player, self.dice or 0)
        return _adjust_round(park, self.round or 0)


def _adjust_health(park: Park, change: int) -> Facts:
    made = f"{signed(park.change_health(change))}%"
    return {"what": f"health by {made}, to {park.health}%", "change": f"Health {made}"}


def _adjust_round(park: Park, change: int) -> Facts:
    number = park.round + change
    if not 1 <= number <= LAST_ROUND:
        raise AgainstTheRules(f"Rounds run from 1 to {LAST_ROUND}.")
    park.history = [*park.history, *[park.health] * number][: number - 1]
    return {"what": f"the round to {number}", "change": f"Round {number}"}


def _adjust_dice(park: Park, player: int, change: int) -> Facts:
    name = find_player(park, player).name
    away = [die for die in park.dice if die.owner == player and die.at != "pool"]
    away.sort(key=lambda die: (die.at != "aside", die.at != "discard"))
    dice = away if change > 0 else park.pool(player)[::-1]
    if len(dice) < abs(change):
        where = "away from" if change > 0 else "in"
        raise AgainstTheRules(f"Dice {where} {name}’s pool: only {len(dice)}.")
    for die in dice[: abs(change)]:
        die.at, die.holder, die.banked = "pool" if change > 0 else "aside", die.owner, False
    return {
        "what": f"{name}’s dice by {signed(change)}, to {len(park.pool(player))}",
        "change": f"{name}’s dice {signed(change)}",
    }
