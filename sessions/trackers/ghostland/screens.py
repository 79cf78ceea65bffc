"""What the templates need beyond the view, worked out from the view alone."""

from collections import Counter
from collections.abc import Mapping
from urllib.parse import urlencode

from sessions.engine import View, msg, msg_in
from sessions.engine.parsing import parse

from . import effects
from .calculator import Odds, answer
from .faces import BOX_NAMES, FACES, STEPPERS, Needs, in_words, still_open
from .option_screens import Context
from .option_screens.cast import cast, character_of
from .option_screens.events import event_panels
from .option_screens.paths import neighbours, next_to
from .option_screens.paying import main_button, overruling, payments
from .settings import Site
from .state import EVENTS, FULL_HEALTH, HOUSE, MOST_DICE, REX
from .terms import MODE_NAMES, PHASE_NAMES

NAMES: Context = {
    "box_names": BOX_NAMES,
    "faces": {face: BOX_NAMES[face] for face in FACES},
    "steppers": STEPPERS,
}
# The marks on the health track, as an SVG path.
TICKS = "".join(f"M{health} 0v4" for health in range(5, FULL_HEALTH, 5))
TILE_CLASSES = {
    "rex": "tile rex-here",
    "ghost": "tile haunted",  # not translated
    "generator": "tile cleansed",  # not translated
    "nothing": "tile empty",  # not translated
}
DIE_PLACES = {
    # Translators: Where a die is: among those that a player can use.
    "pool": msg_in("ghostland", "pool"),
    # Translators: Where a die is: among those that are spent.
    "discard": msg_in("ghostland", "discard"),
    # Translators: Where a die is: set aside.
    "aside": msg_in("ghostland", "aside"),
}


def board(view: View) -> Context:
    forecast = view["forecast"]
    toll = forecast or view["last_cleanup"]
    kills = {line["attraction"]: line["percent"] for line in toll["lines"]}
    targets = {target["key"]: target for target in view.get("targets", [])}
    pawns = _pawns([player["name"] for player in view["players"]])
    # Unlike `safe`, this may be below 0. Otherwise any heal would seem to prevent a loss.
    leaves = view["health"] - (toll["total"] + toll["populate"]["total"] if forecast else 0)
    tiles = [
        {
            **attraction,
            "id": f"tile-{number}",
            "kills": kills.get(number),
            "holds": effects.site_of(attraction),
            "arts": _arts(attraction),
            "signs": _signs(attraction, toll),
            "value": f"site/{number}",
            "defeat": effects.defeat(view, attraction) + effects.spends(view),
            "build": effects.build(attraction) + effects.spends(view),
            "checked_defeat": main_button(view, "ghost", number),
            "checked_build": main_button(view, "generator", number),
            "next_to": next_to(view, number),
            "target": targets.get(f"ghost-{number}") or targets.get(f"generator-{number}"),
            "visitor_names": [it["name"] for it in view["players"] if it.get("at") == number],
            "visitors": [
                pawn
                for each, pawn in zip(view["players"], pawns, strict=True)
                if each.get("at") == number
            ],
        }
        for number, attraction in enumerate(view["attractions"])
    ]
    return {
        **NAMES,
        **cast(view),
        "event_panels": event_panels(view),
        "tiles": tiles,
        # Leaves out the health, so that the toll's panel is not sent again when only that changes.
        "toll": {name: value for name, value in toll.items() if name != "health_after"},
        "safe": forecast["health_after"] if forecast else view["health"],
        "ticks": TICKS,
        "phases": PHASE_NAMES,
        # Translators: Past tense: a heading, or a label before a percentage.
        "toll_words": {"cleanup": msg("Cleanup cost")},
        "no_kills": {0: msg("next phase")},
        "tile_classes": TILE_CLASSES,
        "populate": sum(map(effects.populate_kill, view["attractions"])),
        "leaves": leaves,
        "survives": int(leaves > 0),
        "barred": int(view["event_cards"][1]["status"] == "open"),
        "crew": [
            {
                **each,
                "heal": effects.heal(view, each),
                "healed_as": f"healed/{each['number']}",
                "board": character_of(view, each),
            }
            for each in view["players"]
        ],
        "heal_words": {0: "+5", 1: "✓"},
        "health_steps": {str(change): effects.health(change) for change in (-5, -1, 1, 5)},
        "clears": {level: effects.clear_event(level) + effects.spends(view) for level in (2, 3)},
        "checked_clears": {it: main_button(view, "event", it) for it in (2, 3)},
        "event_targets": {it: targets.get(f"event-{it}") for it in (2, 3)},
        "activates": [effects.IN_ACTIVATION, effects.DICE],
        "on_to_next": effects.next_phase(view),
        "onward": {now: PHASE_NAMES[then] for now, then in effects.FOLLOWING.items()},
        "modes": MODE_NAMES,
        "mode_name": MODE_NAMES[view["mode"]],
        "rex_name": REX,
        "die_places": DIE_PLACES | {key: target["name"] for key, target in targets.items()},
        "full": effects.PARK_IS_FULL if view["health"] == FULL_HEALTH else "",
        "anyone_unrolled": any(player.get("unrolled") for player in view["players"]),
    }


