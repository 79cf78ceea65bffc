"""The facts of log entries, on their way into a table's file and back."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from playbooks.rules.fact_types import CityFacts
from playbooks.rules.story.chronicle import Span, chapter
from sessions.engine import Viewer, languages
from sessions.engine.log_lines import sentence_of, worded_facts
from tests.cast import open_table
from tests.games.examples import play_at_random, seat_party
from tests.games.made_up_language import Bracketed
from tests.playbooks.litter import make_cat
from tests.playbooks.random_cats import EXAMPLE, TRAVELLER


@pytest.fixture
def host(db):
    return open_table("gray-city", name="Hana")


def facts_exported_by(player):
    position, viewer = player.position, Viewer(player.seat)
    return [
        position.game.exported_facts(entry.type, entry.facts, position.state, viewer)
        for entry in position.recent
        if sentence_of(position, entry, viewer)
    ]


def test_hidden_places_and_characters_stay_out_of_a_players_export(host):
    mc = host.join("Mara")
    host.do("hand_over_mc", seat=mc.seat)
    mc.do("add_place", name="The Well")
    mc.do("add_place", name="Secret lair", hidden=True)
    for name, steps in {"Secret pier": ["hide"], "Secret tower": ["hide", "remove"]}.items():
        place = mc.do("add_place", name=name)["place"]
        for step in steps:
            mc.do(f"{step}_place", place=place)
    spy = mc.do("create_character", name="Secret spy", want="Secret plans")["character"]
    mc.do("reveal_character", character=spy)
    host.do("draw", on=spy, points="1,1")
    mc.do("hide_character", character=spy)

    of_the_host, of_the_mc = (json.dumps(facts_exported_by(each)) for each in (host, mc))
    assert "The Well" in of_the_host
    assert "Secret" not in of_the_host and spy not in of_the_host
    assert all(f"Secret {name}" in of_the_mc for name in ("lair", "pier", "tower", "spy"))


def test_all_that_play_logs_is_declared_and_passes_the_check(db):
    players, _ = seat_party("gray-city", {})
    list(play_at_random("gray-city", players, Random(3), 120))
    position = players[0].position
    own = {command.type_name() for command in position.game.commands}
    entries = [entry for entry in position.recent if entry.type in own]
    assert len({entry.type for entry in entries}) > 15
    for entry in entries:
        TypeAdapter(CityFacts).validate_python(entry.facts, strict=True, extra="forbid")
    position.game.check_log(position, entries[::-1])


@pytest.mark.parametrize(
    ("type_name", "spoil"),
    [
        ("assign", lambda facts: facts | {"cat": ["a list"]}),
        ("assign", lambda facts: facts | {"paid": "a text"}),
        ("assign", lambda facts: {key: facts[key] for key in facts.keys() - {"filled"}}),
        ("toss", lambda facts: facts | {"goal": 7}),
        ("toss", lambda facts: facts | {"real_coins": "no"}),
        # Only an MC reads it, and this table has none yet.
        ("create_character", lambda facts: {"character": "rat"}),
    ],
)
def test_facts_that_could_break_a_later_page_fail_the_check(db, type_name, spoil):
    player = open_table("gray-city", {"solo": True})
    make_cat(player, "acrocat").move(prevail=1, steady=1)
    position = player.position
    by_type = {entry.type: entry for entry in position.recent}
    entry = by_type.get(type_name) or replace(
        by_type["toss"], type=type_name, facts={"who": "Ana", "character": "rat"}
    )
    position.game.check_log(position, [entry])
    with pytest.raises((KeyError, ValueError)):
        position.game.check_log(position, [replace(entry, facts=spoil(entry.facts))])


def test_an_entry_with_only_its_text_is_told_but_not_counted(host):
    make_cat(host, "acrocat").move(prevail=1, steady=1)
    position = host.position
    entries = [
        replace(entry, facts=worded_facts("Hana", 1, entry.type, entry.type))
        for entry in reversed(position.recent)
    ]
    position.game.check_log(position, entries)
    told = chapter(position, Span(1, 0, position.version), entries)
    assert ([event.text for event in told.events], told.deeds) == (
        ["create_cat", "toss", "assign"],
        [],
    )


def test_a_built_in_playbook_is_translated_and_a_homebrew_is_not(host, monkeypatch):
    host.do("import_cat", file=TRAVELLER)
    host.do("add_playbook", playbook=EXAMPLE)
    talent = next(each["slug"] for each in EXAMPLE["talents"] if not each.get("starred"))
    keys = sorted(EXAMPLE["keys"], key=lambda key: not key.get("starred"))[:2]
    picks = {"talents": [talent], "keys": [key["slug"] for key in keys]}
    host.do("create_cat", playbook=EXAMPLE["slug"], name="Bo", **picks)
    monkeypatch.setattr(languages, "translations", Bracketed())
    homebrew, _, built_in, *_ = host.log
    assert EXAMPLE["name"] in homebrew
    assert Bracketed().gettext("the Shadow") in built_in


def test_the_chronicle_has_no_bare_english(host, monkeypatch):
    host.do("answer", question=7, at_random=True)
    host.do("new_scene")
    cat = make_cat(host, "acrocat", "explorer", name="Kite")
    cat.do("bond", name="Po")
    cat.do("key", key="explorer")
    cat.move(prevail=1)
    cat.do("retire")
    host.do("end_evening")
    monkeypatch.setattr(languages, "translations", Bracketed())
    assert set(re.findall("[A-Za-z]+", host.page("chronicle.md"))) == {"Hana", "Kite", "Po"}
