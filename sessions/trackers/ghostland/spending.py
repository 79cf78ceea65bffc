"""What a player does with their dice in an Activation."""

from sessions.engine import AgainstTheRules, Facts, NotFound, Play, refuse_if

from . import rules
from .command import (
    AttractionNumber,
    DiceIds,
    ParkCommand,
    PlayerNumber,
    chosen_dice,
    find_attraction,
    find_player,
    take_turn,
)
from .faces import fill, in_words
from .items import buy
from .state import Die, Park
from .targets import Kind, Target, targets

FINISHED = {"ghost": "defeated", "generator": "built", "event": "cleared", "item": "bought"}


class Place(ParkCommand):
    """Put dice on a ghost, generator, event or item. Filling its last box resolves it.

    Without `dice`, every die that matches an open box goes, but none to a swirl.
    """

    says = "{player} put {faces} on {target}{finished}"
    label = "Dice on {target}"

    player: PlayerNumber
    on: Kind
    number: int
    dice: DiceIds = []

    def act(self, park: Park, play: Play[Park]) -> Facts:
        player = take_turn(park, self.player)
        target = targets(park).get(f"{self.on}-{self.number}")
        if target is None:
            raise NotFound(f"No such {self.on} is waiting for dice.")
        if target.attraction not in (None, player.at):
            raise AgainstTheRules(f"{player.name} must move to {park.place_name(self.number)}.")
        refuse_if(target.closed(park))
        dice = chosen_dice(park, self.player, self.dice) or self._matching(park, target)
        boxes = target.open_boxes(park)
        for die in dice:
            if target.boxes and not fill(boxes, die.face):
                raise AgainstTheRules(f"There is no box for {in_words([die.face])} more.")
            die.at, die.banked = target.key, False
        finished = bool(target.boxes) and not boxes
        if finished:
            self._resolve(park, target)
        play.result["finished"] = finished
        return {
            "player": player.name,
            "faces": in_words(die.face for die in dice),
            "target": target.name,
            "finished": f": {FINISHED[target.kind]}" if finished else "",
        }

    def _matching(self, park: Park, target: Target) -> list[Die]:
        boxes = target.open_boxes(park)
        own_boxes = [box for box in boxes if box != "any"]
        if dice := [die for die in park.pool(self.player) if fill(own_boxes, die.face)]:
            return dice
        if boxes and "any" not in boxes:
            raise AgainstTheRules(f"No die in the pool fits: it needs {in_words(boxes)}.")
        raise AgainstTheRules("Pick the dice to place first.")

    def _resolve(self, park: Park, target: Target) -> None:
        match target.kind:
            case "ghost":
                rules.defeat(park, target.number)
            case "generator":
                rules.build(park, target.number)
            case "event":
                rules.clear_event(park, target.number)
            case "item":
                buy(park, self.player, target.number)


class Move(ParkCommand):
    """Go to an adjacent attraction for a Tram or any two dice. Without `dice`, a Tram pays."""

    says = "{player} went to {place} for {faces}"
    label = "{player} to {place}"

    player: PlayerNumber
    to: AttractionNumber
    dice: DiceIds = []

    def act(self, park: Park, play: Play[Park]) -> Facts:
        find_attraction(park, self.to)
        player, place = take_turn(park, self.player), park.place_name(self.to)
        if player.at == self.to:
            raise AgainstTheRules(f"{player.name} is already at {place}.")
        trams = [die for die in park.pool(self.player) if die.face == "tram"]
        fare = chosen_dice(park, self.player, self.dice) or trams[:1]
        if len(fare) != 2 and [die.face for die in fare] != ["tram"]:
            raise AgainstTheRules("A move costs one Tram, or any two dice that you pick.")
        player.at = self.to
        return {"player": player.name, "place": place, "faces": discard(fare)}


class PassDie(ParkCommand):
    """Lend one die to a player at the same attraction, once in an Activation."""

    says = "{player} passed {face} to {to}"
    label = "Pass to {to}"

    player: PlayerNumber
    to: PlayerNumber
    dice: DiceIds

    def act(self, park: Park, play: Play[Park]) -> Facts:
        other, player = find_player(park, self.to), take_turn(park, self.player)
        if player.passed:
            raise AgainstTheRules(f"{player.name} has already passed a die this round.")
        if other is player or other.at != player.at:
            raise AgainstTheRules("A die is passed to another player at the same attraction.")
        dice = chosen_dice(park, self.player, self.dice)
        if len(dice) != 1:
            raise AgainstTheRules("Pick exactly one die to pass.")
        dice[0].holder, dice[0].banked, player.passed = self.to, False, True
        return {"player": player.name, "to": other.name, "face": in_words([dice[0].face])}


class Discard(ParkCommand):
    """Spend dice on something that the app does not know, such as a character's ability."""

    says = "{player} discarded {faces}"
    label = "{player}’s discard"

    player: PlayerNumber
    dice: DiceIds

    def act(self, park: Park, play: Play[Park]) -> Facts:
        player = take_turn(park, self.player)
        if not self.dice:
            raise AgainstTheRules("Pick the dice to discard first.")
        return {"player": player.name, "faces": discard(chosen_dice(park, self.player, self.dice))}


def discard(dice: list[Die]) -> str:
    for die in dice:
        die.at, die.banked = "discard", False
    return in_words(die.face for die in dice)
