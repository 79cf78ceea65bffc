"""What the park keeps: known cards' figures, and the round in which Rex fell."""

import pytest

from tests.cast import Player, call
from tests.trackers.buttons import commands_on, press
from tests.trackers.ghostland.park import defeat, face_rex, go_to, open_park

pytestmark = pytest.mark.django_db

BLANK_GHOST = {"kills": None, "when": "cleanup", "needs": {}}


def save_ghost(table, **fields):
    form = commands_on(table.page(), "form", "ghost")[-1]
    press(table, form, **BLANK_GHOST | fields)
    card = table.view["known_ghosts"][0]
    assert table.view["attractions"][form["attraction"]]["ghost"] == card | {"rex": False}
    return card["kills"], card["when"], card["needs"]["shock"]


@pytest.mark.parametrize(
    ("changed", "card"),
    [
        ({}, (5, "populate", 2)),
        ({"kills": 10}, (10, "cleanup", 2)),
        ({"needs": {"shock": 3}}, (5, "populate", 3)),
    ],
)
def test_a_known_ghosts_typed_name_keeps_the_figures_that_were_not_changed(changed, card):
    assert save_ghost(open_park(), name="harry winslow", **changed) == card


def test_a_known_ghosts_figures_can_still_be_blanked_on_purpose():
    table = open_park()
    save_ghost(table, name="Harry Winslow")
    assert save_ghost(table, name="Harry Winslow") == (None, "cleanup", 0)


def test_a_known_items_typed_name_keeps_its_figures():
    table = open_park(dice=True)
    table.do("describe_item", item=1, name="Torch", needs={"suit": 1}, single_use=True)
    known = table.view["known_items"]
    form = commands_on(table.page("cards/"), "form", "describe_item")[-1]
    press(table, form, name="Torch", needs={}, single_use=False, any_phase=False)
    assert table.view["known_items"] == known
    assert table.view["offer"][-1]["card"] == table.view["offer"][0]["card"]


def beat_rex(mode):
    table = face_rex(open_park(mode=mode))
    defeat(table, 0)
    go_to(table, "activation")
    return table


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_result_names_the_round_in_which_rex_fell(mode):
    table = beat_rex(mode)
    defeat(table, 4)
    table.do("clear_event", level=3)
    assert "Rex Garrote fell in round 2, and the park was saved in round 3." in table.page()

    exported = table.call("GET", "/export").json()
    del exported["state"]["rex_fell_in"]
    copy = Player(**call(None, "POST", "/api/v1/imports", exported).json())
    assert "The park was saved after 3 rounds." in copy.page()


def test_a_rex_who_is_pencilled_back_falls_afresh():
    table = beat_rex("normal")
    table.do("correct_attraction", attraction=0, holds="ghost")
    table.do("clear_event", level=3)
    table.do("correct_attraction", attraction=0, holds="nothing")
    assert "Rex Garrote fell after 3 rounds." in table.page()
