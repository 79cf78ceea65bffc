import pytest

from sessions.engine.log_lines import upgraded_facts
from sessions.trackers.isle_of_cats import game
from tests.trackers.wording import every_old_entry, sentence_and_label


@every_old_entry(__file__)
def test_an_entry_of_the_first_release_reads_as_it_did(old):
    facts = upgraded_facts(game, old["type"], old["facts"], 1)
    assert sentence_and_label(game, old["type"], facts) == (old["sentence"], old["label"])


@pytest.mark.parametrize(
    ("type_name", "facts"),
    [
        ("hand_in", {"points": "12 points"}),
        ("lift_tile", {"tile": {"kind": "dog", "colour": None}}),
        ("mark_icon", {"icon": "red", "cell": "xy"}),
        ("add_card", {"card": {"number": None, "points": None}}),
    ],
)
def test_facts_of_the_wrong_type_cannot_be_worded(type_name, facts):
    with pytest.raises((TypeError, ValueError, KeyError)):
        sentence_and_label(game, type_name, {"who": "Hana", "name": "Ana", **facts})
