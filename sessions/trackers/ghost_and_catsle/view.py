"""What every viewer sees. The app holds no secrets: hands and tokens are only counted."""

from .bagpipes import is_searching, why_not_deliver, why_not_find
from .board.reasons import why_not_here
from .board.scene import scene_of
from .board.view import map_of
from .cards import CARDS
from .reasons import why_not_act, why_not_in_play, why_too_costly
from .scolding import why_not_scold
from .state import Castle, CatRole
from .turns import turns_ahead
from .view_types import ActionReasons, CardView, CastleView, CatView, TimerView, TokensView


def view_of(castle: Castle) -> CastleView:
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
        "why_not": _reasons(castle),
        "turns_ahead": turns_ahead(castle),
        "winner": castle.winner,
        "map": map_of(castle),
    }


def _reasons(castle: Castle) -> ActionReasons:
    return {
        "move": why_not_act(castle, "move"),
        "draw": why_not_act(castle, "draw"),
        "steal": why_not_act(castle, "steal"),
        "exchange": why_not_act(castle, "exchange"),
        "card": why_not_act(castle, "card"),
        "pick_up": why_not_act(castle, "pick_up"),
        "noise": why_not_act(castle, "noise"),
        "spend": why_not_act(castle, "spend"),
        "find_bagpipe": why_not_find(castle, "bagpipe"),
        "find_other": why_not_find(castle, "other"),
        "deliver": why_not_deliver(castle),
    }


def _cat(castle: Castle, role: CatRole) -> CatView:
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


def _tokens(castle: Castle) -> TokensView:
    left = castle.tokens_left
    return {
        "left": left,
        "parts_hidden": castle.parts_hidden,
        "parts_held": castle.parts_held,
        "dropped": castle.dropped,
        "others_found": castle.others_found,
        "percent": round(100 * castle.parts_hidden / left) if left else 0,
    }


def _timers(castle: Castle) -> list[TimerView]:
    return [
        {
            "id": key,
            "card": timer.card,
            "by": timer.by,
            "turns_left": timer.turns_left,
            "tiles": list(timer.tiles),
        }
        for key, timer in sorted(castle.timers.items())
    ]


def _cards(castle: Castle) -> dict[str, CardView]:
    """Gives the same reasons as `why_not_play`, but checks what all cards share only once."""
    no_card, side, costs = why_not_act(castle, "card"), castle.side, castle.costs
    scene = scene_of(castle)
    cards: dict[str, CardView] = {}
    for card in CARDS.values():
        ghost, cats = costs.of(card, "ghost"), costs.of(card, "cats")
        cost = ghost if side == "ghost" else cats
        why_not = (
            why_not_in_play(castle, card)
            or no_card
            or (why_not_here(scene, card.slug) if scene else None)
            or why_too_costly(castle, cost or 0)
        )
        cards[card.slug] = {"ghost": ghost, "cats": cats, "why_not": why_not}
    return cards