def _arts(attraction: View) -> dict[str, str]:
    """The picture for each thing that may stand there."""
    if attraction["number"] == HOUSE:
        return {"ghost": "ghost", "rex": "rex", "nothing": "house"}
    return {"ghost": "ghost", "generator": "generator", "nothing": "tent"}


def _signs(attraction: View, toll: View) -> dict[str, str]:
    name = (attraction["ghost"] or {}).get("name") or msg("A ghost")
    rex_is_due = attraction["number"] == HOUSE and EVENTS in toll.get("reveals", [])
    empty = msg("Rex is coming") if rex_is_due else msg("No ghost")
    return {
        "ghost": name,
        "rex": name,
        "generator": msg_in("ghostland", "Cleansed"),
        "nothing": empty,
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
    return {
        **board(view),
        "trays": trays,
        "no_faces": [],
        "payments": payments(view),
    }


def _tray(view: View, player: View) -> Context:
    """A player's dice panel."""
    here = [each for each in view["targets"] if each["attraction"] in (None, player["at"])]
    others = {
        it["number"]: it["name"] for it in view["attractions"] if it["number"] != player["at"]
    }
    return {
        "player": player,
        "title": msg_in("a heading", "{name}’s dice", name=player["name"]),
        "heal": effects.heal(view, player),
        "phase": view["phase"],
        "place": view["attractions"][player["at"]]["name"],
        "targets": [each for each in here if each["on"] != "item"],
        "offer": [each for each in here if each["on"] == "item"],
        "elsewhere": neighbours(view, player["at"]) if view.get("paths") else others,
        "lacks_paths": view["park_checks"] and not neighbours(view, player["at"]),
        "has_characters": view["characters_on"],
        "character": character_of(view, player),
        "overruling": overruling(view, player, others),
        "company": {
            each["number"]: each["name"]
            for each in view["players"]
            if each["at"] == player["at"] and each is not player
        },
        "advice": [] if player["why_not_reroll"] else _advice(view, player["pool"]),
    }


def _advice(view: View, pool: list[View]) -> list[Context]:
    """Whether to reroll, for each card whose boxes are known. A banked die is not rerolled."""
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
            alike = aims.setdefault(msg("A generator"), each["cost"]) == each["cost"]
            if not alike:
                aims[msg("The generator at {place}", place=each["name"])] = each["cost"]
    placed = {target["key"]: target["placed"] for target in view.get("targets", [])}
    for each in view["attractions"]:
        if ghost := each["ghost"]:
            name = msg(
                "{ghost} at {place}", ghost=ghost["name"] or msg("The ghost"), place=each["name"]
            )
            boxes = Needs(**ghost["needs"]).boxes
            aims[name] = still_open(boxes, placed.get(f"ghost-{each['number']}", []))
    for event in view["event_cards"][1:]:
        if event["status"] == "open":
            on_it = placed.get(f"event-{event['level']}", [])
            aims[msg("Event {level}", level=event["level"])] = still_open(event["boxes"], on_it)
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
