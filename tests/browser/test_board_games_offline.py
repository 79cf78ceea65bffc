"""With the network cut, each board game shows what the server will hold once it is back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import SHORT_PHONE, assert_fits, spoilt_words
from tests.cast import open_table
from tests.trackers.ghost_and_catsle import table as catsle
from tests.trackers.ghostland.park import haunted, open_park
from tests.trackers.ghosts.duel import set_up, sit_down
from tests.trackers.isle_of_cats.boats import sail


class OfflinePhone:
    def __init__(self, device, wifi):
        self.device, self.wifi, self.page = device, wifi, device.page

    def tap(self, *targets):
        """Each is a selector that starts with `#`, or a button's whole name."""
        for target in targets:
            by_name = self.page.get_by_role("button", name=target, exact=True)
            self.device.tap(self.page.locator(target) if target[0] == "#" else by_name, wait=False)

    def shows(self, texts):
        for selector, text in texts.items():
            expect(self.page.locator(selector)).to_have_text(text, use_inner_text=True)

    def undoes(self, screenshot):
        self.tap("#undo")
        expect(self.page.locator(".dock > .redo")).to_be_visible()
        assert_fits(self.device)
        self.device.shoot(screenshot)

    def is_borne_out(self, texts):
        """It shows this now, and still does when the server has had every tap."""
        self.shows(texts)
        self.wifi.mend()
        expect(self.page.locator("[data-js-waiting]")).to_have_count(0)
        self.device.connected().catch_up()
        self.shows(texts)


@pytest.fixture
def offline(device, wifi):
    def sit(player, path=""):
        phone = device(server=wifi, size=SHORT_PHONE).sit(player, path)
        wifi.cut()
        return OfflinePhone(phone, wifi)

    return sit


def test_catsle_plays_on_across_turns(offline, server):
    table = catsle.start(server=server)
    table.do("describe_card", card="ambush-cat", side="cats", cost=2)
    table.do("adjust", what="skips", player="druid", change=1)
    table.do("adjust", what="ap", change=-3)
    phone = offline(table)
    phone.tap("#act-move")
    expect(phone.page.locator("#act-move")).to_have_attribute("aria-disabled", "true")
    phone.tap("End turn", "#act-move")
    phone.shows({"h1": "Bard’s turn", "#ap b": "0", "#pool b": "3"})
    phone.tap("#act-exchange", "#lasting-ambush-cat-later", "Found a part", "End turn")
    phone.shows({"h1": "Knight’s turn", "#ap b": "1", "#pool b": "1", "#act-move small": "free"})
    phone.tap("#act-move", "#act-draw", "Scold the Druid", "#act-spend")
    phone.shows({"#ap b": "0", "#pool b": "0"})
    phone.undoes("catsle-offline")
    phone.shows({"#pool b": "1"})
    phone.tap("End turn", "Steal from the Bard")
    phone.is_borne_out(
        {
            "h1": "Ghost’s turn",
            "#banner .caption": "ROUND 2",
            "#ap b": "3",
            "#pool b": "3",
            "#roster .hand b": ["4", "1", "3", "4"],
            "#roster .home b": ["2", "1", "2"],
            "#bard .parts b": "1",
            "#odds > b": "11",
        }
    )
    assert (catsle.points(table), catsle.hands(table)) == ((3, 3), [4, 1, 3, 4])


def test_ghostland_follows_the_health_through_a_round(offline, server):
    table = open_park(server=server)
    phone = offline(table)
    phone.tap("#health-down", "#health-down", "#next-phase", "#next-phase")
    phone.shows({"#health-now": "90%", "#round [aria-current]": "Activation"})
    phone.tap("#defeat-1", "#build-1", "#player-0 .heal", "#defeat-2")
    phone.shows({"#health-now": "95%", ".leaves b:visible": "75%"})
    phone.undoes("ghostland-offline")
    phone.shows({".leaves b:visible": "70%"})
    phone.tap("#defeat-0", "#next-phase", "#next-phase")
    phone.is_borne_out(
        {
            "h1": "Round 2",
            "#round [aria-current]": "Populate",
            "#health-now": "80%",
            "#tile-0 .sign small": "A ghost",
            "#tile-1 .sign small": "Cleansed",
        }
    )
    assert (table.view["health"], haunted(table)) == (80, [0, 2, 3, 4])


