import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.fitting import SHORT_PHONE, assert_fits, assert_fits_in_german_too
from tests.trackers.ghost_and_catsle.table import act, play, reach, start

START = "/new/ghost-and-catsle/"


def press(phone, *ids):
    for id in ids:
        phone.tap(phone.page.locator(f"#{id}"))


def sees(phone, selector, text):
    expect(phone.page.locator(selector)).to_contain_text(text)


def close(phone):
    phone.tap("Close")


@contextmanager
def taps(phone, budget):
    """The steps inside take this many taps, and leave a screen that needs no scrolling."""
    before = phone.taps
    yield
    assert phone.taps - before == budget
    assert_fits(phone)


def test_one_phone_plays_from_setup_to_the_cats_win_within_the_tap_budgets(device):
    phone = device(size=SHORT_PHONE)
    phone.page.goto(START)
    phone.page.get_by_label("Who plays the Ghost").fill("Ana")
    phone.page.get_by_label("Who plays the Bard").fill("Ben")
    phone.shoot("catsle-setup")
    phone.tap("Start")
    phone.connected().shoot("catsle-ghost-turn")

    with taps(phone, 1):
        press(phone, "act-move")
        sees(phone, "#ap", "3")
    with taps(phone, 1):
        phone.tap("Scold the Druid")
        sees(phone, "#druid .home", "1")
    with taps(phone, 1):
        phone.tap("Steal from the Knight")
        sees(phone, "#knight .hand", "2")
    press(phone, "lasting-deter-nyantention")
    phone.tap(phone.page.get_by_role("radio", name="1 AP"))
    phone.shoot("catsle-skip")
    phone.tap(phone.page.locator("#skip-target .druid"))
    sees(phone, "#druid", "skips 1")
    with taps(phone, 1):
        phone.tap("End turn")
        sees(phone, "h1", "Bard’s turn")

    with taps(phone, 2):
        press(phone, "lasting-ambush-cat")
        phone.shoot("catsle-cost")
        phone.tap(re.compile("^0 AP"))
        sees(phone, "#lasting-ambush-cat", "2 Ghost turns")
    with taps(phone, 2):
        press(phone, "act-card")
        phone.shoot("catsle-cards")
        press(phone, "play-curtain-climbing")
        sees(phone, "#prompt", "Is it a bagpipe part?")
    phone.shoot("catsle-searching")
    with taps(phone, 1):
        phone.tap("Found a part")
        sees(phone, "#odds", "11 tokens left 18%")
    with taps(phone, 1):
        phone.tap("Scold the Druid")
        sees(phone, "#druid", "Homeless")
    phone.tap("End turn")
    sees(phone, "h1", "Knight’s turn")
    with taps(phone, 1):
        press(phone, "lasting-ambush-cat")
        sees(phone, "#lasting-ambush-cat", "2, 2 Ghost turns")
    with taps(phone, 5):
        press(phone, "act-card", "play-groom-yourself")
        phone.tap(re.compile("^0 AP"))
        press(phone, "act-draw", "act-draw")
        sees(phone, "#prompt", "The Knight must discard 1 card")
    with taps(phone, 3):
        press(phone, "find-other", "find-part", "find-part")
    phone.shoot("catsle-three-parts")
    with taps(phone, 1):
        phone.tap("Reached the bard")
        sees(phone, "#result", "The cats win")
    phone.shoot("catsle-cats-win")
    expect(phone.page.locator(".winners > *")).to_have_count(3)
    with taps(phone, 1):
        phone.tap("Rematch")
        sees(phone, "#banner", "Round 1 · Ana")


def test_two_phones_play_to_the_ghosts_win_and_the_next_table_remembers(device):
    host = device(size=SHORT_PHONE)
    host.page.goto(START)
    host.page.get_by_label("Who plays the Ghost").fill("Ana")
    host.page.get_by_role("checkbox", name="Druid").uncheck()
    host.page.get_by_label("Turn order").select_option("knight bard druid")
    host.page.get_by_label("Home Points").fill("1")
    host.tap("Start")
    guest = device(size=SHORT_PHONE).join(host.connected().player.code, "Ben")

    press(host, "act-card", "play-knock-over-an-object")
    host.tap(re.compile("^2 AP"))
    sees(guest, "#prompt", "tap its Scold")
    host.tap("End turn")
    sees(guest, "h1", "Knight’s turn")
    with taps(guest, 2):
        press(guest, "find-part", "scold-knight")
    with taps(host.catch_up(), 1):
        host.tap("Make noise")
    host.shoot("catsle-homeless")
    host.tap("End turn")
    with taps(guest.catch_up(), 1):
        guest.tap("Pick up a part")
    sees(host, "#bard .parts", "1")
    host.tap("Scold the Bard")
    sees(guest, "#result", "Ana wins as the Ghost")
    guest.shoot("catsle-ghost-wins")

    host.page.goto("/")
    sees(host, "main", "Ana wins as the Ghost")
    host.page.goto(START)
    host.shoot("catsle-setup-remembered")
    host.tap("Start")
    view = host.connected().player.view
    assert (view["order"], view["ghost"]["name"]) == (["ghost", "knight", "bard"], "Ana")
    assert view["cats"]["bard"]["home_points"] == 1
    assert view["cards"]["knock-over-an-object"]["ghost"] == 2


