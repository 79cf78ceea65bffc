"""The view, arranged for the templates."""

from functools import cache, lru_cache
from typing import Any

from sessions.engine import View, msg, msg_in, plural

from . import effects
from .action_lines import FREE
from .cards import CARDS, SIDES, UNNAMED
from .corrections import TURN_LABELS
from .counters import COUNTER_LABELS
from .names import AT_START, MID_SENTENCE, ROLE_NAMES
from .prompts import prompt_of
from .scolding import SCOLD_LABELS

# A higher cost can be entered through the API.
COSTS_OFFERED = tuple(range(6))
# These cards have their own buttons on the main screen.
LASTING_CARDS = ("ambush-cat", "you-cat-not-pass", "deter-nyantention")
HEADINGS = {
    # Translators: A heading with room for about 14 letters.
    "ghost": msg("Ghost’s turn"),
    # Translators: A heading with room for about 14 letters.
    "bard": msg("Bard’s turn"),
    # Translators: A heading with room for about 14 letters.
    "druid": msg("Druid’s turn"),
    # Translators: A heading with room for about 14 letters.
    "knight": msg("Knight’s turn"),
}
STEAL_LABELS = {
    "bard": msg("Steal from the Bard"),
    "druid": msg("Steal from the Druid"),
    "knight": msg("Steal from the Knight"),
}
PART_PLACES = {
    "held": msg_in("where a bagpipe part is", "held"),
    "dropped": msg_in("where a bagpipe part is", "dropped"),
    "hidden": msg_in("where a bagpipe part is", "hidden"),
}
ONE_POINT = msg("{cost} AP", cost=1)
ACTION_LABELS = {
    # Translators: Move a pawn. About 9 letters fit.
    "move": msg_in("ghost-and-catsle", "Move"),
    "noise": msg_in("ghost-and-catsle", "Make noise"),
    # Translators: Draw a card. About 9 letters fit.
    "draw": msg_in("ghost-and-catsle", "Draw"),
    # Translators: Exchange a card. About 9 letters fit.
    "exchange": msg_in("ghost-and-catsle", "Exchange"),
    # Translators: Spend an action point. About 9 letters fit.
    "spend": msg_in("ghost-and-catsle", "Spend"),
}


def context_of(view: View) -> dict[str, Any]:
    players = [_player(view, role) for role in view["order"]]
    order, turns = tuple(view["order"]), effects.turn_values(view)
    cards = [
        card
        for slug in CARDS
        if len(players) >= CARDS[slug].least_players
        for card in _card_buttons(view, slug)
    ]
    tokens = view["tokens"]
    parts = {
        "held": tokens["parts_held"],
        "dropped": tokens["dropped"],
        "hidden": tokens["parts_hidden"],
    }
    return {
        "players": players,
        "on_turn": next(player for player in players if player["role"] == view["turn"]),
        "corrects": view["winner"] != "cats",
        "side": "ghost" if view["turn"] == "ghost" else "cats",
        "now": turns[0],
        "end_turn": effects.end_turn(view, turns),
        "acts": _actions(order),
        "headings": {role: HEADINGS[role] for role in order},
        "roles": {role: ROLE_NAMES[role] for role in order},
        "turn_labels": TURN_LABELS,
        "names": {each["role"]: each["name"] or "" for each in players},
        "dials": _dials(view),
        "turn_given": effects.correct_turn(order),
        "prompt": prompt_of(view),
        "part_counts": parts,
        "parts": [PART_PLACES[place] for place, number in parts.items() for _ in range(number)],
        "cards": cards,
        "has_blanks": any(card["cost"] is None for card in cards),
        "lasting": [
            card | _running(view, slug)
            for slug in LASTING_CARDS
            for card in cards
            if card["slug"] == slug
        ],
        "skip_cards": [card for card in cards if card["skips"]],
        "unpriced": _unpriced(order),
        "costs_offered": COSTS_OFFERED,
    }


def glossary_of(view: View) -> dict[str, Any]:
    entries = [
        {"card": card, "costs": [(side, view["cards"][slug][side]) for side in SIDES]}
        for slug, card in CARDS.items()
    ]
    return {"entries": entries, "costs_offered": COSTS_OFFERED}


