"""What version 0.1.0 logged for Ghosts and Ghost & Catsle still reads, and can be undone."""

import gzip
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from sessions.engine import DISPLAY
from sessions.engine.log_lines import sentence_of, upgraded_facts
from sessions.models import LogEntry, Table
from tests.cast import open_table

pytestmark = pytest.mark.django_db

SAMPLES = Path(__file__).parent / "0.1.0"


def stored_entries(slug, number):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(gzip.decompress((SAMPLES / "database.sqlite3.gz").read_bytes()))
        tables = database.execute("SELECT id FROM tables_table WHERE game = ? ORDER BY id", [slug])
        return database.execute(
            "SELECT type, facts FROM tables_logentry WHERE table_id = ? ORDER BY version",
            tables.fetchall()[number],
        ).fetchall()


@pytest.mark.parametrize(
    ("slug", "number"), [("ghost-and-catsle", 0), ("ghost-and-catsle", 1), ("ghosts", 1)]
)
def test_stored_entries_read_as_they_did_in_that_versions_export(slug, number):
    position, lines = open_table(slug, {}).position, []
    for type_name, stored in stored_entries(slug, number):
        facts = upgraded_facts(position.game, type_name, json.loads(stored), 1)
        entry = replace(position.recent[0], type=type_name, facts=facts)
        lines.append(sentence_of(position, entry, DISPLAY))
    export = json.loads((SAMPLES / f"{slug}-{number}.json").read_bytes())
    assert lines == [entry["text"] for entry in export["log"]]


@pytest.mark.parametrize(
    ("slug", "settings", "arguments", "old_facts", "label"),
    [
        (
            "ghost-and-catsle",
            {},
            {"what": "pool", "change": -1},
            {"name": "the pool", "before": 3, "after": 2, "change": "−1"},
            "Common pool −1",
        ),
        (
            "ghosts",
            {"board": "table"},
            {"side": "north", "what": "red", "change": 1},
            {"name": "North", "what": "lost red", "change": "+1"},
            "North’s lost red +1",
        ),
    ],
)
def test_a_stored_correction_can_be_undone(slug, settings, arguments, old_facts, label):
    host = open_table(slug, settings, name="Ana")
    before = host.view
    host.do("adjust", **arguments)
    stored = json.dumps({"who": "Ana", **old_facts})
    LogEntry.objects.filter(type="adjust").update(facts=stored, facts_version=1)
    Table.objects.mark_changed()
    host.do("undo")
    assert (host.view, host.log[0]) == (before, f"Ana undid: {label}")
