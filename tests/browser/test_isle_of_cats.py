import re
import time

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.fitting import SHORT_PHONE, assert_fits_in_german_too
from tests.trackers.isle_of_cats.boats import BLUE_BOAT, PURPLE_BOAT, sail, score

CREW = ["Ana", "Ben", "Clementine", "Di", "Ed", "Flo"]


def exactly(name):
    return re.compile(f"^{name}$")


def fill_pad(phone, families, friendships, rats, rooms, cards=()):
    """Fills in the pad on screen and hands it in. Gives the taps that it took."""
    before = phone.taps
    for size in families:
        phone.tap(f"Add a family of {size}:")
    phone.tap(f"Friendships: {friendships}")
    phone.tap(exactly(f"Rats showing: {rats}"))
    phone.tap(f"Unfilled rooms: {rooms}")
    for card in cards:
        phone.tap("Add card")
        phone.tap(card)
    assert_fits_in_german_too(phone)
    phone.shoot("isle-pad")
    phone.tap(exactly("Done"))
    return phone.taps - before


def test_one_phone_plays_from_setup_to_result_and_rematch(device):
    phone = device(size=SHORT_PHONE)
    page = phone.page
    page.goto("/")
    phone.tap(page.get_by_role("link", name="The Isle of Cats"))
    start = page.url
    for place, name in enumerate(CREW[:2], 1):
        page.get_by_label(f"Player {place}").fill(name)
    phone.rest_finger()
    for module in ("Kittens", "Beasts"):
        page.get_by_label(module).check()
    phone.shoot("isle-start")
    phone.tap("Start")
    phone.connected()
    expect(page.locator("#cats")).to_have_text("6")
    for day in range(1, 6):
        expect(page.locator("h1")).to_have_text(f"Day {day} of 5")
        expect(page.locator("#first")).to_have_text(f"{CREW[(day - 1) % 2]} goes first")
        assert_fits_in_german_too(phone)
        phone.shoot(f"isle-day-{day}")
        phone.tap(exactly("Next day" if day < 5 else "Score boats"))

    phone.tap(exactly("Done"))
    expect(phone.toast).to_contain_text("Count Ana’s friendships, rats and rooms first")
    assert fill_pad(phone, [3, 4, 4, 6], 2, 5, 3, ["Rats showing, 2 each", "worth 9"]) == 12
    expect(page.locator("h1")).to_have_text("Ben")
    assert fill_pad(phone, [12, 5], 1, 9, 4, ["The middle row", "bigger family"]) == 10
    expect(page.locator("#result h2")).to_have_text("Ben wins with 61 points")
    expect(page.locator("#ranking .total")).to_have_text(["61", "59"])
    phone.shoot("isle-result")

    phone.tap("Rematch")
    expect(page.locator("h1")).to_have_text("Day 1 of 5")
    page.goto(f"/t/{phone.player.code}/log/plays/")
    expect(page.locator("main")).to_contain_text("Ben wins with 61 points")
    page.goto(start)
    expect(page.get_by_label("Player 2")).to_have_value("Ben")
    expect(page.get_by_label("Beasts")).to_be_checked()


def test_two_phones_fill_in_their_own_pads_at_once_and_undo_side_by_side(device, server):
    host = sail(server=server)
    ana, ben = device(size=SHORT_PHONE).sit(host), device(size=SHORT_PHONE).join(host.code, "Ben")
    for phone in (ana, ben, ana, ben, ana):
        phone.catch_up().tap(phone.page.locator("#next-day"))
    expect(ben.page.locator("h1")).to_have_text("Ben")
    ana.tap("Add a family of 9")
    ben.tap("Add a family of 5")
    ana.tap("Undo")
    fill_pad(ana, [3], 0, 0, 0)
    expect(ana.page.locator("#ranking")).to_contain_text("counting")
    ana.shoot("isle-waiting")
    fill_pad(ben, [], 0, 2, 1)
    for phone in (ana, ben):
        expect(phone.page.locator("#result")).to_contain_text("Ana wins with 8 points")
        expect(phone.page.locator("#result")).to_contain_text("7 filled rooms")

    ben.tap(ben.page.get_by_role("link", name="Ben", exact=True))
    ben.connected().tap("for rats: correct it")
    ben.page.get_by_label("Points for rats").fill("-1")
    ben.shoot("isle-override")
    ben.tap("Write it in")
    expect(ana.page.locator("#result h2")).to_have_text("Ben wins with 9 points")