def test_ghostlands_dice_fit_beside_redo_and_a_tray_undoes_a_waiting_tap(offline, server):
    table = open_park(server=server, dice=True)
    table.do("next_phase")
    phone = offline(table)
    phone.tap("#health-down", "#health-down")
    phone.undoes("ghostland-dice-offline")
    assert "Activation" not in spoilt_words(phone.device)
    phone.tap("#player-0 .who", "#undo-tray-0")
    phone.device.shoot("ghostland-tray-offline")
    phone.is_borne_out({"#health-now": "100%"})


def test_an_isle_pad_is_filled_in_and_handed_in(offline, server):
    host = sail(server=server, beasts=False)
    phone = offline(host, "pad/?player=0")
    phone.tap("Add a family of 3: +8", "Add a family of 5: +15", "Add a family of 3: +8")
    phone.tap("Rub out the family of 5", "Rats showing: 4", "Rats showing: 2", "Done")
    expect(phone.device.toast).to_contain_text("rooms first")
    phone.tap("Unfilled rooms: 1", "Unfilled rooms: 3")
    phone.undoes("isle-pad-offline")
    phone.tap("Add card", "A card worth 7", "Done")
    phone.is_borne_out(
        {
            "#total": "16",
            ".pad .points": ["16", "-2", "-5", "7"],
            ".pad [aria-pressed=true]": ["2", "1"],
            "#family-0-3": "2 of 3",
        }
    )
    player = host.view["players"][0]
    assert (player["score"]["total"], player["done"]) == (16, True)


def test_the_isles_days_pass(offline, server):
    host = sail(server=server)
    second = host.view["players"][1]["name"]
    phone = offline(host)
    phone.tap("Next day", "Next day")
    phone.undoes("isle-day-offline")
    phone.is_borne_out({"h1": re.compile("^Day 2"), "#first bdi": second})


def test_tile_after_tile_is_laid_on_a_boat(offline, server):
    host = sail(server=server)
    host.do("choose_boat", player=0, boat="blue")
    phone = offline(host, "boat/?player=0")
    for cells in (["13,0", "14,0", "14,1", "15,1", "16,1"], ["13,1"]):
        phone.tap(*(f'#deck [data-cell="{cell}"]' for cell in cells), "#lay", "Treasure")
    phone.tap('#deck [data-cell="12,1"]', "#lay")
    phone.undoes("isle-boat-offline")
    expect(phone.page.locator("#deck .tile")).to_have_count(6)
    phone.is_borne_out({"#lay": "Tap or drag squares"})
    assert [tile["kind"] for tile in host.view["players"][0]["boat"]["tiles"]] == [
        "cat",
        "treasure",
    ]


def test_a_ghost_moves_once_and_a_guess_goes_round(offline, server):
    south, _ = set_up(*sit_down(server))
    phone = offline(south)
    phone.tap("#b2", "#b3")
    expect(phone.page.locator("#b3 .piece")).to_be_visible()
    phone.undoes("ghosts-offline")
    expect(phone.page.locator("#b3 .piece")).to_have_count(0)
    phone.tap("#c2", "#c3", "#d2", "#d3")
    expect(phone.device.toast).to_contain_text("You have made your move")
    expect(phone.page.locator("#c2 .piece")).to_be_hidden()
    phone.tap("#e5", "#e5")
    phone.is_borne_out({"#prompt .headline": "Ben to move", ".guess:visible": "R?"})
    assert (south.view["last_move"], south.view["guesses"]) == ("c2-c3", {"e5": "red"})


def test_captures_on_a_real_board_stop_at_the_last_ghost(offline, server):
    table = open_table("ghosts", {"board": "table"}, server=server)
    phone = offline(table)
    phone.tap("#south-red", "#north-red")
    phone.undoes("ghosts-real-offline")
    phone.tap(*["#north-blue"] * 4, "#south-blue")
    expect(phone.device.toast).to_contain_text("This match is over.")
    phone.is_borne_out({"#half-north .number": ["0", "4"], "#half-south .number": ["4", "3"]})
    assert table.view["match_winner"] == "south"
