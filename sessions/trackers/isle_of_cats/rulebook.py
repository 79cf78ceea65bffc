"""The rules as text, with the family cards and the first day's draw."""

from dataclasses import replace
from functools import cache

from sessions.engine import Rule, Rulebook, View, msg, plural
from sessions.engine.rulebook import OFF, ON
from sessions.paths import FIXTURES

from .box import CARDS, Card
from .days import KITTENS_A_DAY, cats_for
from .state import FEWEST_PLAYERS, MOST_PLAYERS
from .terms import from_fixture, in_points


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
            plural(
                "Draw {count} cat for the first day.",
                "Draw {count} cats for the first day.",
                cats_for(players, kittens == ON),
            ),
            when={"players": (str(players),), "kittens": (kittens,)},
        )
        for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        for kittens in (OFF, ON)
    ]
    kittens = Rule(
        plural(
            "Draw {count} kitten, a pair for each side of their board.",
            "Draw {count} kittens, a pair for each side of their board.",
            KITTENS_A_DAY,
        ),
        when={"kittens": (ON,)},
    )
    return replace(book, more_steps=(*cats, kittens)).adding("cards", map(_entry, CARDS.values()))


def _entry(card: Card) -> Rule:
    # The text of a card that scores several times already says how much.
    points = in_points(card.points) if card.points > 2 else ""
    name = msg("Card {number}", number=card.number)
    return Rule(from_fixture(card.text), name=name, kind=points, words=card.words)
