"""Corrections that make the tracker match the real board."""

from typing import Literal

from sessions.engine import AgainstTheRules, Facts, Play, Reader, filled, msg, refuse_if

from . import reasons
from .command import (
    AttractionNumber,
    ParkCommand,
    PlayerNumber,
    check_level,
    find_attraction,
    find_die,
    find_player,
    log_line,
)
from .faces import BOX_NAMES, Face
from .rounds import reveal_event
from .settings import GhostCard
from .state import EVENTS, HOUSE, Attraction, Park
from .terms import place_facts, place_name

NOW_HOLDS = {
    "ghost": msg("{who} corrected {place}: it holds a ghost"),
    "generator": msg("{who} corrected {place}: it holds a generator"),
    "nothing": msg("{who} corrected {place}: it holds nothing"),
}
ALREADY_HOLDS = {
    "ghost": msg("{place} already holds a ghost."),
    "generator": msg("{place} already holds a generator."),
    "nothing": msg("{place} already holds nothing."),
}
EVENT_STATUSES = {
    "hidden": msg("{who} corrected Event {level}: it is hidden"),
    "open": msg("{who} corrected Event {level}: it is open"),
    "cleared": msg("{who} corrected Event {level}: it is cleared"),
}
PLAYER_FLAGS = {
    "activated": {
        True: msg("{who} corrected {player}: has activated"),
        False: msg("{who} corrected {player}: has not activated"),
    },
    "healed": {
        True: msg("{who} corrected {player}: has healed"),
        False: msg("{who} corrected {player}: may heal"),
    },
    "passed": {
        True: msg("{who} corrected {player}: has passed a die"),
        False: msg("{who} corrected {player}: may pass a die"),
    },
}


class CorrectAttraction(ParkCommand):
    """Say what an attraction really holds, in any phase."""

    label = msg("Correct {place}")

    attraction: AttractionNumber
    holds: Literal["ghost", "generator", "nothing"]

    def act(self, play: Play[Park], park: Park) -> Facts:
        was = find_attraction(park, self.attraction)
        if self.holds == ("ghost" if was.ghost else "generator" if was.generator else "nothing"):
            place = place_name(park, self.attraction)
            raise AgainstTheRules(filled(ALREADY_HOLDS[self.holds], {"place": place}))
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
        return {**place_facts(park, self.attraction), "holds": self.holds}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        return log_line(facts, NOW_HOLDS[facts["holds"]])


class CorrectEvent(ParkCommand):
    """Say how an event really stands. Rex comes and goes with Event 3."""

    label = msg("Correct Event {level}")

    level: int
    status: Literal["hidden", "open", "cleared"]

    def act(self, play: Play[Park], park: Park) -> Facts:
        check_level(self.level)
        if self.status == "hidden":
            self._hide(park)
        else:
            self._show(park)
        if self.status != "open":
            park.discard_dice_on(f"event-{self.level}")
        return {"level": self.level, "status": self.status}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        return log_line(facts, EVENT_STATUSES[facts["status"]])

    def _hide(self, park: Park) -> None:
        if self.level != len(park.events):
            raise AgainstTheRules(msg("Only the latest revealed event can be turned back over."))
        if self.level == EVENTS:
            park.attractions[HOUSE].ghost = None
            park.discard_dice_on(f"ghost-{HOUSE}")
        park.events.pop()

    def _show(self, park: Park) -> None:
        if self.level > len(park.events) + 1:
            raise AgainstTheRules(
                msg("Event {level} is revealed first.", level=len(park.events) + 1)
            )
        if self.level == 1 and self.status == "cleared":
            refuse_if(reasons.why_not_clear(park, 1))
        if self.level > len(park.events):
            reveal_event(park)
        park.events[self.level - 1].cleared = self.status == "cleared"


class CorrectPlayer(ParkCommand):
    """Put right where a player stands, or what they have done this round."""

    label = msg("Correct {player}")

    player: PlayerNumber
    at: AttractionNumber | None = None
    activated: bool | None = None
    healed: bool | None = None
    passed: bool | None = None

    def act(self, play: Play[Park], park: Park) -> Facts:
        player = find_player(park, self.player)
        changes = self.model_dump(include=set(PLAYER_FLAGS), exclude_none=True)
        if self.at is not None:
            find_attraction(park, self.at)
            player.at = self.at
            changes |= place_facts(park, self.at)
        if self.activated is not None:
            park.set_activated(self.player, self.activated)
        if self.healed is not None:
            player.healed = self.healed
        if self.passed is not None:
            player.passed = self.passed
        if not changes:
            raise AgainstTheRules(
                msg("Say what to correct: “at”, “activated”, “healed” or “passed”.")
            )
        return {"player": player.name, **changes}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        moved = [msg("{who} corrected {player}: at {place}")] if "place" in facts else []
        flags = [lines[facts[name]] for name, lines in PLAYER_FLAGS.items() if name in facts]
        return log_line(facts, *moved, *flags)


class CorrectDie(ParkCommand):
    """Turn a die to a face, or with no face take it back into its owner's pool."""

    label = msg("Correct a die")

    die: int
    face: Face | None = None

    def act(self, play: Play[Park], park: Park) -> Facts:
        die = find_die(park, self.die)
        if self.face:
            die.face = self.face
        else:
            die.at, die.holder, die.banked = "pool", die.owner, False
        return {"player": park.players[die.owner].name, "face": self.face}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        if facts["face"] is None:
            return log_line(facts, msg("{who} put a die of {player}’s back in the pool"))
        named = facts | {"face": BOX_NAMES[facts["face"]]}
        return log_line(named, msg("{who} turned a die of {player}’s to {face}"))
