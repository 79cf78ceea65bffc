"""What every viewer sees. The app holds no secrets: hands and tokens are only counted."""

from typing import get_args

from sessions.engine import View

from .bagpipes import is_searching, why_not_deliver, why_not_find
from .cards import CARDS, SIDES
from .reasons import Action, why_not_act, why_not_in_play, why_too_dear
from .scolding import why_not_scold
from .state import Castle, CatRole


def view_of(castle: Castle) -> View:
    discards = castle.reminder.discards
    return {
        "round": castle.round,
        "turn": castle.turn,
        "order": castle.roles,
        "ap": castle.ap,
        "pool": castle.pool,
        "pool_size": len(castle.inside),
        "free_action": castle.free_action,
        "ghost": {
            "name": castle.ghost.name,
            "hand": castle.ghost.hand,
            "skips": castle.ghost.skips,
        },
        "cats": {role: _cat(castle, role) for role in castle.order},
        "tokens": _tokens(castle),
        "timers": _timers(castle),
        "timers_count": castle.timers_count,
        "last_card": castle.reminder.card,
        "searching": is_searching(castle),
        "discards": {role: discards[role] for role in castle.roles if role in discards},
        "cards": _cards(castle),
        "why_not": {
            **{action: why_not_act(castle, action) for action in get_args(Action)},
            "find_bagpipe": why_not_find(castle, "bagpipe"),
            "find_other": why_not_find(castle, "other"),
            "deliver": why_not_deliver(castle),
        },
        "winner": castle.winner,
    }


def _cat(castle: Castle, role: CatRole) -> View:
    cat = castle.cats[role]
    return {
        "name": cat.name,
        "home_points": cat.home_points,
        "homeless": cat.homeless,
        "hand": cat.hand,
        "parts": cat.parts,
        "skips": cat.skips,
        "why_not": {
            "scold": why_not_scold(castle, role),
            "steal": why_not_act(castle, "steal", role),
        },
    }


def _tokens(castle: Castle) -> View:
    left = castle.tokens_left
    return {
        "left": left,
        "parts_hidden": castle.parts_hidden,
        "parts_held": castle.parts_held,
        "dropped": castle.dropped,
        "others_found": castle.others_found,
        "percent": round(100 * castle.parts_hidden / left) if left else 0,
    }


def _timers(castle: Castle) -> list[View]:
    return [
        {"id": key, "card": timer.card, "by": timer.by, "turns_left": timer.turns_left}
        for key, timer in sorted(castle.timers.items())
    ]


def _cards(castle: Castle) -> View:
    """`why_not_play` for each, with what they have in common worked out once."""
    no_card, side, cards = why_not_act(castle, "card"), castle.side, {}
    for card in CARDS.values():
        costs: View = {each: castle.costs.of(card, each) for each in SIDES}
        why_not = why_not_in_play(castle, card) or no_card or why_too_dear(castle, costs[side] or 0)
        cards[card.slug] = {**costs, "why_not": why_not}
    return cards
