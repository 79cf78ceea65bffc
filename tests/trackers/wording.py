"""Words a tracker's log entries without a table."""

import json
from pathlib import Path

import pytest

from sessions.engine import DISPLAY, Party, Seat
from sessions.engine.log_lines import label_of, sentence_of
from sessions.engine.position import Entry, Position, Status, document_of

PARTY = Party(seats={1: Seat(id=1, name="Hana")}, host=1)


def every_old_entry(test_file):
    """From `old_entries.jsonl` beside the test: facts that 0.1.0 wrote, and how it worded them."""
    lines = Path(test_file).with_name("old_entries.jsonl").read_text("utf-8").splitlines()
    entries = [json.loads(line) for line in lines]
    return pytest.mark.parametrize("old", entries, ids=lambda old: old["type"])


def sentence_and_label(game, type_name, facts):
    state = game.start(game.settings_type(), PARTY)
    position = Position(game, 1, state, PARTY, document_of(state, PARTY))
    entry = Entry(1, 1, type_name, facts, None, [], [], "", Status.STANDING)
    return sentence_of(position, entry, DISPLAY), label_of(position, type_name, facts, DISPLAY)
