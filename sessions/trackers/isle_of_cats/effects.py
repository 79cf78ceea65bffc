"""The predicted effect of each tap on a pad, which a phone shows before the server answers.

A pad's values start with its player's index: `0/total`, `0/points/rats`, `0/count/rats`.
"""

from sessions.engine import View, msg
from sessions.engine.effects import Effect, effect, refusal, unknown

from .box import CARDS
from .cards import TOO_MANY_CARDS, follows_pads, show_cards_first
from .pad import UNSCORED
from .scoring import ON_THE_PAD, POINTS_EACH, family_points
from .state import CARDS_KEPT
from .terms import LINE_NAMES

BY_HAND = msg("This line is written in by hand. Tap its points.")


def _cards_that_follow(player: View) -> set[str]:
    """The `counts` of each of the player's cards whose points depend on the pads."""
    numbers = [card["number"] for card in player["pad"]["cards"]]
    return {CARDS[number].counts for number in numbers if number in CARDS} & ON_THE_PAD.keys()


def points_given(card: str, moves: dict[str, int]) -> list[Effect]:
    """For a tap whose `points` are what this card now scores."""
    return [
        effect(f"{card}/points", to=1, per="@points", moves=moves),
        effect(f"{card}/given", to=1, per="@points"),
    ]


class PadEffects:
    def __init__(self, view: View, player: View) -> None:
        self.lines, self.player, self.index = view["lines"], player, player["index"]
        self.total = f"{self.index}/total"
        self.own_cards = self.cards_unknown() if _cards_that_follow(player) else []
        self.rival_totals = unknown(
            *(
                f"{each['index']}/total"
                for each in view["players"]
                if each is not player and "largest_family" in _cards_that_follow(each)
            )
        )

    def points(self, line: str) -> str:
        return f"{self.index}/points/{line}"

    def by_hand(self, line: str) -> str:
        return f"{self.index}/by-hand/{line}"

    def is_open(self, line: str) -> Effect:
        return refusal(BY_HAND, when=self.by_hand(line))

    def cards_unknown(self) -> list[Effect]:
        return unknown(self.points("cards"), self.total)

    def _scores(self, line: str, **fields: object) -> Effect:
        return effect(self.points(line), moves={self.total: 1}, **fields)

    def family(self, size: int, change: int) -> list[Effect]:
        none = msg("No family of {size} is on the pad.", size=size)
        return [
            self.is_open("families"),
            effect(f"{self.index}/families/{size}", by=change, least=0, why=none),
            effect(f"{self.index}/families", by=change),
            self._scores("families", by=change * family_points(size)),
            *self.own_cards,
            *self.rival_totals,
        ]

    def larger_family(self) -> list[Effect]:
        return [self._scores("families", unknown=True), *self.own_cards, *self.rival_totals]

    def count(self, line: str, number: int, each: int) -> list[Effect]:
        moves = {self.points(line): each, self.total: each}
        counted = effect(f"{self.index}/count/{line}", to=number, over="over", moves=moves)
        return [self.is_open(line), counted, *self.own_cards]

    def card(self, change: int, number: int | None = None) -> list[Effect]:
        """The tap's `points` are the card's, unless those follow from the pads."""
        limit = {"most": CARDS_KEPT, "why": TOO_MANY_CARDS} if change > 0 else {}
        points = [self._scores("cards", by=change, per="@points")]
        return [
            self.is_open("cards"),
            effect(f"{self.index}/cards", by=change, **limit),
            *(self.cards_unknown() if follows_pads(number) else points),
        ]

    def card_scored(self, name: str) -> list[Effect]:
        moves = {self.points("cards"): 1, self.total: 1}
        return [self.is_open("cards"), *points_given(name, moves)]

    def cards_shown(self) -> list[Effect]:
        return [effect(f"{self.index}/hidden", to=0), *self.cards_unknown()]

    def written(self, line: str) -> list[Effect]:
        points = self._scores(line, to=1, per="@points")
        return [points, effect(self.by_hand(line), to=1), *self.own_cards]

    def worked_out(self, line: str) -> list[Effect]:
        points = self._scores(line, unknown=True)
        return [points, effect(self.by_hand(line), to=0), *self.own_cards]

    def from_the_boat(self) -> list[Effect]:
        counts = [f"{self.index}/count/{line}" for line in POINTS_EACH]
        return [*unknown(*map(self.points, self.lines), *counts, self.total), *self.rival_totals]

    def hand_in(self) -> list[Effect]:
        name = self.player["name"]
        counted = [
            refusal(
                # Translators: {lines} is such as “rats and rooms”. It may follow a colon.
                msg("Count {name}’s {lines} first, even if 0.", name=name, lines=LINE_NAMES[line]),
                when=f"{self.index}/count/{line}=",
                unless=self.by_hand(line),
            )
            for line in POINTS_EACH
            if line in self.lines
        ]
        cards = [
            refusal(UNSCORED, when=f"{self.index}/card/{at}/given=", unless=self.by_hand("cards"))
            for at in self.player["unscored_cards"]
        ]
        if self.player["hidden_cards"]:
            cards.append(refusal(show_cards_first(name), when=f"{self.index}/hidden"))
        once = msg("{name}’s pad is already handed in.", name=name)
        return [*counted, *cards, effect(f"{self.index}/done", by=1, most=1, why=once)]
