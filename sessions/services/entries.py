"""The engine's log entries, to and from their rows."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import QuerySet
from pydantic_core import to_json

from sessions.engine.changes import Change
from sessions.engine.game import AnyGame
from sessions.engine.log_lines import upgraded_facts
from sessions.engine.position import Entry, Status
from sessions.models import LogEntry


def load(game: AnyGame, rows: QuerySet[LogEntry]) -> list[Entry]:
    plain = ("version", "seat", "type", "at", "final", "order_id")
    return [
        Entry(
            **{name: row[name] for name in plain},
            facts=upgraded_facts(game, row["type"], json.loads(row["facts"]), row["facts_version"]),
            changed=json.loads(row["changed"]),
            depends=json.loads(row["depends"]),
            status=Status(row["status"]),
        )
        for row in rows.values(*plain, "facts", "facts_version", "changed", "depends", "status")
    ]


def changes_of(table_id: int, entries: Iterable[Entry]) -> list[list[Change]]:
    """What each one changed, oldest first. An `Entry` holds only the paths."""
    versions = [entry.version for entry in entries]
    rows = LogEntry.objects.filter(table_id=table_id, version__in=versions).order_by("version")
    return [json.loads(stored) for stored in rows.values_list("changes", flat=True)]


def columns(
    game: AnyGame,
    entry: Entry,
    order_key: str,
    fingerprint: str = "",
    changes: Sequence[Change] = (),
    result: dict[str, Any] | None = None,
) -> dict[str, Any]:
    """Every column of the entry's row, but its table."""
    return {
        "version": entry.version,
        "seat": entry.seat,
        "type": entry.type,
        "facts": to_json(entry.facts).decode(),
        "facts_version": game.facts_version,
        "at": entry.at,
        "status": entry.status.value,
        "final": entry.final,
        "changed": to_json(entry.changed).decode(),
        "depends": to_json(entry.depends).decode(),
        # Only a standing entry can be undone, and autosaved text would make the log large.
        "changes": to_json(changes).decode() if entry.status is Status.STANDING else "[]",
        "order_key": order_key,
        "order_id": entry.order_id,
        "fingerprint": fingerprint,
        "result": to_json(result or {}).decode(),
    }
