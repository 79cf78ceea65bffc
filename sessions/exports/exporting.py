"""A table's file holds what its host may know, and nothing that opens a seat."""

import json
from collections.abc import Iterator
from typing import Any

from django.http import HttpResponse
from django.utils import timezone

from sessions import log
from sessions.engine.party import DISPLAY, Seat
from sessions.engine.position import Status
from sessions.engine.table_commands import check_host
from sessions.engine.wording import sentence_of
from sessions.exports.table_file import TABLE_FILE
from sessions.rates import Client
from sessions.snapshots import Snapshot


def download(snapshot: Snapshot, seat: Seat, client: Client) -> HttpResponse:
    check_host(snapshot.position.party, seat, "export the table")
    client.spend("files")
    name = f"{snapshot.position.game.slug}-{snapshot.code}-{timezone.now():%Y-%m-%d}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return HttpResponse(_table_text(snapshot, seat), "application/json", headers=headers)


def _table_text(snapshot: Snapshot, seat: Seat) -> str:
    position, game = snapshot.position, snapshot.position.game
    state = game.exported(position.state.model_copy(deep=True), position.party, seat.viewer)
    content = {
        "format": TABLE_FILE.format,
        "format_version": TABLE_FILE.version,
        "game": game.slug,
        "version": position.version,
        "party": position.document["party"],
        "state_version": game.state_version,
        "state": state.model_dump(mode="json"),
    }
    # A line for each part and for each entry: easy to find one's way in, and small.
    parts = "".join(f' "{name}": {_dump(value)},\n' for name, value in content.items())
    lines = ",".join(reversed([f"\n  {_dump(line)}" for line in _lines(snapshot, seat)]))
    return f'{{\n{parts} "log": [{lines}\n ]\n}}\n'


def _lines(snapshot: Snapshot, host: Seat) -> Iterator[dict[str, Any]]:
    for entry in log.history(snapshot):
        if text := sentence_of(snapshot.position, entry, host.viewer):
            line = {
                "version": entry.version,
                "seat": entry.seat,
                "type": entry.type,
                "at": entry.at.isoformat(timespec="seconds"),
                "text": text,
            }
            if (public := sentence_of(snapshot.position, entry, DISPLAY)) != text:
                line["public"] = public or ""
            if entry.status in (Status.UNDONE, Status.STRUCK):
                line["struck"] = True
            yield line


def _dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
