"""What the templates need to show secret cards, and those that have been shown.

A card's values share a prefix: `card` is its number, `goal` says how its points are given,
`given` is what a player said, and `points` is what it counts for.
"""

from sessions.engine import View, msg
from sessions.engine.effects import Effect, effect, refusal

from .box import CARDS
from .cards import follows_pads
from .effects import PadEffects, points_given
from .hands import NOT_BEFORE_SCORING
from .result import CHART_LABELS
from .state import CARDS_KEPT
from .terms import from_fixture

# These cards count pieces that the pad does not list. Players type their points, or paint the boat.
BY_THE_PIECE = ("edge_colour", "edge_pairs", "treasures")
# Values of `card`, besides a card's number.
EMPTY, UNNAMED = -1, 0
# Values of `goal`, besides the points for meeting one.
ABSENT, WORKED_OUT, COUNTED = -2, -1, 0

TEXTS = {number: from_fixture(card.text) for number, card in CARDS.items()}
TEXTS[UNNAMED] = msg("Another card")


def _goal(number: int | None, is_painted: bool = False) -> int:
    if number is None:
        return COUNTED
    if is_painted or follows_pads(number):
        return WORKED_OUT
    return COUNTED if CARDS[number].counts in BY_THE_PIECE else CARDS[number].points


GOALS = sorted({_goal(number) for number in CARDS} - {WORKED_OUT, COUNTED})


def _card(name: str, **values: int | str) -> View:
    names = {f"{key}_as": f"{name}/{key}" for key in values}
    return values | names | {"texts": TEXTS, "goals": GOALS, "numbers": range(11)}


def hand_for(view: View, index: int) -> View | None:
    return next((hand for hand in view["hands"] if hand["player"] == index), None)


def hand_context(view: View, player: View | None) -> View:
    hand = player and hand_for(view, player["index"])
    if not player or not hand:
        return {"player": player}
    index, cards = player["index"], {card["slot"]: card for card in hand["cards"]}
    free = [slot for slot in range(CARDS_KEPT) if slot not in cards]
    # A card on the pad takes the place of a secret one.
    slots = [] if player["done"] else sorted([*cards, *free[len(player["pad"]["cards"]) :]])
    is_by_hand = hand["source"] == "pad" and "cards" in player["pad"]["overridden"]
    moves = {} if is_by_hand else {f"{index}/running": 1, f"{index}/running/cards": 1}
    return {
        "player": player,
        "hand": hand,
        "lines": {line: CHART_LABELS[line] for line in view["lines"]},
        "total_as": f"{index}/running",
        "cards_as": f"{index}/running/cards",
        "slots": [_slot(hand, slot, cards.get(slot), moves) for slot in slots],
        "shown": [(TEXTS[it["number"] or UNNAMED], it["points"]) for it in player["pad"]["cards"]],
    }


def _slot(hand: View, slot: int, card: View | None, moves: dict[str, int]) -> View:
    name, is_painted = f"{hand['player']}/secret/{slot}", hand["source"] == "boat"
    given = card["given"] if card else None

    def becomes(number: int, goal: int) -> list[Effect]:
        points = effect(f"{name}/points", moves=moves)
        return [
            effect(f"{name}/card", to=number),
            effect(f"{name}/goal", to=goal),
            effect(f"{name}/given", to=""),
            points | ({"unknown": True} if goal == WORKED_OUT else {"to": 0}),
        ]

    def choice(number: int | None) -> View:
        other = f"{hand['player']}/secret/{1 - slot}/card={number}"
        twice = [refusal(msg("That is your other card."), when=other)] if number else []
        does = [*twice, *becomes(number or UNNAMED, _goal(number, is_painted))]
        return {"number": number, "text": TEXTS[number or UNNAMED], "does": does}

    shown = _card(
        name,
        card=(card["number"] or UNNAMED) if card else EMPTY,
        goal=_goal(card["number"], is_painted and given is None) if card else ABSENT,
        given="" if given is None else given,
        points=card["points"] if card else 0,
    )
    panel, arguments = f"choose-{slot}", {"player": hand["player"], "slot": slot}
    return {
        "id": f"slot-{slot}",
        "panel": panel,
        "row": {
            "card": shown,
            "type": "score_secret_card",
            "arguments": arguments,
            "scores": points_given(name, moves),
        },
        "chooser": {
            "panel": panel,
            "arguments": arguments,
            "card": shown["card"],
            "card_as": shown["card_as"],
            "forgets": becomes(EMPTY, ABSENT),
            "choices": [choice(number) for number in (*CARDS, None)],
        },
    }


def pad_context(view: View, player: View, does: PadEffects) -> View:
    """For the pad of a table with secret cards."""
    index, hand = player["index"], hand_for(view, player["index"])
    too_early = NOT_BEFORE_SCORING if view["phase"] == "playing" else ""
    rows = [
        {
            "number": card["number"],
            "card": _card(
                name,
                card=card["number"] or UNNAMED,
                goal=_goal(card["number"]),
                given="" if place in player["unscored_cards"] else card["points"],
                points=card["points"],
            ),
            "type": "score_card",
            "arguments": {"player": index, "place": place},
            "scores": does.card_scored(name),
            "rubs_out": [effect(f"{name}/card", to=EMPTY), *does.card(-1, card["number"])],
        }
        for place, card in enumerate(player["pad"]["cards"])
        for name in [f"{index}/card/{place}"]
    ]
    return {
        "rows": rows,
        "hidden": player["hidden_cards"],
        "blank": {"": msg("points?")},
        "hidden_as": f"{index}/hidden",
        "shows": [refusal(too_early)] if too_early else does.cards_shown(),
        "why_not_show": too_early,
        "running": hand["score"]["total"] if hand and hand["cards"] else None,
    }
