import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.fitting import SHORT_PHONE, assert_fits_in_german_too
from tests.browser.wifi import Wifi
from tests.cast import open_table

FIVE = ["Ana", "Ben", "Clementine", "Di", "Ed"]
TWELVE = [
    *FIVE,
    "Maximiliana von Hohenzollern-Sigmaringen",
    "Flo",
    "Gus",
    "ليلى",
    "Io",
    "Jo",
    "Kit",
]


def key_in(phone, keys):
    """As fast as it can. A space is Next, a point is the half, and < deletes."""
    for key in keys:
        name = key.replace("<", "Backspace")
        phone.page.locator("#enter" if key == " " else f'[data-key="{name}"]').tap()


def expect_totals(phone, *totals):
    expect(phone.page.locator("#players .total > b")).to_have_text([str(it) for it in totals])


def expect_cursor(phone, row, name):
    expect(phone.page.locator("#row-name")).to_have_text(row)
    expect(phone.page.locator('#players [aria-current="true"] .who bdi')).to_have_text(name)


def crowned(phone):
    return phone.page.locator(".pad-player:has(.crown:not([hidden])) .who bdi")


def points_of(player):
    return [row["points"] for row in player.view["rows"]]


def test_one_phone_scores_from_the_form_to_a_corrected_result_and_a_rematch(device):
    phone = device(size=SHORT_PHONE)
    page = phone.page
    page.goto("/new/score-pad/")
    expect(page.locator("[data-player]:visible")).to_have_count(2)
    phone.shoot("pad-start")
    page.get_by_label("The game’s name").fill("Skull")
    for place, name in enumerate(FIVE, 1):
        page.get_by_label(f"Player {place}", exact=True).fill(name)
    phone.tap(page.get_by_text("Target", exact=True))
    page.get_by_label("offers to finish").fill("50")
    phone.tap("Start")
    phone.connected().rest_finger()

    key_in(phone, "11 -3 2. 78< 0")
    page.locator("#enter").dblclick()
    expect_cursor(phone, "Round 2", "Ana")
    expect_totals(phone, 11, -3, 2.5, 7, 0)
    key_in(phone, "9 ")
    phone.settle().tap("Undo: 9 for Ana")
    expect_cursor(phone, "Round 2", "Ana")
    key_in(phone, "40 5")
    expect(page.get_by_text("50 is reached").first).to_be_visible()
    phone.settle().page.reload()
    expect(page.locator("[data-js-typing] .points")).to_have_text("5")
    assert_fits_in_german_too(phone.connected())
    phone.shoot("pad-five")

    phone.tap("Finish")
    expect(page.locator("#result")).to_contain_text("Ana wins with 51")
    phone.shoot("pad-result")
    phone.tap("Correct a score")
    phone.shoot("pad-sheet")
    phone.tap("Round 1: Ed: 0")
    phone.rest_finger()
    key_in(phone, "99")
    phone.tap("Close")
    phone.tap("Correct a score")
    phone.tap("Round 1: Di: 7")
    phone.rest_finger()
    key_in(phone, "70")
    phone.shoot("pad-correcting")
    phone.tap("Save")
    expect(page.locator("#result")).to_contain_text("Di wins with 70")
    assert points_of(phone.player) == [[11, -3, 2.5, 70, 0], [40, 5, None, None, None]]
    phone.tap("Rematch")
    expect_cursor(phone, "Round 1", "Ana")
    expect_totals(phone, 0, 0, 0, 0, 0)


def test_rounds_are_written_offline_and_another_phones_points_are_kept(device, server):
    host = open_table("score-pad", {"players": FIVE[:2], "wins": "low"}, server=server)
    wifi = Wifi(server)
    phone = device(size=SHORT_PHONE, origin=f"http://table.test:{wifi.port}").sit(host)
    ben = device(size=SHORT_PHONE).sit(host.join("Ben"))
    expect_cursor(ben, "Round 1", "Ben")
    wifi.cut()
    key_in(ben, "6 ")
    ben.settle()
    key_in(phone, "1 2 30 4 5 ")
    expect_totals(phone, 36, 6)
    expect(crowned(phone)).to_have_text(["Ben"])
    phone.tap("Undo: 5 for Ana", wait=False)
    expect_cursor(phone, "Round 3", "Ana")
    expect_totals(phone, 31, 6)
    expect(phone.page.locator("#status")).to_contain_text("4")
    phone.shoot("pad-offline")

    wifi.mend()
    expect(phone.toast).to_contain_text("already has 6")
    phone.settle()
    assert points_of(host) == [[1, 6], [30, 4]]
    expect_totals(phone, 31, 10)
    expect_cursor(ben, "Round 3", "Ben")
    phone.page.goto("about:blank")
    wifi.close()


def test_teams_rows_and_counters_are_set_up_and_kept_and_twelve_players_fit(device):
    phone = device(size=SHORT_PHONE)
    page = phone.page
    page.goto("/new/score-pad/")
    page.get_by_label("The game’s name").fill("Harbour Lights")
    page.locator("details").evaluate_all("folds => folds.forEach((fold) => (fold.open = true))")
    for place, name in enumerate(TWELVE):
        page.locator("[data-player]").nth(place).fill(name)
        page.locator("#teams select").nth(place).select_option(str(place % 3 + 1))
    phone.tap("Draw who goes first")
    page.get_by_label("Row 1", exact=True).fill("Lighthouses")
    page.get_by_label("Row 2", exact=True).fill("Boats")
    page.get_by_label("Name of counter 1").fill("Health")
    counter = page.get_by_role("group", name="Counter 1")
    counter.get_by_label("Whose it is").select_option("table")
    counter.get_by_label("Start").fill("12")
    page.get_by_label("Name of counter 2").fill("Life")
    phone.shoot("pad-start-extras")
    phone.tap("Start")
    first = phone.connected().player.view
    teams = {it["name"]: first["sides"][it["side"]]["team"] for it in first["players"]}
    assert teams == {name: place % 3 + 1 for place, name in enumerate(TWELVE)}

    page.goto("/new/score-pad/")
    phone.shoot("pad-start-kept")
    phone.tap("Start")
    assert phone.connected().player.view == first
    phone.rest_finger()
    key_in(phone, "120 -15. 8 1 2 3 4 5 6 7 8 9 ")
    expect(page.locator("#row-name")).to_have_text("Boats")
    key_in(phone, "104 2")
    expect(crowned(phone)).to_have_count(4)
    assert_fits_in_german_too(phone)
    assert page.locator("#players").evaluate("it => it.scrollHeight <= it.clientHeight")
    phone.shoot("pad-twelve")
    phone.tap("Counters")
    phone.rest_finger()
    phone.button(re.compile("^Health −5")).click(click_count=3)
    expect(page.locator("#totals")).to_contain_text("Health 0")
    phone.shoot("pad-counters")
    assert phone.settle().player.view["counters"][0]["values"] == [0]
    device(size=LAPTOP).sit(phone.player.join("TV", display=True)).shoot("pad-display")
