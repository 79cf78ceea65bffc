"""Moves along paths, and buttons that spend dice."""

import json
import re
from pathlib import Path

import pytest

from tests.cast import call, committed, new_client
from tests.memory import open_in_memory
from tests.safekeeping.tables import exported, imported
from tests.trackers.buttons import commands_on, press
from tests.trackers.ghostland.park import defeat, face_rex, go_to, haunted, open_park
from tests.trackers.ghostland.test_dice import ROLL, dice_counts, ids, pool

pytestmark = pytest.mark.django_db

RELEASED = Path(__file__).parents[2] / "formats" / "0.1.0"
NO_SUIT = ["shock"] * 5 + ["tram"] * 5


def rolled(bens=NO_SUIT, **settings):
    """Round 1's Activation, with Harry Winslow at the House. Ana has the dice to defeat him."""
    table = open_park(**{"dice": True, "park_checks": True, "paths": [[0, 1], [1, 2]]} | settings)
    table.do("ghost", attraction=0, name="Harry Winslow")
    go_to(table, "activation")
    table.do("roll", player=0, faces=ROLL)
    table.do("roll", player=1, faces=bens)
    return table


def buttons(table, type):
    """Those on the main screen itself, outside its panels."""
    page = table.page()
    park = page[page.index('id="grounds"') : page.index('id="crew"')]
    return commands_on(park, "button", type)


def test_a_move_follows_a_path_either_way():
    table = rolled()
    far = table.refused("move", player=0, to=2)
    assert far.message == "Attraction 2 is not next to Garrote House."
    offered = commands_on(table.page(), "button", "move")
    assert {each["to"] for each in offered if "anyway" not in each} == {1}
    table.do("move", player=0, to=1)
    table.do("move", player=0, to=0)
    table.do("describe_path", attraction=1, to=0, adjoin=False)
    assert table.log[0] == "Attraction 1 is not next to Garrote House"
    assert table.refused("move", player=0, to=1, dice=ids(table, "shock", 2)).status == 422
    assert "No path leads to Garrote House, Attraction 3 and" in table.page("paths/")


@pytest.mark.parametrize("settings", [{"paths": []}, {"park_checks": False}])
def test_any_move_is_allowed_with_no_paths_or_no_checks(settings):
    table = rolled(**settings)
    table.do("move", player=0, to=4)
    assert table.view["players"][0]["at"] == 4


def test_a_path_is_kept_once_and_needs_two_real_ends():
    table = rolled(paths=[[1, 0], [0, 1]])
    table.do("describe_path", attraction=1, to=0)
    assert table.view["paths"] == [[0, 1]]
    assert "two different" in table.refused("describe_path", attraction=2, to=2).message
    assert table.refused("describe_path", attraction=2, to=5).status == 404
    body = {"game": "ghostland", "name": "A", "settings": {"paths": [[3, 3]]}}
    assert "two different" in call(None, "POST", "/api/v1/tables", body).json()["error"]["message"]


def test_the_table_can_overrule_a_move_and_a_pass():
    table = rolled()
    table.do("heal", player=0)
    table.do("move", player=1, to=4, anyway=True)
    assert table.log[0] == "Ben went to Attraction 4 for no dice. The table overruled the app"
    assert (
        "same attraction"
        in table.refused("pass_die", player=0, to=1, dice=ids(table, "suit")).message
    )
    table.do("pass_die", player=0, to=1, dice=ids(table, "suit"), anyway=True)
    table.do("move", player=0, to=4, dice=ids(table, "shock"), anyway=True)
    table.do("pass_die", player=0, to=1, dice=ids(table, "shock"))
    assert dice_counts(table) == [6, 12]
    assert [player["active"] for player in table.view["players"]] == [True, False]


def test_the_defeat_button_spends_the_dice_and_undo_gives_them_back():
    table = rolled()
    before = table.view
    spent = press(table, buttons(table, "resolve")[0])
    assert spent == {"player": 0, "faces": ["shock", "shock", "suit"]}
    assert (haunted(table), dice_counts(table)) == ([1, 2, 3, 4], [7, 10])
    assert table.view["players"][0]["active"]
    assert table.log[0] == (
        "Ana put 2 Shock Sticks and 1 Keeper Suit on Harry Winslow at Garrote House: defeated"
    )
    assert imported(exported(table)).view == table.view
    table.do("undo")
    assert table.view == before


@pytest.mark.parametrize("park_checks", [False, True])
def test_the_released_commands_spend_no_dice(park_checks):
    table = rolled(park_checks=park_checks)
    defeat(table, 0, 3)
    table.do("build", attraction=3)
    assert (haunted(table), dice_counts(table)) == ([1, 2, 4], [10, 10])


def test_with_checks_off_the_buttons_and_files_are_the_released_ones():
    table = rolled(park_checks=False)
    assert (len(buttons(table, "defeat")), buttons(table, "resolve")) == (5, [])
    for word in ("options.css", "Overrule", "paths/", "characters/"):
        assert word not in table.page()


def test_a_ghost_whose_dice_are_unknown_is_defeated_in_one_tap():
    table = rolled()
    plain = buttons(table, "defeat")
    assert [each["attraction"] for each in plain] == [1, 2, 3, 4]
    page = table.page()
    assert "pay-ghost-1" not in page
    assert "Defeat <bdi>Harry Winslow</bdi> at <bdi>Garrote House</bdi>" in page
    assert "Defeat the ghost at <bdi>Attraction 1</bdi>" in page
    press(table, plain[0])
    assert (haunted(table), dice_counts(table)) == ([0, 2, 3, 4], [10, 10])


