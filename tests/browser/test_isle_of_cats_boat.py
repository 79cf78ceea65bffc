import re
import time

from playwright.sync_api import expect

from tests.browser.fitting import SHORT_PHONE, assert_fits_in_german_too
from tests.trackers.isle_of_cats.boats import BLUE_BOAT, PURPLE_BOAT, beast_boat, sail, score, tile

LAY = re.compile("^Lay ")


def square(phone, x, y):
    return phone.page.locator(f'[data-cell="{x},{y}"]')


def picked(phone):
    return phone.page.get_by_role("gridcell", selected=True)


def drag(phone, *cells):
    phone.rest_finger()
    touch = phone.context.new_cdp_session(phone.page)
    for step, cell in enumerate(cells):
        box = square(phone, *cell).bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def brush(phone, name):
    phone.tap(phone.page.locator("#brushes").get_by_role("button", name=name))


def tiles_of(host):
    return host.view["players"][0]["boat"]["tiles"]


def test_a_boat_is_painted_upright_by_dragging_and_by_tapping_and_goes_on_the_pad(device, server):
    host = sail(server=server)
    phone = device(size=SHORT_PHONE).sit(host, "boat/")
    phone.shoot("isle-which-boat")
    phone.tap("Blue boat")
    assert_fits_in_german_too(phone)
    assert square(phone, 21, 4).bounding_box()["y"] < square(phone, 0, 4).bounding_box()["y"]
    assert square(phone, 0, 4).bounding_box()["width"] >= 24
    drag(phone, (13, 0), (14, 0), (14, 1), (16, 1))
    expect(picked(phone)).to_have_count(5)
    phone.shoot("isle-first-tile")
    phone.tap("Lay blue cat")
    brush(phone, "Treasure")
    for cell in BLUE_BOAT[1]["cells"]:
        phone.tap(square(phone, *cell))
    phone.tap("Lay treasure")
    for each in BLUE_BOAT[2:]:
        host.do("lay_tile", player=0, tile=each)
    expect(phone.page.locator("#why b").first).to_have_text("-15")
    expect(phone.page.locator('.badge[data-points="+11"]')).to_be_visible()
    phone.shoot("isle-boat")

    phone.tap("Why?")
    phone.shoot("isle-why")
    phone.tap("A family of 4 red cats")
    expect(phone.page.locator("[data-js-shown]")).to_have_count(21)
    phone.shoot("isle-spotlight")
    phone.tap("Why?")
    phone.tap(phone.page.get_by_text("Family cards on this boat"))
    phone.tap("Hold card 166")
    phone.shoot("isle-boat-cards")
    phone.tap("Put this on the pad", wait=False)
    expect(phone.page.locator("#total")).to_have_text("3")
    assert score(host)["cards"] == 18


def test_the_tap_straight_after_a_flick_of_the_brush_is_not_lost(device, server):
    host = sail(server=server)
    host.do("choose_boat", player=0, boat="blue")
    phone = device(size=SHORT_PHONE).sit(host, "boat/")
    touch = phone.context.new_cdp_session(phone.page)
    for y in range(2, 7):
        box, now = square(phone, 5, y).bounding_box(), time.time()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
            point = {"x": box["x"] + 16, "y": box["y"] + 16 - 16 * step}
            event = {"type": kind, "touchPoints": [] if kind == "touchEnd" else [point]}
            touch.send("Input.dispatchTouchEvent", event | {"timestamp": now + step / 125})
        phone.tap(LAY)
        assert len(tiles_of(host)) == y - 1


def test_a_painting_survives_a_reload_a_live_update_and_a_refusal(device, server):
    host = sail(server=server)
    host.do("boat", player=0, boat="red", tiles=[tile("red", (8, 4))])
    phone = device(size=SHORT_PHONE).sit(host, "boat/")
    brush(phone, "Green")
    brush(phone, "Kitten")
    for x in (10, 11):
        phone.tap(square(phone, x, 4))
    phone.page.reload()
    phone.connected().tap("Lay green kitten")
    expect(phone.toast).to_contain_text("does not touch")
    host.join("Ben").do("lay_tile", player=0, tile=tile("red", (9, 4)))
    expect(picked(phone.catch_up())).to_have_count(2)
    phone.tap("Lay green kitten")
    expect(picked(phone)).to_have_count(0)
    assert tiles_of(host)[-1] == tile("green", (10, 4), (11, 4), kind="kitten", icons=[])

    phone.tap(square(phone, 10, 4))
    phone.tap("Repaint it")
    expect(picked(phone)).to_have_count(2)
    brush(phone, "Red")
    phone.tap(LAY)
    expect(phone.page.locator('.badge[data-points="+8"]')).to_be_visible()


def test_a_beasts_icon_is_marked_on_its_square_and_shows_its_friendship(device, server):
    host = sail(server=server)
    tiles = beast_boat()
    del tiles[-1]["icons"][0], tiles[-1]["icons"][-1]
    host.do("boat", player=0, boat="green", tiles=tiles)
    phone = device(size=SHORT_PHONE).sit(host, "boat/")
    phone.tap(square(phone, 8, 4))
    phone.shoot("isle-icon")
    phone.tap(phone.page.locator("#icons").get_by_role("button", name="Orange"))
    expect(square(phone, 8, 4)).to_have_accessible_name(re.compile("friends with the orange"))
    phone.shoot("isle-beast")
    brush(phone, "Zoom")
    assert square(phone, 8, 4).bounding_box()["width"] > 43
    phone.shoot("isle-zoom")


def test_the_keyboard_paints_a_boat_that_lies_flat_on_a_wide_screen(device, server):
    host = sail(server=server)
    host.do("boat", player=0, boat="purple", tiles=PURPLE_BOAT)
    screen = device(size=(844, 390)).sit(host, "boat/")
    screen.button("Wipe").focus()
    for key in ("Tab", "ArrowRight", "Space", "ArrowDown", "Space"):
        screen.page.keyboard.press(key)
    host.do("next_day")
    expect(square(screen.catch_up(), 12, 5)).to_be_focused()
    assert screen.overflow() == (0, 0)
    screen.shoot("isle-landscape")
    screen.button(LAY).press("Enter")
    expect(picked(screen)).to_have_count(0)
    assert tiles_of(host)[-1]["cells"] == [[12, 4], [12, 5]]
