"""A game's setup, with the cards and attractions that the players have described."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from sessions.engine import Model, Name, msg
from sessions.engine.data import Line, NameOrBlank

from .faces import Needs

MOST_CARDS = 200

Mode = Literal["normal", "hard", "impossible"]
When = Literal["populate", "cleanup"]
Percent = Annotated[int, Field(ge=0, le=100)]


class GhostCard(Model):
    name: NameOrBlank = ""
    kills: Percent | None = Field(default=None, description="The kill printed on the card, if any.")
    when: When = "cleanup"
    needs: Needs = Needs()


class ItemCard(Model):
    name: NameOrBlank = ""
    needs: Needs = Needs()
    single_use: bool = False
    any_phase: bool = Field(default=False, description="It works outside its owner's Activation.")


class EventCard(Model):
    name: Name
    level: Annotated[int, Field(ge=1, le=3)]
    needs: Needs = Needs()

    @model_validator(mode="after")
    def _event_1_adds_one_die(self) -> Self:
        if self.level == 1 and len(self.needs.boxes) != 1:
            raise ValueError(msg("Event 1 adds exactly one die to a generator"))
        return self


class Character(Model):
    name: Name
    ability: Line = ""


def _each_once(paths: list[list[int]]) -> list[list[int]]:
    if any(one == other for one, other in paths):
        raise ValueError(msg("a path joins two different attractions"))
    return [list(ends) for ends in sorted({tuple(sorted(ends)) for ends in paths})]


Ends = Annotated[list[Annotated[int, Field(ge=0, le=4)]], Field(min_length=2, max_length=2)]
Paths = Annotated[list[Ends], Field(max_length=20), AfterValidator(_each_once)]


class Site(Model):
    """What the board prints at an attraction."""

    name: NameOrBlank = ""
    cost: Needs = Needs(hammer=2, hand=1)


HARRY_WINSLOW = GhostCard(
    name="Harry Winslow",  # not translated
    kills=5,
    when="populate",
    needs=Needs(shock=2, suit=1),
)

# For a program that names nobody, since the start screen asks. Stored names are never translated.
_UNNAMED = ["Player 1", "Player 2"]  # not translated


class Settings(Model):
    players: list[Name] = Field(_UNNAMED, max_length=50, description="1 to 4.")
    mode: Mode = "normal"
    dice: bool = Field(default=False, description="Follow every die and item.")
    kills_add: bool = Field(
        default=False, description="A printed Cleanup kill adds to the usual one."
    )
    attractions: Annotated[list[Site], Field(min_length=4, max_length=4)] = [
        Site() for _ in range(4)
    ]
    ghosts: Annotated[list[GhostCard], Field(max_length=MOST_CARDS)] = [HARRY_WINSLOW]
    items: Annotated[list[ItemCard], Field(max_length=MOST_CARDS)] = []
    events: Annotated[list[EventCard], Field(max_length=MOST_CARDS)] = []
    characters: bool = Field(default=False, description="Each player has a character.")
    character_boards: Annotated[list[Character], Field(max_length=MOST_CARDS)] = []
    park_checks: bool = Field(
        default=False,
        description="With `dice`, a move must follow `paths`, and the buttons that defeat, build "
        "and clear spend dice.",
    )
    paths: Paths = Field([], description="The pairs of attractions that adjoin.")
