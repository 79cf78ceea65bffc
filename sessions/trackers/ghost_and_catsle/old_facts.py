"""Version 0.1.0 stored English in its log facts. This turns it back into slugs and numbers."""

# Not translated: it reads what that version stored.

import re

from sessions.engine import Facts

_COUNTERS = {
    "AP": "ap",
    "pool": "pool",
    "round": "round",
    "dropped parts": "dropped",
    "other tokens found": "others_found",
    "hand": "hand",
    "turns to skip": "skips",
    "Home Points": "home_points",
    "bagpipe parts": "parts",
}


def upgrade_facts(type_name: str, old: Facts) -> Facts:
    match type_name:
        case "act":
            card = None if old["card"] in (None, "a card") else _card(old["card"])
            return old | {"card": card, "discards": [*map(_role, old["discards"])]}
        case "find":
            token = "bagpipe" if old["what"] == "a bagpipe part" else "other"
            return {"who": old["who"], "finder": _role(old["finder"]), "token": token}
        case "scold":
            return {key: value for key, value in old.items() if key != "name"}
        case "end_turn":
            return old | {
                "ender": _role(old["ender"]),
                "skipped": [*map(_role, old["skipped"])],
                "ended": [*map(_card, old["ended"])],
            }
        case "adjust":
            owner, _, name = old["name"].removeprefix("the ").rpartition("’s ")
            return _correction(old, _COUNTERS[name], _role(owner))
        case "adjust_timer":
            card = _card(old["name"].removeprefix("the turns left on "))
            return _correction(old, "turns_left", card)
        case "describe_card":
            cost = None if old["cost"] == "an unknown cost" else int(old["cost"].split()[0])
            return old | {"card": _card(old["card"]), "cost": cost, "side": _role(old["side"])}
        case "correct_turn":
            return {"who": old["who"], "player": _role(old["name"])}
    return old


def _role(name: str) -> str:
    return name.lower().removeprefix("the ")


def _card(name: str) -> str:
    """In that version, each card's slug was made from its name."""
    return "-".join(re.findall("[a-z]+", name.lower()))


def _correction(old: Facts, slug: str, owner: str) -> Facts:
    counter = {"slug": slug, "owner": owner, "before": old["before"], "after": old["after"]}
    return {"who": old["who"], "counters": [counter]}