def _player(view: View, role: str) -> View:
    counts = view["ghost"] if role == "ghost" else view["cats"][role]
    names = {"called": ROLE_NAMES[role], "title": AT_START[role], "subject": MID_SENTENCE[role]}
    player = {"role": role, **names, **counts}
    # `why_not` changes every turn. Leaving it out spares the counts' region a re-render.
    player["counts"] = {name: value for name, value in player.items() if name != "why_not"}
    numbers = ["hand", "skips"] if role == "ghost" else ["home_points", "hand", "parts", "skips"]
    if counts.get("homeless"):
        numbers = ["home_points", "skips"]
    player["dials"] = [_dial(number, counts[number], role) for number in numbers]
    if role != "ghost":
        player["scolded"] = int(bool(counts["why_not"]["scold"]) and not counts["homeless"])
        player |= {"scold": effects.scold(role), "steal": effects.steal(role)}
        player |= {"scold_label": SCOLD_LABELS[role], "steal_label": STEAL_LABELS[role]}
    return player


def _dials(view: View) -> list[View]:
    counts = view | view["tokens"]
    numbers = ("ap", "pool", "round", "dropped", "others_found")
    timers = [
        _dial(f"timer/{timer['id']}", timer["turns_left"])
        | {
            "id": timer["id"],
            "timer": timer["id"],
            "label": msg(
                "{name} ({player})", name=CARDS[timer["card"]].name, player=ROLE_NAMES[timer["by"]]
            ),
        }
        for timer in view["timers"]
    ]
    return [*(_dial(number, counts[number]) for number in numbers), *timers]


def _dial(number: str, value: int, role: str | None = None) -> View:
    return {
        "id": f"{role or 'table'}-{number}",
        "name": f"{role}/{number}" if role else number,
        "label": COUNTER_LABELS.get(number),
        "number": number,
        "role": role,
        "who": ROLE_NAMES[role] if role else "",
        "value": value,
        "less": effects.adjust(number, -1, role),
        "more": effects.adjust(number, +1, role),
    }


@cache
def _actions(order: tuple[str, ...]) -> View:
    return {
        action: {
            "does": does,
            "label": ACTION_LABELS.get(action),
            "price": {action: FREE},
            "look": {action: "free"},
            "one_point": ONE_POINT,
        }
        for action, does in effects.actions(order).items()
    }


@lru_cache(maxsize=1024)
def _played(slug: str, cost: int | None, order: tuple[str, ...]) -> list[View]:
    return effects.play_card(CARDS[slug], cost, order)


@cache
def _unpriced(order: tuple[str, ...]) -> list[View]:
    return [
        {"slug": slug, "name": card.name, "text": card.text, "does": _played(slug, None, order)}
        for slug, card in CARDS.items()
        if card.cost is None and card.does != "skip"
    ]


def _card_buttons(view: View, slug: str) -> list[View]:
    """One for each side where their costs differ, since a waiting End turn may change sides."""
    known = view["cards"][slug]
    own, other = SIDES if view["turn"] == "ghost" else SIDES[::-1]
    card = _card(view, slug, known[own])
    if known[own] == known[other]:
        return [card]
    later = _card(view, slug, known[other]) | {"id": f"{slug}-later", "why_not": None}
    on_turn = {"side_on_turn": own}
    return [card | on_turn | {"side": own}, later | on_turn | {"side": other}]


def _card(view: View, slug: str, cost: int | None) -> View:
    card, known, order = CARDS[slug], view["cards"][slug], tuple(view["order"])
    return {
        "id": slug,
        "slug": slug,
        "name": card.name,
        "text": card.text,
        "cost": cost,
        "does": _played(slug, cost, order),
        "needs": _needs(cost, order),
        "skips": card.does == "skip",
        "asks": cost is None or card.does == "skip",
        "why_not": known["why_not"],
    }


@lru_cache(maxsize=256)
def _needs(cost: int | None, order: tuple[str, ...]) -> list[View]:
    """For a button that only opens a panel: the effects that tell when to grey it out."""
    return effects.play_card(UNNAMED, cost or 0, order)


def _running(view: View, slug: str) -> View:
    if CARDS[slug].does == "skip":
        skips = sum(player["skips"] for player in (view["ghost"], *view["cats"].values()))
        # Translators: Turns that players have yet to miss.
        return {"running": plural("{count} skip due", "{count} skips due", skips) if skips else ""}
    left = sorted(timer["turns_left"] for timer in view["timers"] if timer["card"] == slug)
    return {"running": _countdown(left, view["timers_count"]) if left else ""}


def _countdown(left: list[int], timers_count: str) -> str:
    """One number for each running copy of a card: "1, 2 Ghost turns"."""
    turns, count = tuple(map(str, left)), sum(left)
    if timers_count == "ghost":
        # Translators: How long a card still lasts. {turns} is a number, or several: “1, 2”.
        return plural("{turns} Ghost turn", "{turns} Ghost turns", count, turns=turns)
    # Translators: How long a card still lasts. {turns} is a number, or several: “1, 2”.
    return plural("{turns} more turn", "{turns} more turns", count, turns=turns)
