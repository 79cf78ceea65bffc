"""The view, arranged for the templates."""

from typing import Any

from sessions.engine import View
from sessions.engine.words import count, listed

from .cards import CARDS, SIDES
from .state import FREE_ACTION, HAND_LIMIT, PARTS, subject, title

# A card that costs more can be taught through the API.
COSTS_OFFERED = tuple(range(6))
AT_HAND = ("ambush-cat", "you-cat-not-pass", "deter-nyantention")


def context_of(view: View) -> dict[str, Any]:
    players = [_player(view, role) for role in view["order"]]
    cards = {slug: _card(view, slug) for slug in CARDS if len(players) >= CARDS[slug].least_players}
    homeless = view["turn"] != "ghost" and view["cats"][view["turn"]]["homeless"]
    tokens = view["tokens"]
    return {
        "players": players,
        "on_turn": next(player for player in players if player["role"] == view["turn"]),
        "corrects": view["winner"] != "cats",
        "uses_pool": view["turn"] != "ghost" and not homeless,
        "prompt": _prompt(view, homeless),
        "parts": ["held"] * tokens["parts_held"]
        + ["dropped"] * tokens["dropped"]
        + ["hidden"] * tokens["parts_hidden"],
        "cards": list(cards.values()),
        "lasting": [cards[slug] | _running(view, slug) for slug in AT_HAND if slug in cards],
        "skip_card": next((card for card in cards.values() if card["skips"]), None),
        "timers": [timer | {"name": CARDS[timer["card"]].name} for timer in view["timers"]],
        "glossary": list(CARDS.values()),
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
    return {"role": role, "title": title(role), "on_turn": role == view["turn"], **counts}


def _card(view: View, slug: str) -> View:
    card, known = CARDS[slug], view["cards"][slug]
    cost = known["ghost" if view["turn"] == "ghost" else "cats"]
    return {
        "slug": slug,
        "name": card.name,
        "text": card.text,
        "cost": cost,
        "skips": card.does == "skip",
        "asks": cost is None or card.does == "skip",
        "why_not": known["why_not"],
    }


def _running(view: View, slug: str) -> View:
    if CARDS[slug].does == "skip":
        skips = sum(player["skips"] for player in (view["ghost"], *view["cats"].values()))
        return {"running": f"{count(skips, 'skip')} due" if skips else ""}
    left = sorted(timer["turns_left"] for timer in view["timers"] if timer["card"] == slug)
    turns = "Ghost turn" if view["timers_count"] == "ghost" else "more turn"
    plural = "" if left == [1] else "s"
    return {"running": f"{', '.join(map(str, left))} {turns}{plural}" if left else ""}


def _prompt(view: View, homeless: bool) -> View:
    """The one thing most worth saying now. An urgent one waits on the players."""
    card = CARDS.get(view["last_card"])
    if discards := view["discards"]:
        who = listed(title(role) for role in discards)
        cards = count(max(discards.values()), "card")
        each = " each" if len(discards) > 1 else ""
        return _urgent(f"T{who[1:]} must{each} discard {cards}, down to {HAND_LIMIT}.")
    if view["searching"]:
        return _urgent("Turn the token over. Is it a bagpipe part?")
    if card and card.does == "knock_over":
        return _urgent("Move the nearest human. If they find a cat there, tap its Scold.")
    if card and card.does in (None, "timer"):
        return _calm(card.text)
    if view["tokens"]["parts_held"] == PARTS:
        return _calm("All three parts! Bring every cat that holds one to the human bard.")
    if homeless:
        return _calm("Homeless: move along the outer wall, or make a noise to lure a human.")
    if view["free_action"]:
        return _calm(f"{subject(view['turn'])} can {FREE_ACTION[view['turn']]} once for free.")
    if view["why_not"]["spend"]:
        return _calm("No points left. Play a card that costs nothing, or end the turn.")
    if view["turn"] == "ghost":
        return _calm("Knock something over near a cat, and let it take the blame.")
    return _calm("Your own points go first, then the pool that all the cats share.")


def _urgent(text: str) -> View:
    return {"text": text, "urgent": True}


def _calm(text: str) -> View:
    return {"text": text, "urgent": False}
