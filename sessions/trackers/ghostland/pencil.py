"""The pencil: saying how something really stands."""

from typing import Literal

from sessions.engine import AgainstTheRules, Facts, Play, refuse_if
from sessions.engine.words import listed

from . import reasons
from .command import (
    AttractionNumber,
    ParkCommand,
    PlayerNumber,
    check_level,
    find_attraction,
    find_die,
    find_player,
)
from .faces import BOX_NAMES, Face
from .rounds import reveal_event
from .settings import GhostCard
from .state import EVENTS, HOUSE, Attraction, Park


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
            refuse_if(reasons.why_not_build(park, HOUSE))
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
            refuse_if(reasons.why_not_clear(park, 1))
        if self.level > len(park.events):
            reveal_event(park)
        park.events[self.level - 1].cleared = self.status == "cleared"


class CorrectPlayer(ParkCommand):
    """Put right where a player stands, or what they have done this round."""

    says = "{who} corrected {player}: {what}"
    label = "Correct {player}"

    player: PlayerNumber
    at: AttractionNumber | None = None
    activated: bool | None = None
    healed: bool | None = None
    passed: bool | None = None

    def act(self, park: Park, play: Play[Park]) -> Facts:
        player, news = find_player(park, self.player), []
        if self.at is not None:
            find_attraction(park, self.at)
            player.at = self.at
            news.append(f"at {park.place_name(self.at)}")
        if self.activated is not None:
            park.set_activated(self.player, self.activated)
            news.append("has activated" if self.activated else "has not activated")
        if self.healed is not None:
            player.healed = self.healed
            news.append("has healed" if self.healed else "may heal")
        if self.passed is not None:
            player.passed = self.passed
            news.append("has passed a die" if self.passed else "may pass a die")
        if not news:
            raise AgainstTheRules("Say what to correct: “at”, “activated”, “healed” or “passed”.")
        return {"player": player.name, "what": listed(news)}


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