def test_it_asks_who_pays_only_when_several_can():
    table = rolled(bens=ROLL)
    assert 'data-open="pay-ghost-0"' in table.page()
    assert "More than one" in table.refused("resolve", on="ghost", number=0).message
    table.do("heal", player=1)
    assert table.do("resolve", on="ghost", number=0)["player"] == 1


def test_a_ghost_that_cannot_be_paid_for_takes_no_dice_and_the_refusal_says_why():
    table = rolled()

    def why(number=0, **who):
        return table.refused("resolve", on="ghost", number=number, **who).message

    assert why(player=1) == "Ben still needs 1 Keeper Suit."
    assert why(1) == "The app does not know which dice this card needs."
    table.do("ghost", attraction=1, name="Harry Winslow")
    assert why(1) == "Nobody is at Attraction 1."
    assert why(1, player=0) == "Ana must move to Attraction 1."
    table.do("end_activation", player=0)
    assert why() == "Ben still needs 1 Keeper Suit."
    go_to(table, "activation")
    assert why() == "Ana must roll first."


def test_dice_already_on_a_ghost_count():
    table = rolled()
    table.do("place", player=1, on="ghost", number=0)
    table.do("end_activation", player=1)
    assert table.do("resolve", on="ghost", number=0)["faces"] == ["suit"]
    go_to(table, "populate")
    assert dice_counts(table) == [10, 10]


def test_a_lent_die_goes_first_and_a_swirl_takes_the_commonest_face_left():
    table = rolled()
    table.do("ghost", attraction=0, needs={"shock": 3, "any": 1})
    table.do("pass_die", player=0, to=1, dice=ids(table, "shock"))
    table.do("end_activation", player=0)
    assert table.do("resolve", on="ghost", number=0)["faces"] == ["shock"] * 3 + ["tram"]
    assert not any(die["lent"] for die in pool(table, 1))


def test_build_and_clear_spend_their_dice_too():
    table = rolled()
    defeat(table, 1)
    table.do("move", player=0, to=1)
    table.do("resolve", on="generator", number=1)
    for level in (1, 2):
        table.do("correct_event", level=level, status="open")
    table.do("describe_event", level=2, needs={"shock": 2})
    press(table, buttons(table, "resolve")[-1])
    view = table.view
    assert (view["generators"], view["event_cards"][1]["status"]) == (1, "cleared")
    assert dice_counts(table) == [4, 10]


def test_no_dice_are_spent_on_a_rex_who_cannot_fall_yet():
    table = face_rex(open_park(dice=True, park_checks=True, mode="impossible"))
    table.do("ghost", attraction=0, needs={"suit": 1})
    table.do("roll", player=0, faces=ROLL)
    assert "fourth generator" in table.refused("resolve", on="ghost", number=0).message


def test_a_released_game_opens_with_the_options_off_and_plays_on_with_them():
    table = imported(json.loads((RELEASED / "ghostland-1.json").read_text("utf-8")))
    view = table.view
    assert (view["dice_on"], view["park_checks"], view["characters_on"]) == (True, False, False)
    table.do("configure", characters=True, park_checks=True)
    table.do("choose_character", player=0, name="Lillian")
    table.do("correct_player", player=0, activated=False)
    for player in (1, 2, 3):
        table.do("correct_player", player=player, activated=True)
    table.do("ghost", attraction=0, needs={"hand": 2})
    assert table.do("resolve", on="ghost", number=0) == {"player": 0, "faces": ["hand", "hand"]}


def test_the_pencil_turns_the_checks_on_with_the_dice_and_then_leaves_them_alone():
    table = open_park()

    def in_the_app():
        offered = commands_on(table.page("pencil/"), "button", "configure")
        press(table, next(each for each in offered if each.get("dice")))
        return table.view["dice_on"], table.view["park_checks"]

    assert in_the_app() == (True, True)
    table.do("configure", park_checks=False)
    assert in_the_app() == (True, False)


def test_the_start_screen_offers_the_checks_with_dice_until_a_group_declines_them():
    browser = new_client()

    def is_ticked():
        page = browser.get("/new/ghostland/").content.decode()
        return "checked" in re.search(r'name="settings.park_checks"[^>]*', page)[0]

    def start(**settings):
        form = {f"settings.{name}": value for name, value in settings.items()}
        with committed():
            response = browser.post("/new/ghostland/", form | {"settings.players[]": "Ana"})
        assert response.status_code in (302, 303)

    assert is_ticked()
    start(dice="false", park_checks="true")
    assert is_ticked()
    start(dice="true")
    assert not is_ticked()


@pytest.mark.parametrize("settings", [{}, {"park_checks": True}])
def test_a_program_that_turns_on_dice_gets_no_checks(settings):
    table = open_park(**settings)
    table.do("configure", dice=True)
    assert not table.view["park_checks"]
    assert not open_park(dice=True).view["park_checks"]


def test_checks_go_off_with_the_dice_and_do_not_come_back_with_them():
    table = open_in_memory("ghostland", {"dice": True, "park_checks": True})
    table.do("configure", mode="hard")
    assert table.view["park_checks"]
    table.do("configure", dice=False)
    assert "need dice" in table.refused("configure", park_checks=True).message
    table.do("configure", dice=True)
    assert not table.view["park_checks"]
