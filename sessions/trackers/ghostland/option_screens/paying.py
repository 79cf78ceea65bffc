"""The buttons and panels that spend a card's dice, or overrule the app and spend none."""

from sessions.engine import View
from sessions.trackers.ghostland import effects

from . import Context


def main_button(view: View, on: str, number: int) -> Context | None:
    """What Defeat, Build or Clear does with park checks on. It asks unless just one can pay.

    None stands for the plain command, which a ghost keeps while its dice are unknown.
    """
    if not view["park_checks"]:
        return None
    key = f"{on}-{number}"
    if on == "ghost" and not any(it["key"] == key and it["known"] for it in view["targets"]):
        return None
    payment = next((each for each in view["payments"] if each["key"] == key), None)
    if payment is None:
        # Only a waiting tap can bring this button into sight, so the server finds who pays.
        return {"sends": {"on": on, "number": number}}
    able = [each["player"] for each in payment["payers"] if not each["why_not"]]
    if len(able) != 1:
        return {"opens": f"pay-{key}"}
    return {"sends": {"on": on, "number": number, "player": able[0]}}


def _resolving(view: View, target: View) -> Context:
    attraction = {} if target["attraction"] is None else view["attractions"][target["attraction"]]
    return {
        "target": target,
        "does": effects.resolve(view, target),
        "place": attraction.get("name"),
        "ghost": attraction["ghost"]["name"] if target["on"] == "ghost" else "",
    }


def payments(view: View) -> list[Context]:
    """A panel for each known ghost, generator and event: who pays, or why nobody can."""
    targets = {target["key"]: target for target in view.get("targets", [])}
    return [
        {
            **_resolving(view, targets[each["key"]]),
            "why_not": each["why_not"],
            "payers": [
                payer | {"name": player["name"]}
                for payer, player in zip(each["payers"], view["players"], strict=True)
            ],
        }
        for each in view.get("payments", [])
        if targets[each["key"]]["known"] or targets[each["key"]]["on"] != "ghost"
    ]


def overruling(view: View, player: View, places: dict[int, str]) -> Context | None:
    """What a player's dice panel offers for an ability or an item that bends the rules."""
    if not (view["park_checks"] or view["characters_on"]):
        return None
    return {
        "places": places,
        "others": {it["number"]: it["name"] for it in view["players"] if it is not player},
        "targets": [
            _resolving(view, target)
            for target in view["targets"]
            if view["park_checks"] and target["on"] != "item"
        ],
    }
