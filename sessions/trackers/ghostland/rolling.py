"""Rolling, rerolling and banking."""

from typing import Annotated

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Play, Reader, msg, msg_in, plural, refuse_if

from .command import (
    DiceIds,
    ParkCommand,
    PlayerNumber,
    chosen_dice,
    find_player,
    log_line,
    need_dice_on,
)
from .faces import SIDES, Face
from .reasons import wrong_phase
from .state import MOST_DICE, Die, Park

RealFaces = Annotated[
    list[Face] | None,
    Field(
        max_length=MOST_DICE,
        description="What real dice show. Any left over wait for a `roll`. Without it, the app "
        "rolls.",
    ),
]


def throw(dice: list[Die], faces: list[Face] | None, play: Play[Park]) -> list[Face]:
    if faces is None:
        faces = [play.random.choice(SIDES) for _ in dice]
    if len(faces) > len(dice):
        raise AgainstTheRules(
            plural(
                "That is {faces} faces for {count} die.",
                "That is {faces} faces for {count} dice.",
                len(dice),
                faces=len(faces),
            )
        )
    for index, die in enumerate(dice):
        die.face = faces[index] if index < len(faces) else None
    play.result["faces"] = faces
    return faces


def rerollable(park: Park, player: int) -> list[Die]:
    """A banked die joins the pool only after the rolling."""
    return [die for die in park.pool(player) if not die.banked]


def why_not_reroll(park: Park, player: int) -> str:
    dice = rerollable(park, player)
    if why := wrong_phase(park, "reroll"):
        return why
    if any(die.face is None for die in dice):
        return msg("Roll all the dice first.")
    if len(dice) < 2:
        return msg("A reroll takes one die to discard and at least one to roll.")
    return ""


class Roll(ParkCommand):
    """Roll a player's unrolled dice, or everyone's."""

    says = msg("{players} rolled {faces}")
    label = msg("{players}’s roll")

    player: PlayerNumber | None = None
    faces: RealFaces = None

    def act(self, play: Play[Park], park: Park) -> Facts:
        if self.player is not None:
            find_player(park, self.player)
        need_dice_on(park)
        # Players who went on to Activation too early can still roll.
        if park.phase != "activation":
            refuse_if(wrong_phase(park, "roll"))
        if self.faces is not None and (self.player is None or not self.faces):
            raise AgainstTheRules(msg("Real dice need a player and at least one face."))
        rollers = range(len(park.players)) if self.player is None else [self.player]
        dice = [die for player in rollers for die in park.pool(player) if die.face is None]
        if not dice:
            raise AgainstTheRules(msg("Those dice are already rolled."))
        names = [park.players[holder].name for holder in sorted({die.holder for die in dice})]
        return {"players": names, "faces": throw(dice, self.faces, play)}


class Reroll(ParkCommand):
    """Discard one die to reroll all the rest."""

    label = msg("{player}’s reroll")

    player: PlayerNumber
    faces: RealFaces = None

    def act(self, play: Play[Park], park: Park) -> Facts:
        player = find_player(park, self.player)
        need_dice_on(park)
        refuse_if(why_not_reroll(park, self.player))
        *rest, discarded = rerollable(park, self.player)
        discarded.at = "discard"
        return {"player": player.name, "faces": throw(rest, self.faces, play)}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        if facts["faces"]:
            return log_line(facts, msg("{player} gave up a die to reroll: {faces}"))
        return log_line(facts, msg("{player} gave up a die to reroll"))


class Bank(ParkCommand):
    """In Cleanup, keep one unused die's face for the next round, in place of any banked before."""

    says = msg("{player} banked {faces}")
    # Translators: To bank is to keep a die for the next round.
    label = msg_in("ghostland", "{player}’s bank")

    player: PlayerNumber
    dice: DiceIds

    def act(self, play: Play[Park], park: Park) -> Facts:
        player = find_player(park, self.player)
        need_dice_on(park)
        refuse_if(wrong_phase(park, "bank"))
        dice = chosen_dice(park, self.player, self.dice)
        if len(dice) != 1:
            raise AgainstTheRules(msg("Pick exactly one die to bank."))
        if dice[0].owner != self.player:
            owner = park.players[dice[0].owner]
            raise AgainstTheRules(msg("That die goes back to {name}.", name=owner.name))
        for die in park.dice:
            if die.owner == self.player:
                die.banked = die is dice[0]
        return {"player": player.name, "faces": [dice[0].face]}
