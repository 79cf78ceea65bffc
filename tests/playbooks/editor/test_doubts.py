"""Warnings about what the file format allows."""

import pytest

from playbooks.rules.cats.library import shipped
from tests.playbooks.editor.writer import Writer, blank


@pytest.mark.parametrize("slug", shipped())
def test_a_copy_of_a_built_in_playbook_is_ready(mc, slug):
    page = Writer(mc, f"playbook={slug}").review()
    assert page.doubts == {}
    assert "is ready" in page.texts["review"]


@pytest.mark.parametrize(
    ("typed", "field", "words"),
    [
        ({"talents_0_needs": "hidden_coin"}, "talents-0-needs", "cannot hide coins"),
        ({"talents_0_cost_hidden": "1"}, "talents-0-cost_hidden", "cannot hide coins"),
        ({"talents_0_cost_boxes": "6"}, "talents-0-cost_boxes", "too few empty boxes"),
        (
            {"talents_0_cost_boxes": "1", "talents_0_needs": "last_box"},
            "talents-0-cost_boxes",
            "too few empty boxes",
        ),
        (
            {"talents_0_needs": "last_box", "steady_effect": "talents_off"},
            "talents-0-needs",
            "turns it off",
        ),
        ({"talents_0_effect": "bonus_per_scar"}, "talents-0-effect", "no bonus coins"),
        (
            {"talents_0_effect": "bonus_per_scar", "talents_0_bonus": "1"},
            "talents-0-effect",
            "no scars",
        ),
        ({"talents_0_effect": "more_summons"}, "talents-0-effect", "no talent summons"),
        ({"talents_0_effect": "asks_mc", "reached": "*"}, "talents-0-choices", "no question"),
        ({"signature_effect": "hold", "reached": "*"}, "signature_questions", "No question"),
        ({"keys_0_radio": "on"}, "keys-0-radio", "changes nothing"),
        ({"keys_0_coins": "0"}, "keys-0-coins", "no coins"),
        ({"bond_effect": "shared_focus"}, "bond_effect", "coin to share"),
        ({"steady_effect": "no_human_help", "fates_0_human": ""}, "steady_effect", "nothing"),
        ({"talents_0_fate_name": "Slip away among the spirits"}, "fates-1-name", "same name"),
    ],
)
def test_a_doubtful_part_is_warned_of_beside_its_field(mc, typed, field, words):
    page = blank(mc).write(**typed)
    assert words in page.doubts[field]
    assert f"id_{field}_doubt" in page.attributes[f"id_{field}"]["aria-describedby"]


def test_an_empty_text_is_not_doubted_until_it_has_been_reached(mc):
    writer = blank(mc)
    assert writer.page.doubts == {}
    assert list(writer.write(reached="keys-1-text").doubts) == ["keys-1-text"]


def test_the_save_dialog_lists_each_doubt_once_and_still_saves(mc):
    writer = blank(mc)
    writer.write(talents_0_needs="hidden_coin", keys_0_text="You read.", keys_1_name="reader")
    writer.write(keys_0_name="reader")
    dialog = writer.review().texts["review"]
    assert "is ready" not in dialog
    assert "“Hush”: It can never be used" in dialog
    assert "“reader”: Nothing says when this key pays." in dialog
    assert dialog.count("Another key has the same name.") == 1
    assert [key["name"] for key in writer.save()["keys"]] == ["reader", "reader"]
