"""What the templates need for characters and park checks, worked out from the view alone."""

from itertools import combinations
from typing import Any

from sessions.engine import View, listed, msg

from . import effects
from .characters import CHARACTERS_IN_THE_BOX, already_plays

Context = dict[str, Any]

# Each path's line, in a 100 x 100 picture. The two long ones bend around Garrote House.
LINES = {
    (0, 1): "M50 50 17 12",
    (0, 2): "M50 50 83 12",
    (0, 3): "M50 50 17 88",
    (0, 4): "M50 50 83 88",
    (1, 2): "M17 12H83",
    (1, 3): "M10 12V88",
    (1, 4): "M17 12Q92 14 83 88",
    (2, 3): "M83 12Q8 14 17 88",
    (2, 4): "M90 12V88",
    (3, 4): "M17 88H83",
}


def character_of(view: View, player: View) -> View | None:
    known = view.get("known_characters", [])
    return next((each for each in known if each["player"] == player["number"]), None)


def cast(view: View) -> Context:
    if not view["characters_on"]:
        return {}
    names = [player["name"] for player in view["players"]]
    choices = {
        each["name"]: ""
        if (at := each["player"]) is None
        else already_plays(names[at], each["name"])
        for each in view["known_characters"]
    }
    return {
        "cast": [
            {"number": each["number"], "name": each["name"], "character": character_of(view, each)}
            for each in view["players"]
        ],
        "choices": choices,
        "boards_missing": max(CHARACTERS_IN_THE_BOX - len(choices), 0),
    }


def neighbours(view: View, attraction: int) -> dict[int, str]:
    return {
        each["number"]: each["name"]
        for each in view["attractions"]
        if sorted([attraction, each["number"]]) in view.get("paths", [])
    }


def next_to(view: View, attraction: int) -> str:
    names = neighbours(view, attraction).values()
    return msg("Next to {places}", places=listed(names)) if names else ""


def paths(view: View) -> Context:
    entered, places = view.get("paths", []), view["attractions"]
    pairs = [
        {
            "start": places[start],
            "end": places[end],
            "value": f"path/{start}/{end}",
            "adjoin": int([start, end] in entered),
            "other_way": [start, end] not in entered,
            "line": LINES[start, end],
        }
        for start, end in combinations(range(len(places)), 2)
    ]
    cut_off = [each["name"] for each in places if entered and not neighbours(view, each["number"])]
    warning = msg("No path leads to {places} yet.", places=listed(cut_off)) if cut_off else ""
    return {"pairs": pairs, "warning": warning}


def main_button(view: View, on: str, number: int) -> Context | None:
    """What Defeat, Build or Clear does with park checks on. It asks unless just one can pay."""
    if not view["park_checks"]:
        return None
    key = f"{on}-{number}"
    payment = next((each for each in view["payments"] if each["key"] == key), None)
    if payment is None:
        # Only a waiting tap can bring this button into sight, so the server finds who pays.
        return {"sends": {"on": on, "number": number}}
    able = [each["player"] for each in payment["payers"] if not each["why_not"]]
    if len(able) != 1:
        return {"opens": f"pay-{key}"}
    return {"sends": {"on": on, "number": number, "player": able[0]}}


def payments(view: View) -> list[Context]:
    """A panel for each ghost, generator and event: who pays, or why nobody can."""
    targets = {target["key"]: target for target in view.get("targets", [])}
    return [
        {
            "target": targets[each["key"]],
            "why_not": each["why_not"],
            "payers": [
                payer | {"name": player["name"]}
                for payer, player in zip(each["payers"], view["players"], strict=True)
            ],
            "does": effects.resolve(view, targets[each["key"]]),
        }
        for each in view.get("payments", [])
    ]


def overruling(view: View, player: View, places: dict[int, str]) -> Context | None:
    """What a player's dice panel offers for an ability or an item that bends the rules."""
    if not (view["park_checks"] or view["characters_on"]):
        return None
    return {
        "places": places,
        "others": {it["number"]: it["name"] for it in view["players"] if it is not player},
        "targets": [
            {"target": target, "does": effects.resolve(view, target)}
            for target in view["targets"]
            if view["park_checks"] and target["on"] != "item"
        ],
    }


def event_panels(view: View) -> dict[int, Context]:
    """By level. Events 2 and 3 have a panel only once the group has named a card of their deck."""
    decks = {
        event["level"]: {
            "event": event,
            "known": [card for card in view["known_events"] if card["level"] == event["level"]],
        }
        for event in view["event_cards"]
    }
    return {level: deck for level, deck in decks.items() if level == 1 or deck["known"]}