def test_a_double_tap_on_the_last_done_does_not_start_a_rematch(device, server):
    host = sail(server=server, beasts=False)
    host.do("start_scoring")
    host.do("tally", player=1, families=[3])
    phone = device(size=SHORT_PHONE).sit(host)
    phone.tap("Rats showing: 0")
    phone.tap("Unfilled rooms: 0")
    done = phone.button(exactly("Done")).bounding_box()
    spot = done["x"] + done["width"] / 2, done["y"] + done["height"] / 2
    phone.rest_finger()
    # However slow this machine is, the two taps are a moment apart.
    phone.page.clock.set_fixed_time(time.time())
    phone.page.touchscreen.tap(*spot)
    expect(phone.page.locator("#rematch")).to_be_visible()
    under = "([x, y]) => document.elementFromPoint(x, y).closest('button').id"
    assert phone.page.evaluate(under, spot) == "rematch"
    phone.page.touchscreen.tap(*spot)
    expect(phone.page.locator("[data-js-waiting]")).to_have_count(0)
    assert host.view["phase"] == "over"


def test_five_taps_amid_updates_are_five_families_and_a_swipe_marks_nothing(device, server):
    host = sail(server=server)
    ben = host.join("Ben")
    phone = device(size=(390, 560)).sit(host, "pad/")
    for rats in range(5):
        phone.tap("Add a family of 4", wait=False)
        ben.do("count", player=1, line="rats", number=rats)
    expect(phone.page.locator("#total")).to_have_text("55")
    expect(phone.page.locator("[data-js-waiting]")).to_have_count(0)
    rats = phone.button("Rats showing: 3").bounding_box()
    touch = phone.context.new_cdp_session(phone.page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 6]):
        point = {"x": rats["x"] + 20, "y": rats["y"] + 20 - 25 * step}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.page.wait_for_function("() => scrollY > 0")
    assert phone.page.evaluate("visualViewport.scale") == 1
    assert host.view["players"][0]["pad"]["counts"] == {}
    assert score(host)["total"] == 55


def test_six_players_fit_a_phone_and_the_shared_display_follows(device, server):
    host = sail(CREW, server=server)
    phone, display = device(size=SHORT_PHONE).sit(host), device(size=LAPTOP).sit(host, "display/")
    assert_fits_in_german_too(phone)
    phone.shoot("isle-six")
    display.shoot("isle-display-day")
    phone.tap("Setup")
    phone.shoot("isle-setup")
    phone.tap("Close")
    phone.tap("Days")
    phone.shoot("isle-days")
    phone.tap("Skip to scoring")
    host.do("boat", player=0, boat="purple", tiles=PURPLE_BOAT, cards=[151])
    host.do("boat", player=1, boat="blue", tiles=BLUE_BOAT)
    expect(phone.page.locator("h1")).to_have_text("Clementine")
    assert_fits_in_german_too(phone)
    phone.tap("Add card")
    phone.shoot("isle-cards")
    for player in range(2, 6):
        host.do("tally", player=player, families=[player + 1, 4], rats=player, rooms=2)
    expect(display.page.locator("#result h2")).to_have_text("Ana wins with 54 points")
    expect(display.page.get_by_role("img", name="Ben’s boat")).to_be_visible()
    assert display.overflow() == (0, 0)
    display.shoot("isle-display-result")
    narrow = device(size=(320, 640))
    for screen in ("play", "pad", "boat", "rules"):
        narrow.sit(host, f"{screen}/").shoot(f"isle-narrow-{screen}")
    host.do("correct_day", day=3)
    for screen in ("play", "pad", "boat", "rules"):
        phone.sit(host, f"{screen}/").page.evaluate(
            "document.documentElement.style.fontSize = '200%'"
        )
        phone.shoot(f"isle-large-{screen}")
