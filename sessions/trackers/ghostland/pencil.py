"""Corrections, and the effects of cards and characters that the app does not know."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from sessions.engine import AgainstTheRules, Facts, Play
from sessions.engine.words import listed, signed

from . import reasons
from .command import (
    AnyTimeCommand,
    AttractionNumber,
    ParkCommand,
    PlayerNumber,
    check_level,
    find_attraction,
    find_die,
    find_player,
    refuse_if,
)
from .faces import BOX_NAMES, Face
from .rounds import reveal_event
from .settings import GhostCard, Mode
from .state import EVENTS, HOUSE, LAST_ROUND, Attraction, Park

Change = Annotated[int, Field(ge=-1000, le=1000)]


class Adjust(AnyTimeCommand):
    """Change the park's health, which stops at 0 and 100, or the round's number."""

    says = "{who} corrected {what}"
    label = "{change}"

    health: Change | None = Field(None, description="A change, such as -5.")
    round: Change | None = Field(None, description="A change, such as 1.")

    @model_validator(mode="after")
    def _changes_one_thing(self) -> Self:
        if (self.health is None) == (self.round is None):
            raise ValueError("Give either “health” or “round”")
        return self

    def act(self, park: Park, play: Play[Park]) -> Facts:
        if self.health is not None:
            change = f"{signed(park.change_health(self.health))}%"
            play.depend_on("health", "rematches")
            return {"what": f"health by {change}, to {park.health}%", "change": f"Health {change}"}
        number = park.round + (self.round or 0)
        if not 1 <= number <= LAST_ROUND:
            raise AgainstTheRules(f"Rounds run from 1 to {LAST_ROUND}.")
        park.history = [*park.history, *[park.health] * number][: number - 1]
        return {"what": f"the round to {number}", "change": f"Round {number}"}


class CorrectAttraction(ParkCommand):
    """Say what an attraction really holds, in any phase."""

    says = "{who} corrected {place}: it holds {holds}"
    label = "Correct {place}"

    attraction: AttractionNumber
    holds: Literal["ghost", "generator", "nothing"]

    def act(self, park: Park, play: Play[Park]) -> Facts:
        was = find_attraction(park, self.attraction)
        place = park.place_name(self.attraction)
        holds = self.holds if self.holds == "nothing" else f"a {self.holds}"
        if self.holds == ("ghost" if was.ghost else "generator" if was.generator else "nothing"):
            raise AgainstTheRules(f"{place} already holds {holds}.")
        if self.holds == "generator" and self.attraction == HOUSE:
            refuse_if(reasons.cannot_build(park, HOUSE))
        refuse_if(reasons.rex_cannot_fall(park, self.attraction))
        rex_returns = self.attraction == HOUSE and park.rex == "beaten"
        ghost = park.rex_card() if rex_returns else GhostCard()
        park.attractions[self.attraction] = Attraction(
            ghost=ghost if self.holds == "ghost" else None, generator=self.holds == "generator"
        )
        park.discard_dice_on(f"ghost-{self.attraction}")
        park.discard_dice_on(f"generator-{self.attraction}")
        return {"place": place, "holds": holds}


class CorrectEvent(ParkCommand):
    """Say how an event really stands. Rex comes and goes with Event 3."""

    says = "{who} corrected Event {level}: it is {status}"
    label = "Correct Event {level}"

    level: int
    status: Literal["hidden", "open", "cleared"]

    def act(self, park: Park, play: Play[Park]) -> Facts:
        check_level(self.level)
        if self.status == "hidden":
            self._hide(park)
        else:
            self._show(park)
        if self.status != "open":
            park.discard_dice_on(f"event-{self.level}")
        return {"level": self.level, "status": self.status}

    def _hide(self, park: Park) -> None:
        if self.level != len(park.events):
            raise AgainstTheRules("Only the latest revealed event can be turned back over.")
        if self.level == EVENTS:
            park.attractions[HOUSE].ghost = None
            park.discard_dice_on(f"ghost-{HOUSE}")
        park.events.pop()

    def _show(self, park: Park) -> None:
        if self.level > len(park.events) + 1:
            raise AgainstTheRules(f"Event {len(park.events) + 1} is revealed first.")
        if self.level == 1 and self.status == "cleared":
            refuse_if(reasons.cannot_clear(park, 1))
        if self.level > len(park.events):
            reveal_event(park)
        park.events[self.level - 1].cleared = self.status == "cleared"


class CorrectPlayer(ParkCommand):
    """Put right where a player stands, what they have used, or how many dice they have."""

    says = "{who} corrected {player}: {what}"
    label = "Correct {player}"

    player: PlayerNumber
    at: AttractionNumber | None = None
    healed: bool | None = None
    passed: bool | None = None
    dice: Change | None = Field(None, description="A change. Dice are set aside, or taken back.")

    def act(self, park: Park, play: Play[Park]) -> Facts:
        player, news = find_player(park, self.player), []
        if self.at is not None:
            find_attraction(park, self.at)
            player.at = self.at
            news.append(f"at {park.place_name(self.at)}")
        if self.healed is not None:
            player.healed = self.healed
            news.append("has healed" if self.healed else "may heal")
        if self.passed is not None:
            player.passed = self.passed
            news.append("has passed a die" if self.passed else "may pass a die")
        if self.dice:
            self._change_dice(park, self.dice)
            news.append(f"dice {signed(self.dice)}, to {len(park.pool(self.player))}")
        if not news:
            raise AgainstTheRules("Say what to correct: “at”, “healed”, “passed” or “dice”.")
        return {"player": player.name, "what": listed(news)}

    def _change_dice(self, park: Park, change: int) -> None:
        away = [die for die in park.dice if die.owner == self.player and die.at != "pool"]
        away.sort(key=lambda die: (die.at != "aside", die.at != "discard"))
        dice = away if change > 0 else park.pool(self.player)[::-1]
        if len(dice) < abs(change):
            where = "away from" if change > 0 else "in"
            name = park.players[self.player].name
            raise AgainstTheRules(f"Dice {where} {name}’s pool: only {len(dice)}.")
        for die in dice[: abs(change)]:
            die.at, die.holder, die.banked = "pool" if change > 0 else "aside", die.owner, False


class CorrectDie(ParkCommand):
    """Turn a die to a face, or with no face take it back into its owner's pool."""

    says = "{who} {what}"
    label = "Correct a die"

    die: int
    face: Face | None = None

    def act(self, park: Park, play: Play[Park]) -> Facts:
        die = find_die(park, self.die)
        whose = f"a die of {park.players[die.owner].name}’s"
        if self.face:
            die.face = self.face
            return {"what": f"turned {whose} to {BOX_NAMES[self.face]}"}
        die.at, die.holder, die.banked = "pool", die.owner, False
        return {"what": f"put {whose} back in the pool"}


class Configure(AnyTimeCommand):
    """Change the mode, whether dice are followed, or how printed kills count."""

    says = "{who} set {what}"
    label = "Settings"

    mode: Mode | None = None
    dice: bool | None = None
    kills_add: bool | None = None

    def act(self, park: Park, play: Play[Park]) -> Facts:
        settings, news = park.settings, []
        if self.mode is not None:
            settings.mode = self.mode
            news.append(f"the mode to {self.mode.title()}")
        if self.dice is not None:
            settings.dice, park.active = self.dice, park.active if self.dice else None
            news.append("dice on" if self.dice else "dice off")
        if self.kills_add is not None:
            settings.kills_add = self.kills_add
            news.append(f"printed kills to {'add to' if self.kills_add else 'replace'} the usual")
        if not news:
            raise AgainstTheRules("Say what to set: “mode”, “dice” or “kills_add”.")
        return {"what": listed(news)}
