"""The lists of named cards in the settings. A name matches whatever its case."""

from collections.abc import Iterable
from typing import TypeVar

from sessions.engine import AgainstTheRules, NotFound, msg, plural

from .settings import MOST_CARDS, Character, EventCard, GhostCard, ItemCard

Card = TypeVar("Card", GhostCard, ItemCard, EventCard, Character)


def recall(cards: Iterable[Card], name: str) -> Card | None:
    return next((card for card in cards if name and card.name.casefold() == name.casefold()), None)


def find_card(cards: Iterable[Card], name: str) -> Card:
    if (card := recall(cards, name)) is None:
        raise NotFound(msg("The app remembers no card of that name."))
    return card


def learn(cards: list[Card], card: Card) -> None:
    if known := recall(cards, card.name):
        cards[cards.index(known)] = card.model_copy()
    elif card.name:
        if len(cards) == MOST_CARDS:
            raise AgainstTheRules(
                plural(
                    "The app remembers {count} such card. Forget one first.",
                    "The app remembers {count} such cards. Forget one first.",
                    MOST_CARDS,
                )
            )
        cards.append(card.model_copy())


def forget(cards: list[Card], name: str) -> None:
    cards.remove(find_card(cards, name))
