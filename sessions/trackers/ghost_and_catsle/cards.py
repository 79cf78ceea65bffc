"""The glossary of action cards, and the costs that a table teaches."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, TypeAdapter

from companion.paths import FIXTURES
from sessions.engine import Model, NotFound, Slug

Side = Literal["ghost", "cats"]
SIDES: tuple[Side, ...] = ("ghost", "cats")

Cost = Annotated[int, Field(ge=0, le=99)]


class Card(Model):
    slug: Slug
    name: str
    text: str
    # Only the costs that the rulebook's example round gives away.
    cost: Cost | None = None
    # What it changes in the app. The other cards only move things on the board.
    does: (
        Literal[
            "cats_draw", "draw", "extra_point", "knock_over", "new_hands", "search", "skip", "timer"
        ]
        | None
    ) = None
    cards: int = 0
    least_players: int = 2


_GLOSSARY = (FIXTURES / "ghost-and-catsle" / "cards.json").read_bytes()
CARDS = {card.slug: card for card in TypeAdapter(list[Card]).validate_json(_GLOSSARY)}
UNNAMED = Card(slug="unnamed", name="a card", text="")


def card_named(slug: str) -> Card:
    if slug not in CARDS:
        raise NotFound(f"There is no card “{slug}”.")
    return CARDS[slug]


def _in_glossary(slug: str) -> str:
    if slug not in CARDS:
        raise ValueError(f"there is no card “{slug}”")
    return slug


CardSlug = Annotated[Slug, AfterValidator(_in_glossary)]


class Costs(Model):
    """What the table has read off its cards. A card has one cost for each side."""

    ghost: dict[CardSlug, Cost] = {}
    cats: dict[CardSlug, Cost] = {}

    def taught(self, side: Side) -> dict[str, int]:
        return self.ghost if side == "ghost" else self.cats

    def of(self, card: Card, side: Side) -> int | None:
        return self.taught(side).get(card.slug, card.cost)

    def learn(self, card: Card, side: Side, cost: int | None) -> None:
        if cost is None or cost == card.cost:
            self.taught(side).pop(card.slug, None)
        else:
            self.taught(side)[card.slug] = cost
