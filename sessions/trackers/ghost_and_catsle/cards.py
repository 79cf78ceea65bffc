"""The glossary of action cards, and the costs that players have entered."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, TypeAdapter

from sessions.engine import Model, NotFound, Slug, msg
from sessions.engine.rulebook import Words
from sessions.paths import FIXTURES

Side = Literal["ghost", "cats"]
SIDES: tuple[Side, ...] = ("ghost", "cats")

Cost = Annotated[int, Field(ge=0, le=99)]


class Card(Model):
    slug: Slug
    name: Words
    text: Words
    # Everyday words that find it in the rules.
    words: Words = ""
    # Known only for the cards in the rulebook's example round.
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
_CARDS = TypeAdapter(list[Card]).validate_json(_GLOSSARY, context="ghost-and-catsle")
CARDS = {card.slug: card for card in _CARDS}
# Translators: Fills {card} in “{actor} played {card}”, when the card was not named.
UNNAMED = Card(slug="unnamed", name=msg("a card"), text="")


def card_named(slug: str) -> Card:
    if slug not in CARDS:
        raise NotFound(msg("There is no card “{slug}”.", slug=slug))
    return CARDS[slug]


def _in_glossary(slug: str) -> str:
    if slug not in CARDS:
        raise ValueError(msg("there is no card “{slug}”", slug=slug))
    return slug


CardSlug = Annotated[Slug, AfterValidator(_in_glossary)]


class Costs(Model):
    """The costs that players have entered. A card has one cost for each side."""

    ghost: dict[CardSlug, Cost] = {}
    cats: dict[CardSlug, Cost] = {}

    def entered(self, side: Side) -> dict[str, int]:
        return self.ghost if side == "ghost" else self.cats

    def of(self, card: Card, side: Side) -> int | None:
        return self.entered(side).get(card.slug, card.cost)

    def learn(self, card: Card, side: Side, cost: int | None) -> None:
        if cost is None or cost == card.cost:
            self.entered(side).pop(card.slug, None)
        else:
            self.entered(side)[card.slug] = cost
