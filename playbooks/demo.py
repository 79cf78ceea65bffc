"""A table in mid-play, made by sending the commands of `fixtures/demo.json` as its seats would."""

import json
from dataclasses import dataclass
from typing import Any

from playbooks.game import GrayCity
from playbooks.rules.city import Settings
from sessions import commands
from sessions.games import game_named
from sessions.paths import FIXTURES
from sessions.services import seating
from sessions.services.tokens import new_token

PLAYERS = 4


@dataclass(frozen=True)
class DemoTable:
    code: str
    # By `mc`, `display`, or a player's seat number.
    tokens: dict[str, str]


def lay_table() -> DemoTable:
    tokens = {"mc": new_token(), "display": new_token()}
    snapshot, _ = seating.open_table(game_named(GrayCity.slug), Settings(), "MC", tokens["mc"])
    for number in range(1, PLAYERS + 1):
        _, seat = seating.join(snapshot.code, f"Player {number}", token := new_token())
        tokens[str(seat.id)] = token
    seating.join(snapshot.code, "The shared display", tokens["display"], display=True)
    table = DemoTable(snapshot.code, tokens)
    _play(table, json.loads((FIXTURES / "demo.json").read_bytes()))
    return table


def _play(table: DemoTable, script: list[dict[str, Any]]) -> None:
    """`by` is the seat. `as` names the id that a command makes, for later arguments to use."""
    ids: dict[str, str] = {}
    for number, step in enumerate(script):
        token, name = table.tokens[step.pop("by")], step.pop("as", None)
        order = {key: ids.get(str(value), value) for key, value in step.items()}
        result = commands.perform(table.code, token, {"id": f"demo-{number}", **order}).result
        if name:
            ids[name] = result.get("cat") or result["character"]
