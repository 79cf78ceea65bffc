import pytest

from sessions.engine.log_lines import upgraded_facts
from sessions.models import LogEntry, Table
from sessions.trackers.ghostland import game
from tests.trackers.ghostland.park import cleanse, go_to, open_park
from tests.trackers.wording import every_old_entry, sentence_and_label


@every_old_entry(__file__)
def test_an_entry_of_the_first_release_reads_as_it_did(old):
    facts = upgraded_facts(game, old["type"], old["facts"], 1)
    assert sentence_and_label(game, old["type"], facts) == (old["sentence"], old["label"])


def test_undoing_an_old_cleanup_restores_kills_whose_causes_were_stored_in_english(db):
    table = open_park()
    go_to(table, "cleanup")
    go_to(table, "activation")
    before = table.view
    cleanse(table, 1)
    table.do("next_phase")
    entry = LogEntry.objects.latest("version")
    assert '"usual"' in entry.changes
    entry.changes = entry.changes.replace('"usual"', '"the usual"')
    entry.facts, entry.facts_version = entry.facts.replace("cleanup", "Cleanup"), 1
    entry.save()
    Table.objects.all().mark_changed()

    table.do("undo")
    assert table.log[0] == "Host undid: On to Cleanup"
    assert table.view["last_cleanup"] == before["last_cleanup"]
    assert [kill.why for kill in table.position.state.last_cleanup] == ["house", *["usual"] * 4]


def test_a_cleanup_tells_each_event_before_the_kills(db):
    table = open_park()
    go_to(table, "activation")
    cleanse(table, 1, 2, 3)
    table.do("next_phase")
    assert table.log[0] == (
        "Round 1, Cleanup: Event 1 is revealed. Event 2 is revealed. Event 3 is revealed. "
        "Rex arrives. Ghosts kill 20%"
    )


@pytest.mark.parametrize(
    ("correction", "sentence", "undo_label"),
    [
        ({"health": -5}, "Host corrected health from 100 to 95", "Health −5%"),
        ({"round": 2}, "Host corrected the round from 1 to 3", "Round +2"),
        ({"player": 1, "dice": -1}, "Host corrected Ben’s dice from 10 to 9", "Ben’s dice −1"),
        ({"health": -200}, "Host corrected health from 100 to 0. The park is lost", "Health −100%"),
    ],
)
def test_a_correction_tells_both_numbers(db, correction, sentence, undo_label):
    table = open_park()
    assert table.send("adjust", **correction).json()["undo"]["label"] == undo_label
    assert table.log[0] == sentence


@pytest.mark.parametrize(
    ("type_name", "facts"),
    [
        ("roll", {"players": "Ana", "faces": ["hand"]}),
        ("roll", {"players": ["Ana"], "faces": ["1 Hand"]}),
        ("next_phase", {"round": 1, "phase": "Cleanup"}),
        ("clear_event", {"level": 2, "outcome": "drawn"}),
    ],
)
def test_facts_of_the_wrong_type_cannot_be_worded(type_name, facts):
    with pytest.raises((TypeError, ValueError, KeyError)):
        sentence_and_label(game, type_name, {"who": "Hana", "outcome": None, **facts})
