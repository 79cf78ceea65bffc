"""Rolling, rerolling and banking."""

from typing import Annotated

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Play, refuse_if
from sessions.engine.words import count, listed

from .command import (
    DiceIds,
    ParkCommand,
    PlayerNumber,
    chosen_dice,
    find_player,
    need_dice_on,
)
from .faces import SIDES, Face, in_words
from .reasons import outside
from .state import MOST_DICE, Die, Park

RealFaces = Annotated[
    list[Face] | None,
    Field(
        max_length=MOST_DICE,
        description="What real dice show. Any left over wait for a `roll`. Without it, the app "
        "rolls.",
    ),
]


def throw(dice: list[Die], faces: list[Face] | None, play: Play[Park]) -> str:
    if faces is None:
        faces = [play.random.choice(SIDES) for _ in dice]
    if len(faces) > len(dice):
        raise AgainstTheRules(f"That is {len(faces)} faces for {count(len(dice), 'die', 'dice')}.")
    for index, die in enumerate(dice):
        die.face = faces[index] if index < len(faces) else None
    play.result["faces"] = faces
    return in_words(faces)


def rerollable(park: Park, player: int) -> list[Die]:
    """A banked die joins the pool only after the rolling."""
    return [die for die in park.pool(player) if not die.banked]


def why_not_reroll(park: Park, player: int) -> str:
    dice = rerollable(park, player)
    if why := outside(park, "rolling", "Dice are rerolled"):
        return why
    if any(die.face is None for die in dice):
        return "Roll all the dice first."
    return "A reroll takes one die to discard and at least one to roll." if len(dice) < 2 else ""


class Roll(ParkCommand):
    """Roll a player's unrolled dice, or everyone's."""

    says = "{players} rolled {faces}"
    label = "{players}’s roll"

    player: PlayerNumber | None = None
    faces: RealFaces = None

    def act(self, park: Park, play: Play[Park]) -> Facts:
        if self.player is not None:
            find_player(park, self.player)
        need_dice_on(park)
        # A table that hurried on to Activation can still catch up.
        if park.phase != "activation":
            refuse_if(outside(park, "rolling", "Dice are rolled"))
        if self.faces is not None and (self.player is None or not self.faces):
            raise AgainstTheRules("Real dice need a player and at least one face.")
        rollers = range(len(park.players)) if self.player is None else [self.player]
        dice = [die for player in rollers for die in park.pool(player) if die.face is None]
        if not dice:
            raise AgainstTheRules("Those dice are already rolled.")
        names = [park.players[holder].name for holder in sorted({die.holder for die in dice})]
        return {"players": listed(names), "faces": throw(dice, self.faces, play)}


class Reroll(ParkCommand):
    """Discard one die to reroll all the rest."""

    says = "{player} gave up a die to reroll{faces}"
    label = "{player}’s reroll"

    player: PlayerNumber
    faces: RealFaces = None

    def act(self, park: Park, play: Play[Park]) -> Facts:
        player = find_player(park, self.player)
        need_dice_on(park)
        refuse_if(why_not_reroll(park, self.player))
        *rest, discarded = rerollable(park, self.player)
        discarded.at = "discard"
        faces = throw(rest, self.faces, play)
        return {"player": player.name, "faces": faces and f": {faces}"}


class Bank(ParkCommand):
    """In Cleanup, keep one unused die's face for the next round, in place of any banked before."""

    says = "{player} banked {face}"
    label = "{player}’s bank"

    player: PlayerNumber
    dice: DiceIds

    def act(self, park: Park, play: Play[Park]) -> Facts:
        player = find_player(park, self.player)
        need_dice_on(park)
        refuse_if(outside(park, "cleanup", "A die is banked"))
        dice = chosen_dice(park, self.player, self.dice)
        if len(dice) != 1:
            raise AgainstTheRules("Pick exactly one die to bank.")
        if dice[0].owner != self.player:
            raise AgainstTheRules(f"That die goes back to {park.players[dice[0].owner].name}.")
        for die in park.dice:
            if die.owner == self.player:
                die.banked = die is dice[0]
        return {"player": player.name, "face": in_words([dice[0].face])}
