"""A game's setup, with the cards and attractions that the players have described."""

from typing import Annotated, Literal

from pydantic import Field

from sessions.engine import Model, Name
from sessions.engine.data import NameOrBlank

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


class Site(Model):
    """What the board prints at an attraction."""

    name: NameOrBlank = ""
    cost: Needs = Needs(hammer=2, hand=1)


HARRY_WINSLOW = GhostCard(
    name="Harry Winslow", kills=5, when="populate", needs=Needs(shock=2, suit=1)
)


class Settings(Model):
    players: list[Name] = Field(["Player 1", "Player 2"], max_length=50, description="1 to 4.")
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
