"""The base of Ghostland's commands, and look-ups that refuse a bad argument."""

from typing import Annotated

from pydantic import Field

from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    NotFound,
    Play,
    Reader,
    filled,
    msg,
    refuse_if,
    sentences,
)

from . import reasons
from .state import ATTRACTIONS, EVENTS, MOST_DICE, Attraction, Die, Park, Player
from .terms import with_nouns

AttractionNumber = Annotated[int, Field(description="0 is Garrote House, and 1 to 4 the others.")]
PlayerNumber = Annotated[int, Field(description="An index into the view's `players`.")]
DiceIds = Annotated[
    list[int], Field(max_length=MOST_DICE, description="Ids from the player's `pool`.")
]

GAME_OVER = {
    "won": msg("The game is won. Undo its last action to play on."),
    "lost": msg("The game is lost. Undo its last action to play on."),
}
ENDINGS = {None: None, "won": msg("The park is saved"), "lost": msg("The park is lost")}


class ParkCommand(Command[Park]):
    """Is refused once the game is over. The entry that ends the game says so."""

    def apply(self, play: Play[Park]) -> Facts:
        park = play.state
        if park.outcome:
            raise AgainstTheRules(GAME_OVER[park.outcome])
        was_beaten = park.rex == "beaten"
        facts = self.act(play, park)
        park.note_rex(was_beaten)
        return {**facts, "outcome": park.outcome}

    def act(self, play: Play[Park], park: Park) -> Facts:
        raise NotImplementedError

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        return with_ending(facts, super().sentence(with_nouns(facts), reader) or "")

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Park]) -> str:
        return super().undo_label(with_nouns(facts), reader)


def log_line(facts: Facts, *templates: str) -> str:
    """Fills each template from the facts, as `says` is filled, and adds any ending."""
    nouns = with_nouns(facts)
    return with_ending(facts, *(filled(template, nouns) for template in templates))


def with_ending(facts: Facts, *lines: str) -> str:
    return sentences(sentences(*lines), ENDINGS[facts["outcome"]])


class AnyTimeCommand(ParkCommand):
    """Means the same in every phase, so only a rematch makes it too late."""

    def moment(self) -> tuple[str, ...]:
        return ("rematches",)


def find_attraction(park: Park, index: int) -> Attraction:
    if index not in range(ATTRACTIONS):
        raise NotFound(msg("There is no such attraction: they run from 0, Garrote House, to 4."))
    return park.attractions[index]


def find_player(park: Park, index: int) -> Player:
    last = len(park.players) - 1
    if not 0 <= index <= last:
        raise NotFound(msg("There is no such player: they run from 0 to {last}.", last=last))
    return park.players[index]


def check_level(level: int) -> None:
    if level not in range(1, EVENTS + 1):
        raise NotFound(msg("There is no such event: the levels are 1, 2 and 3."))


def find_die(park: Park, die: int) -> Die:
    if die not in range(len(park.dice)):
        raise NotFound(msg("There is no such die."))
    return park.dice[die]


def chosen_dice(park: Park, player: int, ids: list[int]) -> list[Die]:
    dice = [find_die(park, die) for die in ids]
    if len(set(ids)) < len(ids):
        raise AgainstTheRules(msg("A die cannot be used twice."))
    if any(die.at != "pool" or die.holder != player for die in dice):
        name = park.players[player].name
        raise AgainstTheRules(msg("That die is not in {name}’s pool.", name=name))
    if any(die.face is None for die in dice):
        raise AgainstTheRules(msg("That die has not been rolled."))
    return dice


def need_dice_on(park: Park) -> None:
    if not park.settings.dice:
        raise AgainstTheRules(
            msg("This table does not follow dice and items. Switch dice on first.")
        )


def take_turn(park: Park, index: int, anyway: bool = False) -> Player:
    """A player's first action begins their Activation. One made `anyway` is outside the turns."""
    player = find_player(park, index)
    need_dice_on(park)
    if anyway:
        refuse_if(reasons.wrong_phase(park, "spend"))
    else:
        refuse_if(reasons.why_not_act(park, index))
        park.active = index
    return player
