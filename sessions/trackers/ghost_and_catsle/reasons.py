"""Why the player on turn cannot do something. Commands refuse with it, and buttons say it."""

from typing import Literal

from .cards import Card
from .state import MOST_TIMERS, Castle, Role, subject, title, why_over

Action = Literal["move", "draw", "steal", "exchange", "card", "pick_up", "noise", "spend"]

GHOST_ACTIONS = ("move", "draw", "steal", "card", "spend")
CAT_ACTIONS = ("move", "draw", "exchange", "card", "pick_up", "spend")
HOMELESS_ACTIONS = ("move", "noise", "spend")

NOT_FOR_YOU = {
    "steal": "Only the Ghost steals.",
    "exchange": "Only Living Cats exchange cards.",
    "pick_up": "Only a Living Cat picks up a part.",
    "noise": "Inside the castle, noise takes a card.",
}


def why_not_act(castle: Castle, action: Action, target: Role | None = None) -> str | None:
    price = 0 if action in (castle.free_action, "card") else 1
    return (
        why_over(castle)
        or _why_not_theirs(castle, action)
        or _why_nothing_to_use(castle, action, target)
        or why_too_dear(castle, price)
    )


def why_not_play(castle: Castle, card: Card, cost: int | None) -> str | None:
    return (
        why_not_in_play(castle, card)
        or why_not_act(castle, "card")
        or why_too_dear(castle, cost or 0)
    )


def why_not_in_play(castle: Castle, card: Card) -> str | None:
    if 1 + len(castle.order) < card.least_players:
        return f"{card.name} is left out with fewer than {card.least_players} players."
    if card.does == "timer" and len(castle.timers) >= MOST_TIMERS:
        return "More timed cards are running than the deck holds."
    return None


def _why_not_theirs(castle: Castle, action: Action) -> str | None:
    if castle.homeless_turn:
        return None if action in HOMELESS_ACTIONS else "A homeless cat only moves or makes noise."
    allowed = GHOST_ACTIONS if castle.turn == "ghost" else CAT_ACTIONS
    return None if action in allowed else NOT_FOR_YOU[action]


def _why_nothing_to_use(castle: Castle, action: Action, target: Role | None) -> str | None:
    if action in ("card", "exchange") and not castle.player(castle.turn).hand:
        return f"{subject(castle.turn)} has no card. If that is wrong, correct the hand."
    if action == "pick_up" and not castle.dropped:
        return "No bagpipe part lies dropped."
    if action == "steal":
        return _why_no_partner(castle, target, least=2, need="A steal needs a hand of two or more")
    if action == "exchange":
        return _why_no_partner(castle, target, least=1, need="An exchange is one card for one")
    return None


def partners(castle: Castle, least: int) -> list[Role]:
    """The other cats inside that hold at least this many cards."""
    return [
        role for role in castle.inside if role != castle.turn and castle.cats[role].hand >= least
    ]


def _why_no_partner(castle: Castle, target: Role | None, least: int, need: str) -> str | None:
    if target is None:
        return None if partners(castle, least) else f"{need}, and no other cat inside has enough."
    if target == castle.turn or target not in castle.inside:
        return "Choose another cat that is inside the castle."
    if (hand := castle.player(target).hand) < least:
        return f"{need}, and {title(target)} holds {hand}."
    return None


def why_too_dear(castle: Castle, price: int) -> str | None:
    if not price or price <= castle.spendable:
        return None
    pool = ", counting the pool" if castle.turn in castle.inside else ""
    return f"That takes {price} AP, and {title(castle.turn)} has {castle.spendable} left{pool}."