def test_five_fast_taps_count_five_amid_updates_and_a_scrolling_finger_counts_none(device, server):
    table = start(server=server)
    phone, other = device(size=(390, 560)).sit(table), table.join("Ana")
    phone.tap(phone.page.locator("#bard .who"))
    for _ in range(5):
        phone.tap("Home Points +1", wait=False)
        other.do("end_turn")
    sees(phone, "#bard-home_points", "7")
    close(phone)
    version = phone.catch_up().player.document["version"]

    phone.page.evaluate("scrollTo(0, 0)")
    box = phone.page.locator("#scold-knight").bounding_box()
    touch = phone.context.new_cdp_session(phone.page)
    for kind, rise in [("touchStart", 0), *(("touchMove", 20 * step) for step in range(1, 7))]:
        finger = {"x": box["x"] + 20, "y": box["y"] + 20 - rise}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(phone.page.locator("#bar")).not_to_be_in_viewport()
    expect(phone.page.locator("[data-js-waiting]")).to_have_count(0)
    assert phone.page.evaluate("visualViewport.scale") == 1
    assert table.document["version"] == version
    assert table.view["cats"]["bard"]["home_points"] == 7


def test_a_doubled_tap_on_the_winning_button_counts_once_and_can_be_undone(device, server):
    table = start("bard", server)
    for _ in range(3):
        table.do("find", token="bagpipe")
    phone = device(size=SHORT_PHONE).sit(table)
    phone.page.locator("#deliver").dblclick()
    sees(phone, "#result", "The cats win")
    phone.tap("Undo: Deliver the bagpipes")
    phone.tap("Reached the bard")
    sees(phone, "#result", "The cats win")
    assert [line.split()[1] for line in table.log[:4]] == ["bagpipes", "undid:", "bagpipes", "Bard"]


def test_rules_corrections_and_costs_are_a_tap_away(device, server):
    table = start(server=server)
    play(table, "you-cat-not-pass", cost=1)
    phone = device(size=SHORT_PHONE).sit(table)
    for rule, words in [("Noise", "nearest human"), ("Scolding", "own human"), ("Castle", "14")]:
        phone.tap(f"{rule} rule")
        sees(phone, "dialog[open]", words)
        phone.shoot(f"catsle-rule-{rule.lower()}")
        close(phone)
    phone.tap("Found a part")
    expect(phone.toast).to_contain_text("Only a cat inside")

    phone.tap("Correct")
    phone.tap("Common pool −1")
    phone.tap("You cat not pass! (Ghost) −1")
    phone.shoot("catsle-correct")
    phone.tap(phone.page.locator("#open-player").get_by_text("Druid"))
    phone.tap("Cards in hand −1")
    phone.shoot("catsle-player")
    phone.tap("its human was there")
    sees(phone, "#latest", "its human defended it")
    sees(phone, "#pool", "2")
    sees(phone, "#druid .hand", "2")
    sees(phone, "#lasting-you-cat-not-pass", "1 Ghost turn")

    phone.sit(table, "cards/")
    phone.tap(phone.page.locator("#ambush-cat summary"))
    phone.tap(phone.page.get_by_role("group", name="AP for the cats").get_by_text("3"))
    sees(phone, "#ambush-cat summary", "Cats 3")
    phone.shoot("catsle-glossary")
    phone.sit(table, "rules/").shoot("catsle-rules")


def test_the_display_and_small_screens_show_a_crowded_game(device, server):
    names = {f"{role}_name": "Wolfeschlegelsteinhausen " * 2 for role in ("ghost", "bard", "druid")}
    table = start("druid", server, home_points=1, **names)
    display = device(size=LAPTOP).sit(table.join("TV", display=True))
    table.do("find", token="bagpipe")
    table.do("scold", cat="druid")
    reach(table, "bard")
    table.do("find", token="bagpipe")
    reach(table, "ghost")
    act(table, "draw")
    play(table, "deter-nyantention", cost=0, target="bard")
    play(table, "you-cat-not-pass", cost=0)
    play(table, "ambush-cat", cost=0)
    sees(display, ".lasting", "Ambush-cat 2 Ghost turns")
    display.shoot("catsle-display")
    assert display.overflow() == (0, 0)

    phone = device(size=SHORT_PHONE).sit(table)
    phone.shoot("catsle-crowded")
    assert_fits_in_german_too(phone)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.shoot("catsle-large-text")
    device(size=(320, 640)).sit(table).shoot("catsle-narrow")
