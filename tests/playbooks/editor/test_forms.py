"""Mistakes, slugs and rows."""

from random import Random

import pytest

from tests.playbooks.editor.writer import Writer, blank
from tests.playbooks.random_cats import EXAMPLE


def test_an_empty_field_is_no_mistake_until_it_has_been_reached(mc):
    writer = Writer(mc)
    assert writer.write(talents_0_effect="den").mistakes == {}
    assert writer.write(reached="name").mistakes == {"name": "Fill this in."}
    assert set(writer.review().mistakes) == {
        *("name", "talents-0-name", "talents-0-choices", "keys-0-name", "keys-1-name")
    }


@pytest.mark.parametrize(
    ("typed", "field", "words"),
    [
        ({"name": "\u200b"}, "name", "Fill this in"),
        ({"name": "x" * 62}, "name", "2 characters too long"),
        ({"blurb": "x" * 1001}, "blurb", "1 character too long"),
        ({"names": "Po\n\n" + "x" * 61}, "names", "Line 3 is too long"),
        ({"signature_questions": "Why?\n" * 13}, "signature_questions", "12 lines, not 13"),
        ({"pool": "0"}, "pool", "from 1 to 99"),
        ({"keys_1_coins": "2.5"}, "keys-1-coins", "from 0 to 20"),
        ({"steady_track": "Injured"}, "steady_track", "INJURED track already"),
        ({"steady_track": "Items"}, "steady_track", "another name"),
        ({"steady_track": "Тоска 2"}, "steady_track", "A to Z"),
        ({"talents_0_starred": "on"}, "talents-0-starred", "at least one talent"),
        ({"talents_0_effect": "den", "talents_0_choices": "Dry\nDry"}, "talents-0-choices", "two"),
        ({"keys_0_pays_at_injury": "6"}, "keys-0-pays_at_injury", "number 5"),
        ({"keys_0_pays_on_fate": "fates-0", "fates_0_DELETE": "on"}, "keys-0-pays_on_fate", "gone"),
        ({"fates_1_DELETE": "on"}, "fates-0-human", "no human help"),
        ({"keys_1_DELETE": "on"}, "keys", "at least two keys"),
    ],
)
def test_a_mistake_stands_beside_its_field_and_what_was_typed_stays(mc, typed, field, words):
    writer = blank(mc)
    writer.write(**typed)
    page = writer.review()
    assert list(page.mistakes) == [field]
    assert words in page.mistakes[field]
    assert "confirm" not in page.attributes
    assert set(typed.values()) <= set(page.values.values())


def test_a_third_starred_key_is_a_mistake_at_each_star(mc):
    writer = blank(mc)
    writer.write(keys_0_starred="on", keys_1_starred="on")
    page = writer.add("keys", name="Third", coins="1", starred="on")
    assert set(page.mistakes) == {f"keys-{at}-starred" for at in range(3)}


def test_whatever_is_typed_gives_a_mistake_or_a_playbook_that_the_table_takes(mc):
    random, outcomes = Random(3), set()
    odd = ["", "on", "0", "7", "-1", "den", "fates-1", "Keys", "a\x00\x0cb", "ß" * 60, "9" * 5000]
    writer = Writer(mc, "playbook=dandy")
    start = writer.values
    for _ in range(25):
        writer.values = start | {it: random.choice(odd) for it in random.sample(list(start), 3)}
        page = writer.review()
        outcomes.add(bool(page.mistakes))
        if not page.mistakes:
            mc.do("remove_playbook", playbook=writer.save()["slug"])
    assert outcomes == {True, False}


def test_a_rare_field_shows_where_it_applies_or_holds_something(mc):
    writer = Writer(mc)
    rare = ("signature_questions", "steady_lost", "talents-0-cost_hidden", "keys-0-radio")
    assert not any(map(writer.page.shows, rare))
    assert writer.write(signature_effect="hold").shows("signature_questions")
    assert writer.write(signature_effect="", signature_questions="Why?").shows(rare[0])


def test_slugs_are_made_from_names_in_any_script_and_never_clash(mc):
    writer = blank(mc, "Keys")
    writer.write(keys_0_name="Ça va", keys_1_name="ça  VA!", steady_track="Énervé à bloc")
    for name in ("猫", "猫", "犬"):
        writer.add("talents", name=name, fate_name="Slip away among the spirits")
    saved = writer.save()
    assert (saved["slug"], saved["steady"]["track"]) == ("keys-2", "enerve-a-bloc")
    assert [key["slug"] for key in saved["keys"]] == ["ca-va", "ca-va-2"]
    assert len({talent["slug"] for talent in saved["talents"]}) == 4


def test_slugs_outlast_renames_and_moves_and_a_removed_row_can_be_put_back(mc):
    mc.do("add_playbook", playbook=EXAMPLE)
    writer = Writer(mc, "playbook=ships-cat")
    writer.write(name="Pirate", keys_0_name="Hider", keys_0_ORDER="9", keys_1_DELETE="on")
    writer.add("keys", name="Ratter", coins="1")
    assert [key["slug"] for key in writer.save()["keys"]] == ["overboard", "ratter-2", "stowaway"]
    writer.write(keys_1_DELETE="")
    assert writer.save()["keys"][0]["text"] == EXAMPLE["keys"][1]["text"]
    assert list(mc.view["homebrew"]) == ["ships-cat"]


def test_a_key_can_pay_on_a_fate_that_is_as_new_as_itself(mc):
    writer = blank(mc)
    writer.write(talents_0_fate_name="Hide in a book", keys_0_pays_on_fate="talents-0")
    assert writer.save()["keys"][0]["pays_on_fate"] == "hide-in-a-book"
