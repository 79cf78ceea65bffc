"""Entries that version 0.1.0 stored, when facts held English phrases."""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from playbooks.rules.city import City
from playbooks.rules.story.chronicle import Span, chapter
from playbooks.rules.story.recap import recap_of
from playbooks.rules.story.state import Character
from sessions.engine import DISPLAY, Party, Seat, Viewer
from sessions.engine.log_lines import label_of, sentence_of, upgraded_facts
from sessions.engine.position import Entry, Position, Status, document_of
from sessions.games import all_games
from tests.server import PROJECT

MC = Viewer(1)
KITE = {"who": "Ana", "cat": "kite", "name": "Kite"}
ON_RAT = {"figures": ["rat"], "secret": False}
FLIP = {"talent": "Ghost talker", "price": "1 coin", "prices": ["A favour", "Mark a FADING box"]}
MOVE = {"prevail": 1, "signature": 0, "option": "Hide", "marked": [], "filled": [], "paid": []}
TOSS = {"tossed": 2, "heads": 1, "harms_way": False, "real_coins": False, "hunger": 0}


def position_with(*, rat_is_revealed=True):
    city, party = City(mc=1), Party(host=1, seats={1: Seat(id=1, name="Mara")})
    city.story.characters["rat"] = Character(name="Rat", order=1, revealed=rat_is_revealed)
    return Position(all_games()["gray-city"], 1, city, party, document_of(city, party))


def old_entry(type_name, facts):
    facts = upgraded_facts(all_games()["gray-city"], type_name, facts, 1)
    return Entry(1, 1, type_name, facts, datetime.now(UTC), [], [], "", Status.STANDING)


@pytest.mark.parametrize(
    ("type_name", "facts", "line"),
    [
        (
            "adjust",
            {"changes": {"pool": -2}, "now": {"pool": 7}},
            "Ana corrected Kite’s pool from 9 to 7",
        ),
        ("answer_alpha", {"did": "is now Po’s enemy"}, "Kite is now Po’s enemy"),
        (
            "answer_alpha",
            {"did": "has Po’s permission, and gained a coin"},
            "Kite has Po’s permission, and gained a coin",
        ),
        ("ask", {"question": "a question"}, "Kite spent a held coin to ask a question"),
        ("assign", MOVE | {"lost": ""}, "Kite succeeds"),
        ("assign", MOVE | {"lost": "lost"}, "Kite succeeds. Kite is lost"),
        ("assign", MOVE | {"lost": "caught"}, "Kite succeeds. Kite is caught"),
        ("away", {"now": "away"}, "Kite is away"),
        ("condition", {"now": "no longer wet"}, "Kite is no longer wet"),
        ("edit_cat", {"what": "look and keys"}, "Ana changed Kite’s look and keys"),
        ("edit_cat", {"what": "sheet"}, "Ana changed Kite’s sheet"),
        ("faith", {"has": "has lost", "kind": "muse"}, "Kite has lost their muse’s faith"),
        ("follow_advice", {"mentor": "Po"}, "Kite followed Po’s advice and gained a coin"),
        ("keep_surplus", {"does": "keeps"}, "Ana ruled that a rest keeps surplus coins"),
        (
            "mark",
            {"track": "WIRED", "before": 0, "boxes": 2},
            "Ana corrected Kite’s WIRED from 0 to 2",
        ),
        (
            "pay_spirits",
            {"price": "Mark a FADING box"},
            "Kite chose the spirits’ price: Mark a FADING box",
        ),
        ("retire", {"did": "returned to the story"}, "Kite returned to the story"),
        (
            "talent",
            {"talent": "Boost", "price": "1 coin, 2 hidden coins and 3 GRIM boxes"},
            "Kite used Boost for 1 coin, 2 hidden coins and 3 GRIM boxes",
        ),
        (
            "talent",
            FLIP | {"heads": False},
            "Kite used Ghost talker: tails, so every price. A favour. Mark a FADING box",
        ),
        (
            "unseal",
            {"coins": "12 hidden coins"},
            "Kite broke the seal and took back 12 hidden coins",
        ),
        (
            "void_toss",
            {"tossed": 3, "heads": "1 head"},
            "Kite cancelled a toss of 3 that showed 1 head",
        ),
        (
            "call_move",
            {"how": ", in harm’s way and prepared"},
            "Ana called on Kite to make a move, in harm’s way and prepared",
        ),
        (
            "edit_character",
            {"character": "rat", "from": 2, "to": 1},
            "Ana corrected Rat’s injuries from 2 to 1",
        ),
        ("injure_character", {"character": "rat", "injuries": "an injury"}, "Rat took an injury"),
        ("new_scene", {"heading": "Scene 3: Pier 9", "title": "Pier 9"}, "Scene 3: Pier 9"),
        ("offer_rest", {"names": "everyone"}, "Ana offered a rest to everyone"),
        ("offer_rest", {"names": "Kite and Po"}, "Ana offered a rest to Kite and Po"),
        ("settle", {"what": "an answer"}, "Ana settled with Kite: an answer"),
        (
            "answer",
            {"did": "changed", "number": 3, "topic": "The throne", "answer": "A bloody coup"},
            "Kite changed question 3. The throne: A bloody coup",
        ),
        ("wipe", ON_RAT | {"picture": "Ship’s Rat’s portrait"}, "Ana wiped Ship’s Rat’s portrait"),
        (
            "undo",
            {"type": "condition", "facts": KITE | {"now": "sick"}},
            "Ana undid: Kite sick",
        ),
    ],
)
def test_an_old_entry_still_reads(type_name, facts, line):
    assert sentence_of(position_with(), old_entry(type_name, KITE | facts), MC) == line


def test_hiding_a_character_hides_its_old_entries():
    entries = [
        old_entry("draw", {"who": "Ana", "picture": "Rat’s portrait", **ON_RAT}),
        old_entry(
            "injure_character", {"who": "Mara", "character": "rat", "injuries": "2 injuries"}
        ),
    ]

    def read_by_all(position):
        return [sentence_of(position, entry, DISPLAY) for entry in entries]

    assert read_by_all(position_with()) == ["Ana drew on Rat’s portrait", "Rat took 2 injuries"]
    assert read_by_all(position_with(rat_is_revealed=False)) == [None, None]


def test_old_entries_count_in_the_recap():
    newest_first = [
        old_entry("assign", KITE | MOVE | {"lost": "", "marked": ["wired"], "filled": ["wired"]}),
        old_entry("toss", KITE | TOSS | {"goal": "Get in"}),
    ]
    recap = chapter(position_with(), Span(1, 0, 1), newest_first)
    assert [line.text for line in recap_of(recap).highlights] == [
        "Kite succeeded: Get in",
        "Kite marked the last WIRED box",
    ]
    assert recap.deeds == [("", "Kite", " made 1 move and won 1")]


def test_every_entry_of_the_saved_database_has_a_line_and_a_label():
    saved = gzip.decompress((PROJECT / "tests/formats/0.1.0/database.sqlite3.gz").read_bytes())
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(saved)
        rows = database.execute(
            "SELECT type, facts FROM tables_logentry JOIN tables_table AS t ON t.id = table_id"
            " WHERE game = 'gray-city' AND status != 'silent'"
        ).fetchall()
    position = position_with()
    entries = [old_entry(type_name, json.loads(facts)) for type_name, facts in rows]
    assert len({entry.type for entry in entries}) > 20
    for entry in entries:
        assert sentence_of(position, entry, MC)
        assert entry.type == "undo" or label_of(position, entry.type, entry.facts, MC)
    position.game.check_log(position, entries)
