"""What the templates need beyond the view, worked out from the view alone."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, get_args
from urllib.parse import urlencode

from sessions.engine import View
from sessions.engine.parsing import parse

from .calculator import Odds, answer
from .faces import BOX_NAMES, FACES, Needs, in_words, still_open
from .settings import Mode, Site
from .state import FULL_HEALTH, MOST_DICE, PHASES

Context = dict[str, Any]

NAMES: Context = {"box_names": BOX_NAMES, "faces": {face: BOX_NAMES[face] for face in FACES}}


def board(view: View) -> Context:
    forecast = view["forecast"]
    toll = forecast or view["last_cleanup"]
    kills = {line["attraction"]: line["percent"] for line in toll["lines"]}
    targets = {target["key"]: target for target in view.get("targets", [])}
    pawns = _pawns([player["name"] for player in view["players"]])
    tiles = [
        {
            **attraction,
            "kills": kills.get(number),
            "target": targets.get(f"ghost-{number}") or targets.get(f"generator-{number}"),
            "visitors": [
                {"name": each["name"], "pawn": pawn}
                for each, pawn in zip(view["players"], pawns, strict=True)
                if each.get("at") == number
            ],
        }
        for number, attraction in enumerate(view["attractions"])
    ]
    return {
        **NAMES,
        "tiles": tiles,
        "toll": toll,
        "safe": forecast["health_after"] if forecast else view["health"],
        "phases": PHASES,
        "modes": get_args(Mode),
        "next_phase": PHASES[(PHASES.index(view["phase"]) + 1) % len(PHASES)],
        "full": "The park is full." if view["health"] == FULL_HEALTH else "",
        "anyone_unrolled": any(player.get("unrolled") for player in view["players"]),
    }


def _pawns(names: list[str]) -> list[str]:
    """Two letters of each name, or one and the player's number where two would be alike."""
    short = [name[:2] for name in names]
    return [
        letters if short.count(letters) == 1 else f"{letters[0]}{number}"
        for number, letters in enumerate(short, 1)
    ]


def play(view: View) -> Context:
    trays = [_tray(view, player) for player in view["players"]] if view["dice_on"] else []
    return {**board(view), "trays": trays, "no_faces": []}


def _tray(view: View, player: View) -> Context:
    """A player's dice panel."""
    here = [each for each in view["targets"] if each["attraction"] in (None, player["at"])]
    return {
        "player": player,
        "phase": view["phase"],
        "place": view["attractions"][player["at"]]["name"],
        "targets": [each for each in here if each["on"] != "item"],
        "offer": [each for each in here if each["on"] == "item"],
        "elsewhere": {
            each["number"]: each["name"]
            for each in view["attractions"]
            if each["number"] != player["at"]
        },
        "company": {
            each["number"]: each["name"]
            for each in view["players"]
            if each["at"] == player["at"] and each is not player
        },
        "advice": [] if player["why_not_reroll"] else _advice(view, player["pool"]),
    }


def _advice(view: View, pool: list[View]) -> list[Context]:
    """Whether to reroll, for each thing that the table has described. A banked die stays put."""
    banked = [die["face"] for die in pool if die["banked"]]
    rolled = [die["face"] for die in pool if not die["banked"]]
    return [
        {"name": name, "needs": left, **answer(len(rolled), left, rolled)["reroll"]}
        for name, boxes in _aims(view).items()
        if (left := still_open(boxes, banked))
    ]


def _aims(view: View) -> dict[str, list[str]]:
    """The open boxes of each ghost, event and generator, where they are known."""
    aims: dict[str, list[str]] = {}
    for each in view["attractions"]:
        if each["site"] and not each["generator"]:
            alike = aims.setdefault("A generator", each["cost"]) == each["cost"]
            aims |= {} if alike else {f"The generator at {each['name']}": each["cost"]}
    placed = {target["key"]: target["placed"] for target in view.get("targets", [])}
    for each in view["attractions"]:
        if ghost := each["ghost"]:
            name = f"{ghost['name'] or 'The ghost'} at {each['name']}"
            boxes = Needs(**ghost["needs"]).boxes
            aims[name] = still_open(boxes, placed.get(f"ghost-{each['number']}", []))
    for event in view["event_cards"][1:]:
        if event["status"] == "open":
            on_it = placed.get(f"event-{event['level']}", [])
            aims[f"Event {event['level']}"] = still_open(event["boxes"], on_it)
    return {name: boxes for name, boxes in aims.items() if boxes}


def odds(view: View, query: Mapping[str, str]) -> Context:
    needs = {box: query[box] or 0 for box in BOX_NAMES if box in query} or Site().cost.model_dump()
    dice = query.get("dice") or max(view["players"][0]["dice"], 1)
    asked = parse(Odds, {"dice": dice, "needs": needs}, strict=False)
    boxes = asked.needs.boxes
    return {
        **NAMES,
        "dice": asked.dice,
        "most_dice": MOST_DICE,
        "needs": asked.needs.model_dump(),
        "wanted": in_words(boxes),
        "answer": answer(asked.dice, boxes) if boxes else None,
        "aims": {name: urlencode(Counter(aim)) for name, aim in _aims(view).items()},
    }
