"""What a group enters once, and picks by name at its later tables."""

import pytest

from tests.cast import Player
from tests.trackers.buttons import commands_on, press
from tests.trackers.ghostland.park import face_rex, open_park

pytestmark = pytest.mark.django_db


def next_table(table, **fields):
    """As the same device would start it."""
    form = {"settings.players[]": ["Ana", "Ben"]} | {f"settings.{k}": v for k, v in fields.items()}
    browser = table.browser()
    answer = browser.post("/new/ghostland/", form)
    return Player(answer["Location"].split("/")[2], 1, table.token)


def event(table, level):
    card = table.view["event_cards"][level - 1]
    return card["name"], card["boxes"]


def test_the_next_table_knows_the_characters_paths_and_cards():
    table = face_rex(open_park(dice=True, characters=True, park_checks=True))
    table.do("describe_character", name="Mo", ability="Moves for free.")
    table.do("describe_path", attraction=0, to=3)
    table.do("describe_event", level=2, name="Storm", needs={"hand": 2})
    table.do("describe_item", item=1, name="Torch", needs={"suit": 1})
    table.do("ghost", attraction=4, name="Lady Grey", needs={"tram": 1})

    later = face_rex(next_table(table, dice="true", characters="true", park_checks="true"))
    assert later.view["paths"] == [[0, 3]]
    later.do("choose_character", player=0, name="Mo")
    assert "Moves for free." in later.page()
    press(later, commands_on(later.page(), "form", "choose_event")[0], name="Storm")
    assert event(later, 2) == ("Storm", ["hand", "hand"])
    assert later.log[0] == "Event 2 is Storm. Event 2 takes 2 Hands"
    assert 'name="name" value="Lady Grey"' in later.page()
    assert 'name="name" value="Torch"' in later.page("cards/")

    plain = next_table(table)
    assert (plain.view["characters_on"], plain.view["park_checks"]) == (False, False)


def test_an_event_card_belongs_to_one_deck_and_can_be_forgotten():
    table = face_rex(open_park())
    table.do("describe_event", level=2, name="Storm", needs={"hand": 2})
    assert "Event 2 card" in table.refused("choose_event", level=3, name="storm").message
    assert (
        "Event 2 card" in table.refused("describe_event", level=3, name="Storm", needs={}).message
    )
    table.do("forget_card", kind="event", name="Storm")
    assert table.refused("choose_event", level=2, name="Storm").status == 404
    assert event(table, 2) == ("Storm", ["hand", "hand"])
    assert next_table(table).view["known_events"] == []


def test_a_known_events_typed_name_keeps_its_dice():
    table = face_rex(open_park())
    table.do("describe_event", level=2, name="Storm", needs={"hand": 2})
    table.do("describe_event", level=2, name="", needs={})
    form = commands_on(table.page("cards/"), "form", "describe_event")[1]
    press(table, form, name="storm", needs={})
    assert event(table, 2) == ("Storm", ["hand", "hand"])


def test_tapping_a_face_for_event_1_leaves_the_remembered_card_alone():
    table = face_rex(open_park())
    table.do("describe_event", level=1, name="Rust", needs={"hammer": 1})
    press(table, commands_on(table.page(), "form", "describe_event")[0], needs={"tram": 1})
    assert event(table, 1) == ("", ["tram"])
    assert table.view["known_events"] == [{"name": "Rust", "level": 1, "boxes": ["hammer"]}]
