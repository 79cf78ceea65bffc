"""A table in mid-play, made by sending the commands of `fixtures/demo.json` as its seats would."""

# Not translated: its names are stored as if typed, like the story in its script.

import json
from dataclasses import dataclass
from typing import Any

from playbooks.game import GrayCity
from playbooks.rules.city import Settings
from sessions import commands
from sessions.engine import Seat
from sessions.games import game_named
from sessions.models import Table
from sessions.paths import FIXTURES
from sessions.services import seating
from sessions.services.db_errors import refusing_storage_faults
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import new_token

PLAYERS = 4
TITLE = "The demo table"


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


def open_as_mc(token: str, label: str = "") -> tuple[Snapshot, Seat]:
    """On an ordinary server, which keeps one such table. Others join it and tap a player's name."""
    with refusing_storage_faults():
        table = Table.objects.for_listing().filter(game=GrayCity.slug, title=TITLE).first()
        if table:
            return seating.take_hosts_seat(table.code, token, label)
        code = seating.free_every_seat(lay_table().code).code
        _, seat = seating.take_hosts_seat(code, token, label)
        # Last, or the table would open on the line about a new device in the MC's seat.
        title = {"id": "demo-title", "type": "title_table", "title": TITLE}
        return commands.perform(code, token, title).snapshot, seat


def _play(table: DemoTable, script: list[dict[str, Any]]) -> None:
    """`by` is the seat. `as` names the id that a command makes, for later arguments to use."""
    ids: dict[str, str] = {}
    for number, step in enumerate(script):
        token, name = table.tokens[step.pop("by")], step.pop("as", None)
        order = {key: ids.get(str(value), value) for key, value in step.items()}
        result = commands.perform(table.code, token, {"id": f"demo-{number}", **order}).result
        if name:
            ids[name] = result.get("cat") or result["character"]
