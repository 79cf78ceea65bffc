"""What a player does with their dice in an Activation."""

from typing import Annotated

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, NotFound, Play, Reader, msg, msg_in, refuse_if

from . import achievements
from .command import (
    AttractionNumber,
    DiceIds,
    ParkCommand,
    PlayerNumber,
    chosen_dice,
    find_attraction,
    find_player,
    log_line,
    take_turn,
)
from .faces import Face, fill, in_words
from .items import buy
from .paths import why_not_walk
from .state import Die, Park
from .targets import Kind, Target, targets
from .terms import place_facts, place_name

FINISHED = {
    "ghost": msg("{player} put {faces} on {target}: defeated"),
    "generator": msg("{player} put {faces} on {target}: built"),
    "event": msg("{player} put {faces} on {target}: cleared"),
    "item": msg("{player} put {faces} on {target}: bought"),
}
NO_SUCH_TARGET: dict[Kind, str] = {
    "ghost": msg("No such ghost is waiting for dice."),
    "generator": msg("No such generator is waiting for dice."),
    "event": msg("No such event is waiting for dice."),
    "item": msg("No such item is waiting for dice."),
}
OVERRULED = msg("The table overruled the app")

Anyway = Annotated[
    bool, Field(description="An ability or an item allows it, so the usual limits do not apply.")
]


def find_target(park: Park, kind: Kind, number: int) -> Target:
    if (target := targets(park).get(f"{kind}-{number}")) is None:
        raise NotFound(NO_SUCH_TARGET[kind])
    return target


def too_far(park: Park, index: int, target: Target) -> str:
    player = park.players[index]
    if target.attraction in (None, player.at):
        return ""
    place = place_name(park, target.number)
    return msg("{name} must move to {place}.", name=player.name, place=place)


def finish(park: Park, player: int, target: Target) -> None:
    match target.kind:
        case "ghost":
            achievements.defeat(park, target.number)
        case "generator":
            achievements.build(park, target.number)
        case "event":
            achievements.clear_event(park, target.number)
        case "item":
            buy(park, player, target.number)


class Place(ParkCommand):
    """Put dice on a ghost, generator, event or item. Filling its last box resolves it.

    Without `dice`, every die that matches an open box goes, but none to a swirl.
    """

    # Translators: Such as “Ana put 2 Hammers on the generator at Attraction 1”.
    says = msg("{player} put {faces} on {target}")
    label = msg("Dice on {target}")

    player: PlayerNumber
    on: Kind
    number: int
    dice: DiceIds = []

    def act(self, play: Play[Park], park: Park) -> Facts:
        player = take_turn(park, self.player)
        target = find_target(park, self.on, self.number)
        refuse_if(too_far(park, self.player, target) or target.closed(park))
        dice = chosen_dice(park, self.player, self.dice) or self._matching(park, target)
        boxes = target.open_boxes(park)
        for die in dice:
            if target.boxes and not fill(boxes, die.face):
                extra = in_words([die.face])
                raise AgainstTheRules(msg("There is no box for {faces} more.", faces=extra))
            die.at, die.banked = target.key, False
        finished = bool(target.boxes) and not boxes
        if finished:
            finish(park, self.player, target)
        play.result["finished"] = finished
        return {
            "player": player.name,
            "faces": [die.face for die in dice],
            "target": target.facts,
            "finished": finished,
        }

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        return log_line(facts, FINISHED[facts["target"]["kind"]] if facts["finished"] else cls.says)

    def _matching(self, park: Park, target: Target) -> list[Die]:
        boxes = target.open_boxes(park)
        own_boxes = [box for box in boxes if box != "any"]
        if dice := [die for die in park.pool(self.player) if fill(own_boxes, die.face)]:
            return dice
        if boxes and "any" not in boxes:
            raise AgainstTheRules(
                msg("No die in the pool fits: it needs {faces}.", faces=in_words(boxes))
            )
        raise AgainstTheRules(msg("Pick the dice to place first."))


class Move(ParkCommand):
    """Go to an adjacent attraction for a Tram or any two dice. Without `dice`, a Tram pays.

    With `anyway`, go to any attraction, in anyone's Activation, for just the `dice` given.
    """

    # Translators: {faces} are the dice that paid for the move, such as “1 Tram”.
    says = msg("{player} went to {place} for {faces}")
    # Translators: The player moves there.
    label = msg_in("ghostland", "{player} to {place}")

    player: PlayerNumber
    to: AttractionNumber
    dice: DiceIds = []
    anyway: Anyway = False

    def act(self, play: Play[Park], park: Park) -> Facts:
        find_attraction(park, self.to)
        player, place = take_turn(park, self.player, self.anyway), place_name(park, self.to)
        if player.at == self.to:
            raise AgainstTheRules(
                msg("{name} is already at {place}.", name=player.name, place=place)
            )
        fare = chosen_dice(park, self.player, self.dice)
        if not self.anyway:
            refuse_if(why_not_walk(park, player.at, self.to))
            fare = fare or [die for die in park.pool(self.player) if die.face == "tram"][:1]
            if len(fare) != 2 and [die.face for die in fare] != ["tram"]:
                raise AgainstTheRules(msg("A move costs one Tram, or any two dice that you pick."))
        player.at = self.to
        facts = {"player": player.name, "faces": discard(fare), "anyway": self.anyway}
        return facts | place_facts(park, self.to)

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        went = cls.says if facts["faces"] else msg("{player} went to {place} for no dice")
        return log_line(facts, went, *_overruled(facts))


class PassDie(ParkCommand):
    """Lend one die to a player at the same attraction, once in an Activation.

    With `anyway`, lend it to any player, in anyone's Activation, and keep the usual pass.
    """

    says = msg("{player} passed {faces} to {to}")
    label = msg_in("ghostland", "Pass to {to}")

    player: PlayerNumber
    to: PlayerNumber
    dice: DiceIds
    anyway: Anyway = False

    def act(self, play: Play[Park], park: Park) -> Facts:
        other, player = find_player(park, self.to), take_turn(park, self.player, self.anyway)
        if player.passed and not self.anyway:
            raise AgainstTheRules(
                msg("{name} has already passed a die this round.", name=player.name)
            )
        if other is player or (other.at != player.at and not self.anyway):
            raise AgainstTheRules(msg("A die is passed to another player at the same attraction."))
        dice = chosen_dice(park, self.player, self.dice)
        if len(dice) != 1:
            raise AgainstTheRules(msg("Pick exactly one die to pass."))
        dice[0].holder, dice[0].banked = self.to, False
        player.passed = player.passed or not self.anyway
        faces = [dice[0].face]
        return {"player": player.name, "to": other.name, "faces": faces, "anyway": self.anyway}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        return log_line(facts, cls.says, *_overruled(facts))


def _overruled(facts: Facts) -> list[str]:
    return [OVERRULED] if facts.get("anyway") else []


class Discard(ParkCommand):
    """Spend dice on something that the app does not know, such as a character's ability."""

    says = msg("{player} discarded {faces}")
    label = msg("{player}’s discard")

    player: PlayerNumber
    dice: DiceIds

    def act(self, play: Play[Park], park: Park) -> Facts:
        player = take_turn(park, self.player)
        if not self.dice:
            raise AgainstTheRules(msg("Pick the dice to discard first."))
        return {"player": player.name, "faces": discard(chosen_dice(park, self.player, self.dice))}


def discard(dice: list[Die]) -> list[Face | None]:
    for die in dice:
        die.at, die.banked = "discard", False
    return [die.face for die in dice]
