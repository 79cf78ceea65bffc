"""What the templates need beside the view."""

from typing import Any

from sessions.engine import View, msg
from sessions.engine.effects import Effect, effect

from .scoring import Adjust
from .sides import TEAM_NAMES

ROWS_ON_DISPLAY = 5
# A counter whose range is wider than the first number also gets buttons for the second.
LEAPS = ((1000, 100), (100, 10), (15, 5))


def context_of(view: View) -> dict[str, Any]:
    sides = [_side(view, index) for index in range(len(view["sides"]))]
    counters = [_counter(view, index) for index in range(len(view["counters"]))]
    players = [
        {
            **player,
            "key": f"total/{player['index']}",
            "team": view["sides"][player["side"]]["team"],
            "counters": [
                it["holders"][player["index"]] for it in counters if it["per"] == "player"
            ],
        }
        for player in view["players"]
    ]
    rows = [{**row, "number": number} for number, row in enumerate(view["rows"], 1)]
    written = [row for row in rows if any(points is not None for points in row["points"])]
    return {
        "players": players,
        "ranking": sorted(players, key=lambda player: (player["rank"], player["side"])),
        "sides": sides,
        "has_shared_totals": len(sides) < len(players) or any(side["team"] for side in sides),
        "tied": [side for side in sides if side["is_tied_first"]],
        "is_tie_broken": any(it["is_tied_first"] and not it["has_won"] for it in sides),
        "counters": counters,
        "table_counters": [it["holders"][0] for it in counters if it["per"] == "table"],
        "latest_rows": written[-ROWS_ON_DISPLAY:],
        # For static/score-pad/cells.js.
        "cells": {
            "game": view["rematches"],
            "points": [row["points"] for row in rows],
            "rowNames": [row["name"] for row in rows if row["name"]],
            "mostRows": view["most_rows"],
            "names": [player["name"] for player in players],
            "sides": [player["side"] for player in players],
        },
    }


def _side(view: View, index: int) -> dict[str, Any]:
    side = view["sides"][index]
    first = view["players"][side["players"][0]]
    name = msg("Together") if view["wins"] == "together" else first["name"]
    return {
        **side,
        "index": index,
        "key": f"side/{index}",
        "name": TEAM_NAMES.get(side["team"], name),
        "has_won": first["index"] in view["winners"],
    }


def _counter(view: View, index: int) -> dict[str, Any]:
    counter = view["counters"][index]
    span = counter["most"] - counter["least"]
    leap = next(([by] for wider, by in LEAPS if span > wider), [])
    table: View = {"index": None, "name": ""}
    owners = view["players"] if counter["per"] == "player" else [table]
    holders = [
        {
            "key": f"counter/{index}/{place}",
            "id": f"counter-{index}-{place}",
            "index": index,
            "name": counter["name"],
            "player": owner["index"],
            "owner": owner["name"],
            "full_name": Adjust.counter_name(counter["name"], owner["name"]),
            "value": value,
        }
        for place, (owner, value) in enumerate(zip(owners, counter["values"], strict=True))
    ]
    for holder in holders:
        holder["less"] = [_step(counter, holder, -by) for by in (*leap, 1)]
        holder["more"] = [_step(counter, holder, by) for by in (1, *leap)]
    return {**counter, "holders": holders}


def _step(counter: View, holder: dict[str, Any], by: int) -> dict[str, Any]:
    """The first point of a step may be refused. The rest stop at the end of the range."""
    name, least, most = holder["full_name"], counter["least"], counter["most"]
    if by < 0:
        # Translators: The name is a counter's, such as Life.
        one, why = -1, msg("That would take {name} below {least}.", name=name, least=least)
    else:
        one, why = 1, msg("That would take {name} above {most}.", name=name, most=most)
    effects: list[Effect] = [effect(holder["key"], by=one, least=least, most=most, why=why)]
    if by != one:
        effects.append(effect(holder["key"], by=by - one, least=least, most=most))
    is_at_end = holder["value"] == (least if by < 0 else most)
    return {"by": by, "effects": effects, "why_not": why if is_at_end else ""}
