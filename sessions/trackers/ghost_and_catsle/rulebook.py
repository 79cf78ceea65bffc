"""The rules as text, with the glossary of cards."""

from functools import cache

from sessions.engine import Rule, Rulebook, View, msg
from sessions.paths import FIXTURES

from .cards import CARDS, Card

ANY_TWO_TURNS = Rule(msg("At this table, they last for any two turns."), ruling=True)


def rulebook_at(view: View | None) -> Rulebook:
    if view is None:
        return _rulebook()
    book = _rulebook().choosing(players=len(view["order"]))
    return book.adding("timed-cards", [ANY_TWO_TURNS]) if view["timers_count"] == "any" else book


@cache
def _rulebook() -> Rulebook:
    book = Rulebook.read(FIXTURES / "ghost-and-catsle" / "rules.json")
    return book.adding("cards", map(_entry, CARDS.values()))


def _entry(card: Card) -> Rule:
    cost = "" if card.cost is None else msg("{cost} AP", cost=card.cost)
    return Rule(card.text, name=card.name, kind=cost, words=card.words)
