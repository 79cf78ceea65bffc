"""Why the player on turn cannot do something. Commands refuse with it, and buttons say it.

Every view asks for dozens of these reasons, so each message is a constant or is cached.
"""

from functools import cache, lru_cache
from typing import Literal

from sessions.engine import msg, plural

from .board.parts import can_pick_up
from .board.reasons import NO_PART, NO_VICTIM, why_not_here
from .board.scene import scene_of
from .cards import CARDS, Card
from .names import AT_START, MID_SENTENCE
from .state import MOST_TIMERS, Castle, Role, why_over

Action = Literal["move", "draw", "steal", "exchange", "card", "pick_up", "noise", "spend"]

GHOST_ACTIONS = ("move", "draw", "steal", "card", "spend")
CAT_ACTIONS = ("move", "draw", "exchange", "card", "pick_up", "spend")
HOMELESS_ACTIONS = ("move", "noise", "spend")
# The fewest cards that the other cat must hold.
PARTNERS_HAND = {"steal": 2, "exchange": 1}

NOT_FOR_YOU = {
    "steal": msg("Only the Ghost steals."),
    "exchange": msg("Only Living Cats exchange cards."),
    "pick_up": msg("Only a Living Cat picks up a part."),
    "noise": msg("Inside the castle, noise takes a card."),
}
NOT_WHILE_HOMELESS = msg("A homeless cat only moves or makes noise.")
NO_CARD = {
    role: msg("{player} has no card. If that is wrong, correct the hand.", player=name)
    for role, name in AT_START.items()
}
NO_PARTNER = {
    "steal": msg("A steal needs a hand of two or more, and no other cat inside has enough."),
    "exchange": msg("An exchange is one card for one, and no other cat inside has enough."),
}
NOT_A_PARTNER = msg("Choose another cat that is inside the castle.")
NOTHING_DROPPED = msg("No bagpipe part lies dropped.")
TOO_MANY_TIMERS = msg("More timed cards are running than the deck holds.")


def why_not_act(castle: Castle, action: Action, target: Role | None = None) -> str | None:
    price = 0 if action in (castle.free_action, "card") else 1
    return (
        why_over(castle)
        or _why_not_theirs(castle, action)
        or _why_nothing_to_use(castle, action, target)
        or why_too_costly(castle, price)
    )


def why_not_play(castle: Castle, card: Card, cost: int | None) -> str | None:
    scene = scene_of(castle)
    return (
        why_not_in_play(castle, card)
        or why_not_act(castle, "card")
        or (why_not_here(scene, card.slug) if scene else None)
        or why_too_costly(castle, cost or 0)
    )


def why_not_in_play(castle: Castle, card: Card) -> str | None:
    if 1 + len(castle.order) < card.least_players:
        return _too_few_players(card.slug)
    if card.does == "timer" and len(castle.timers) >= MOST_TIMERS:
        return TOO_MANY_TIMERS
    return None


@cache
def _too_few_players(slug: str) -> str:
    return plural(
        "{card} is left out with fewer than {count} player.",
        "{card} is left out with fewer than {count} players.",
        CARDS[slug].least_players,
        card=CARDS[slug].name,
    )


def _why_not_theirs(castle: Castle, action: Action) -> str | None:
    if castle.homeless_turn:
        return None if action in HOMELESS_ACTIONS else NOT_WHILE_HOMELESS
    allowed = GHOST_ACTIONS if castle.turn == "ghost" else CAT_ACTIONS
    return None if action in allowed else NOT_FOR_YOU[action]


def _why_nothing_to_use(castle: Castle, action: Action, target: Role | None) -> str | None:
    if action in ("card", "exchange") and not castle.player(castle.turn).hand:
        return NO_CARD[castle.turn]
    if action == "pick_up" and not castle.dropped:
        return NOTHING_DROPPED
    if action == "pick_up" and (scene := scene_of(castle)) and not can_pick_up(scene):
        return NO_PART
    if action == "steal" and scene_of(castle):
        victims = partners(castle, action)
        if not (target in victims if target else victims):
            return NO_VICTIM
    if action in PARTNERS_HAND:
        return _why_no_partner(castle, action, target)
    return None


def partners(castle: Castle, action: Action) -> list[Role]:
    """The other cats inside that hold enough cards for a steal or an exchange."""
    least, scene = PARTNERS_HAND[action], scene_of(castle)
    cats = scene.cats_in(scene.here) if scene and action == "steal" else castle.inside
    return [role for role in cats if role != castle.turn and castle.cats[role].hand >= least]


def _why_no_partner(castle: Castle, action: Action, target: Role | None) -> str | None:
    if target is None:
        return None if partners(castle, action) else NO_PARTNER[action]
    if target == castle.turn or target not in castle.inside:
        return NOT_A_PARTNER
    if (hand := castle.player(target).hand) < PARTNERS_HAND[action]:
        return _hand_too_small(action, target, hand)
    return None


@cache
def _hand_too_small(action: Action, role: Role, hand: int) -> str:
    cat = MID_SENTENCE[role]
    if action == "steal":
        return msg(
            "A steal needs a hand of two or more, and {cat} holds {hand}.", cat=cat, hand=hand
        )
    return msg("An exchange is one card for one, and {cat} holds {hand}.", cat=cat, hand=hand)


def why_too_costly(castle: Castle, price: int) -> str | None:
    if not price or price <= (left := castle.spendable):
        return None
    return _too_costly(price, castle.turn, left, castle.turn in castle.inside)


@lru_cache(maxsize=256)
def _too_costly(price: int, role: Role, left: int, has_pool: bool) -> str:
    player = MID_SENTENCE[role]
    if has_pool:
        return msg(
            "That takes {price} AP, and {player} has {left} left, counting the pool.",
            price=price,
            player=player,
            left=left,
        )
    return msg(
        "That takes {price} AP, and {player} has {left} left.",
        price=price,
        player=player,
        left=left,
    )
