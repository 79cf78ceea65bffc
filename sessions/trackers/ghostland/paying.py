"""Resolves a card in one step, with all the dice that it still needs from one player's pool."""

from collections import Counter
from typing import Literal

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Play, Reader, msg, refuse_if

from . import reasons
from .command import ParkCommand, PlayerNumber, find_player, log_line, need_dice_on, take_turn
from .faces import fill, in_words, still_open
from .spending import FINISHED, discard, find_target, finish, too_far
from .state import Die, Park
from .targets import Target
from .terms import place_name

ALREADY_FULL = msg("{player} resolved {target}, whose boxes were already full")


def payment(park: Park, player: int, target: Target) -> list[Die]:
    """Lent dice go first, since they cannot be banked. A swirl takes the commonest face left."""
    boxes = target.open_boxes(park)
    faces = [box for box in boxes if box != "any"]
    pool = [die for die in park.pool(player) if die.face]
    paid: list[Die] = []
    spare: list[Die] = []
    for die in sorted(pool, key=lambda die: die.owner == player):
        (paid if fill(faces, die.face) else spare).append(die)
    for _ in range(min(boxes.count("any"), len(spare))):
        counts = Counter(die.face for die in spare)
        faces_left = [counts[die.face] for die in spare]
        paid.append(spare.pop(faces_left.index(max(faces_left))))
    return paid


def why_nobody_pays(park: Park, target: Target) -> str:
    why_not = {
        "ghost": reasons.why_not_defeat,
        "generator": reasons.why_not_build,
        "event": reasons.why_not_clear,
    }
    if why := why_not[target.kind](park, target.number):
        return why
    return "" if target.boxes else msg("The app does not know which dice this card needs.")


def why_not_pay(park: Park, player: int, target: Target) -> str:
    if why := reasons.why_not_act(park, player) or too_far(park, player, target):
        return why
    name, paid = park.players[player].name, payment(park, player, target)
    if not (missing := still_open(target.open_boxes(park), (die.face for die in paid))):
        return ""
    if any(die.face is None for die in park.pool(player)):
        return msg("{name} must roll first.", name=name)
    return msg("{name} still needs {faces}.", name=name, faces=in_words(missing))


def only_payer(park: Park, target: Target) -> int:
    whys = [why_not_pay(park, player, target) for player in range(len(park.players))]
    if whys.count("") == 1:
        return whys.index("")
    if "" in whys:
        raise AgainstTheRules(msg("More than one player has the dice. Say who spends them."))
    if park.active is not None:
        raise AgainstTheRules(whys[park.active])
    near = [player for player in range(len(whys)) if not too_far(park, player, target)]
    if not near:
        raise AgainstTheRules(msg("Nobody is at {place}.", place=place_name(park, target.number)))
    raise AgainstTheRules(whys[min(near, key=lambda player: park.players[player].activated)])


class Resolve(ParkCommand):
    """With dice on, defeat a ghost, build a generator or clear an event, and spend its dice.

    One player fills every open box, or nothing happens. To pick the dice, use `place`. To spend
    none, use `defeat`, `build` or `clear_event`.
    """

    label = msg("Dice on {target}")

    on: Literal["ghost", "generator", "event"]
    number: int = Field(description="The attraction, or the event's level.")
    player: PlayerNumber | None = Field(None, description="Needed only if several could pay.")

    def act(self, play: Play[Park], park: Park) -> Facts:
        if self.player is not None:
            find_player(park, self.player)
        need_dice_on(park)
        target = find_target(park, self.on, self.number)
        refuse_if(why_nobody_pays(park, target))
        payer = only_payer(park, target) if self.player is None else self.player
        refuse_if(why_not_pay(park, payer, target))
        player = take_turn(park, payer)
        faces = discard(payment(park, payer, target))
        finish(park, payer, target)
        play.result.update(player=payer, faces=faces)
        return {"player": player.name, "faces": faces, "target": target.facts}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        spent = FINISHED[facts["target"]["kind"]]
        return log_line(facts, spent if facts["faces"] else ALREADY_FULL)
