"""What every command in the park shares: it finds its subjects, and stops when the game does."""

from typing import Annotated

from pydantic import Field

from sessions.engine import AgainstTheRules, Command, Facts, NotFound, Play, Reader, refuse_if

from . import reasons
from .state import ATTRACTIONS, EVENTS, MOST_DICE, Attraction, Die, Park, Player

AttractionNumber = Annotated[int, Field(description="0 is Garrote House, and 1 to 4 the others.")]
PlayerNumber = Annotated[int, Field(description="An index into the view's `players`.")]
DiceIds = Annotated[
    list[int], Field(max_length=MOST_DICE, description="Ids from the player's `pool`.")
]

ENDINGS = {"won": "The park is saved", "lost": "The park is lost"}


class ParkCommand(Command[Park]):
    def apply(self, play: Play[Park]) -> Facts:
        if outcome := play.state.outcome:
            raise AgainstTheRules(f"The game is {outcome}. Undo its last action to play on.")
        facts = self.act(play.state, play)
        return {**facts, "outcome": play.state.outcome}

    def act(self, park: Park, play: Play[Park]) -> Facts:
        raise NotImplementedError

    @classmethod
    def words(cls, facts: Facts) -> str:
        return cls.says.format_map(facts)

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        words = cls.words(facts)
        return f"{words}. {ENDINGS[facts['outcome']]}" if facts["outcome"] else words


class AnyTimeCommand(ParkCommand):
    """Means the same in every phase, so only a rematch makes it too late."""

    def moment(self) -> tuple[str, ...]:
        return ("rematches",)


def find_attraction(park: Park, index: int) -> Attraction:
    if index not in range(ATTRACTIONS):
        raise NotFound("There is no such attraction: they run from 0, Garrote House, to 4.")
    return park.attractions[index]


def find_player(park: Park, index: int) -> Player:
    if index not in range(len(park.players)):
        raise NotFound(f"There is no such player: they run from 0 to {len(park.players) - 1}.")
    return park.players[index]


def check_level(level: int) -> None:
    if level not in range(1, EVENTS + 1):
        raise NotFound("There is no such event: the levels are 1, 2 and 3.")


def find_die(park: Park, die: int) -> Die:
    if die not in range(len(park.dice)):
        raise NotFound("There is no such die.")
    return park.dice[die]


def chosen_dice(park: Park, player: int, ids: list[int]) -> list[Die]:
    dice = [find_die(park, die) for die in ids]
    if len(set(ids)) < len(ids):
        raise AgainstTheRules("A die cannot be used twice.")
    if any(die.at != "pool" or die.holder != player for die in dice):
        raise AgainstTheRules(f"That die is not in {park.players[player].name}’s pool.")
    if any(die.face is None for die in dice):
        raise AgainstTheRules("That die has not been rolled.")
    return dice


def need_dice_on(park: Park) -> None:
    if not park.settings.dice:
        raise AgainstTheRules("This table does not follow dice and items. Switch dice on first.")


def take_turn(park: Park, index: int) -> Player:
    """A player's first action begins their Activation."""
    player = find_player(park, index)
    need_dice_on(park)
    refuse_if(reasons.why_not_act(park, index))
    park.active = index
    return player
