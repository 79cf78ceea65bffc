"""Taps and text outlive the network, the page and the server."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import Error, expect

from tests.server import PROJECT, clean_environment, wait_until
from tests.sessions.evening import Evening


@pytest.fixture
def evening(server):
    return Evening(server)


@pytest.fixture
def phone(device, evening, wifi):
    return device(server=wifi).sit(evening.ana)


def at(phone, selector):
    return phone.page.locator(selector)


def tap_without_waiting(phone, *selectors):
    for selector in selectors:
        phone.tap(at(phone, selector), wait=False)


def test_taps_made_offline_outlive_a_reload_and_count_once_in_order(phone, evening, wifi):
    version = evening.ana.document["version"]
    wifi.cut()
    tap_without_waiting(phone, "#key-explorer", "#pool-less", "#pool-less")
    expect(at(phone, "#status")).to_contain_text("3 taps waiting")
    expect(at(phone, "#pool-less")).to_have_attribute("data-js-waiting", "2")
    phone.shoot("offline")
    address = phone.page.url
    with pytest.raises(Error, match="net::ERR"):
        phone.page.reload()
    phone.page.close()
    wifi.mend()
    phone.page = phone.new_tab()
    phone.page.goto(address)
    expect(at(phone.connected(), "[data-js-waiting]")).to_have_count(0)
    expect(at(phone, "#pool")).to_have_text("12")
    entries = evening.ana.call("GET", "/log").json()["entries"]
    made = [entry["type"] for entry in reversed(entries) if entry["version"] > version]
    assert made == ["key", "adjust", "adjust"]


def test_a_tap_whose_answers_are_lost_counts_once(phone, evening, wifi):
    wifi.answers_arrive = False
    with phone.page.expect_request("**/commands"):
        tap_without_waiting(phone, "#key-explorer")
    wait_until(lambda: evening.pool(evening.kite) == 14)
    expect(at(phone, "#key-explorer")).to_have_attribute("data-js-waiting", "1")
    with phone.page.expect_response("**/commands"):
        wifi.mend()
    expect(at(phone, "#pool")).to_have_text("14")
    expect(at(phone, "[data-js-waiting]")).to_have_count(0)
    assert evening.pool(evening.kite) == 14


@pytest.mark.parametrize(("faults", "pool"), [(2, "15"), (5, "10")])
def test_a_tap_outlasts_a_passing_fault_and_a_lasting_one_blocks_no_other(phone, faults, pool):
    fault = {"error": {"code": "server_fault", "message": "The server hit a fault."}}
    phone.page.route(
        "**/commands", lambda route: route.fulfill(status=500, json=fault), times=faults
    )
    tap_without_waiting(phone, "#key-explorer", "#pool-more")
    expect(at(phone, "[data-js-waiting]")).to_have_count(0, timeout=30_000)
    expect(at(phone, "#pool")).to_have_text(pool)
    phone.faults[:] = [noted for noted in phone.faults if "status of 500" not in noted]


def test_a_waiting_tap_for_a_toss_that_has_passed_is_dropped_with_a_word(phone, evening, wifi):
    ana, kite = evening.ana, evening.kite
    ana.do("toss", cat=kite, coins=2, heads=2)
    phone.catch_up()
    if not at(phone, "#confirm-move").is_visible():
        phone.tap(at(phone, "#open-move"))
    wifi.cut()
    tap_without_waiting(phone, "#option-prevail .move-option-add", "#confirm-move")
    ana.do("assign", cat=kite, prevail=1, steady=1)
    ana.do("toss", cat=kite, coins=1, heads=1)
    before = ana.document
    wifi.mend()
    expect(phone.toast).to_contain_text("the table had moved on")
    assert ana.document == before


def test_a_phone_that_is_offline_says_so_is_seen_as_away_and_catches_up(
    phone, evening, wifi, device
):
    mc = device().sit(evening.mc, "seats/")
    ana = at(mc, f"#seat-{evening.ana.seat}")
    expect(ana.get_by_text("● here")).to_be_visible()
    wifi.cut()
    expect(at(phone, "#status")).to_contain_text("Offline")
    expect(ana.get_by_text("○ offline")).to_be_visible()
    for _ in range(120):
        evening.ben.do("adjust", cat=evening.moxie, pool=1)
    evening.mc.do("condition", cat=evening.kite, condition="wet", on=True)
    wifi.mend()
    expect(at(phone, "#latest")).to_contain_text(evening.ana.log[0])
    expect(at(phone, "#status")).to_be_empty()
    expect(ana.get_by_text("● here")).to_be_visible()
    assert phone.loads == 1


def test_a_line_that_dies_without_closing_is_noticed(phone, wifi):
    wifi.answers_arrive = False
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(at(phone, "#status")).to_contain_text("Offline", timeout=30_000)
    wifi.mend()
    phone.connected()


def test_a_network_that_passes_no_sockets_can_still_be_played_on(phone, evening, wifi):
    wifi.passes_sockets = False
    wifi.drop_connections()
    expect(at(phone, "body[data-connected]")).to_have_count(0)
    phone.tap(at(phone, "#key-explorer"))
    expect(at(phone, "#pool")).to_have_text("14")
    evening.ben.do("key", cat=evening.moxie, key="monster")
    expect(at(phone, "#latest")).to_contain_text("Monster")


def test_two_people_writing_in_one_text_lose_neither_version(phone, evening, wifi):
    evening.ana.do("cat_notes", cat=evening.kite, text="Clues:")
    phone.catch_up().tap(at(phone, "[data-open=notes]"))
    wifi.cut()
    at(phone, "#cat-notes").fill("Clues: a silver bell")
    evening.ana.do("cat_notes", cat=evening.kite, text="Clues: wet fur", base="Clues:")
    phone.tap("Close", wait=False)
    wifi.mend()
    expect(at(phone, "#cat-notes")).to_have_value("Clues: wet fur\n a silver bell")


def test_ten_rejoins_and_a_restart_mid_move_keep_the_seat_and_the_toss(device, own_server):
    evening = Evening(own_server)
    phone = device(server=own_server).sit(evening.ana)
    for _ in range(10):
        phone.page.goto(f"/join?code={evening.ana.code.lower()}")
        phone.connected()
    evening.ana.do("toss", cat=evening.kite, coins=3, heads=2)
    phone.catch_up()
    if not at(phone, "#confirm-move").is_visible():
        phone.tap(at(phone, "#open-move"))
    tap_without_waiting(phone, "#option-prevail .move-option-add")
    own_server.kill()
    expect(at(phone, "#status")).to_contain_text("Offline")
    tap_without_waiting(phone, "#option-steady .move-option-add", "#confirm-move")
    own_server.start()
    expect(at(phone, "#open-move")).to_have_text("Move")
    kite = evening.cat(evening.kite)
    assert (kite["move"], kite["pool"], kite["tracks"]["wired"]) == (None, 6, 0)
    assert phone.player.seat == evening.ana.seat
    assert [seat["name"] for seat in evening.mc.document["seats"]] == ["Mara", "Ana", "Ben"]


def test_an_upgrade_reloads_the_page_and_loses_no_tap(device, own_server, tmp_path):
    evening = Evening(own_server)
    phone = device(server=own_server).sit(evening.ana)
    old_build = at(phone, "body").get_attribute("data-build")
    own_server.stop()
    tap_without_waiting(phone, "#key-explorer", "#pool-more")
    own_server.cwd = newer = tmp_path / "newer"
    shutil.copytree(PROJECT, newer, ignore=shutil.ignore_patterns(".*", "tests", "docs"))
    (newer / "static" / "css" / "new.css").write_text("/* a later release */")
    own_server.start()
    expect(at(phone, "body")).not_to_have_attribute("data-build", old_build)
    expect(at(phone.connected(), "[data-js-waiting]")).to_have_count(0)
    expect(at(phone, "#pool")).to_have_text("15")
    assert evening.pool(evening.kite) == 15


def test_a_restored_backup_sticks_on_an_open_page(device, own_server, tmp_path):
    def companion(*arguments):
        command = [sys.executable, "-m", "companion", *arguments, "--data", own_server.data]
        subprocess.run(command, cwd=PROJECT, env=clean_environment(), check=True)

    phone = device(server=own_server).sit(Evening(own_server).ana)
    companion("backup", tmp_path / "saved.sqlite3")
    phone.tap(at(phone, "#key-explorer"))
    expect(at(phone, "#pool")).to_have_text("14")
    companion("restore", tmp_path / "saved.sqlite3")
    expect(at(phone, "#pool")).to_have_text("9")
    phone.tap(at(phone, "#pool-more"))
    expect(at(phone, "#pool")).to_have_text("10")


def test_two_tables_in_two_tabs_never_cross(phone, evening, server, wifi):
    other = Evening(server)
    first = phone.page
    phone.page = phone.new_tab()
    phone.join(other.mc.code, "Cleo")
    other.ana.do("lend_cat", cat=other.kite, seat=phone.player.seat)
    expect(at(phone, "#pool")).to_have_text("9")
    wifi.cut()
    tap_without_waiting(phone, "#pool-less")
    first.locator("#key-explorer").tap()
    wifi.mend()
    expect(at(phone, "#pool")).to_have_text("8")
    expect(first.locator("#pool")).to_have_text("14")
    for page in (first, phone.page):
        expect(page.locator("[data-js-waiting]")).to_have_count(0)
    assert (evening.pool(evening.kite), other.pool(other.kite)) == (14, 8)


def test_where_the_browser_allows_it_the_last_sheet_opens_offline(device, evening, wifi):
    phone = device(server=wifi, host="127.0.0.1").sit(evening.ana)
    phone.tap(at(phone, "#key-explorer"))
    phone.keep_offline_copy()
    wifi.cut()
    tap_without_waiting(phone, "#pool-more")
    phone.page.reload()
    expect(at(phone, "#pool")).to_have_text("15")
    expect(at(phone, "#pool-more")).to_have_attribute("data-js-waiting", "1")
    wifi.mend()
    expect(at(phone, "[data-js-waiting]")).to_have_count(0)
    expect(at(phone, "#pool")).to_have_text("15")
    assert evening.pool(evening.kite) == 15
