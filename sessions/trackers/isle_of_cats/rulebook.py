"""The rules as text, with the family cards and the first day's draw."""

from dataclasses import replace
from functools import cache

from sessions.engine import Rule, Rulebook, View, msg
from sessions.engine.rulebook import OFF, ON
from sessions.paths import FIXTURES

from .box import CARDS, Card
from .days import KITTENS_A_DAY, cats_for
from .state import FEWEST_PLAYERS, MOST_PLAYERS
from .terms import from_fixture


def rulebook_at(view: View | None) -> Rulebook:
    if view is None:
        return _rulebook()
    players = len(view["players"])
    return _rulebook().choosing(players=players, kittens=view["kittens"], beasts=view["beasts"])


@cache
def _rulebook() -> Rulebook:
    book = Rulebook.read(FIXTURES / "isle-of-cats" / "rules.json")
    cats = [
        Rule(
            msg("Draw {cats} cats for the first day.", cats=cats_for(players, kittens == ON)),
            when={"players": (str(players),), "kittens": (kittens,)},
        )
        for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        for kittens in (OFF, ON)
    ]
    kittens = Rule(
        msg("Draw {kittens} kittens, a pair for each side of their board.", kittens=KITTENS_A_DAY),
        when={"kittens": (ON,)},
    )
    return replace(book, more_steps=(*cats, kittens)).adding("cards", map(_entry, CARDS.values()))


def _entry(card: Card) -> Rule:
    # The text of a card that scores several times already says how much.
    points = msg("{points} points", points=card.points) if card.points > 2 else ""
    name = msg("Card {number}", number=card.number)
    return Rule(from_fixture(card.text), name=name, kind=points, words=card.words)
