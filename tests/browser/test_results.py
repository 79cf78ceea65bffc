"""A result on a small phone, through a rematch, as a picture, and entered by hand."""

import re

from PIL import Image
from playwright.sync_api import expect

from sessions.pages.devices import COOKIE
from tests.browser.devices import LAPTOP
from tests.browser.fitting import SHORT_PHONE, assert_ranking_in_sight
from tests.groups.club import new_club
from tests.groups.finished import finish_isle, finished_isle
from tests.trackers.isle_of_cats.boats import sail

NAMES = ["Alexandra", "Benedict 🐈", "דנה", "美咲", "Edward", "Florence"]
FAMILIES = [4, 6, 4, 4, 3, 5]
LAMP = (0xF2, 0xB9, 0x5C)
PRETEND_SHARE = """
navigator.canShare = () => true;
navigator.share = async ({ files: [{ name, type }] }) => { window.shared = [name, type]; };
"""


def test_six_places_are_in_sight_and_a_rematch_leaves_them_to_the_others(device, server):
    table = sail(NAMES, server=server)
    host = device(size=SHORT_PHONE).sit(table)
    guest = device(size=SHORT_PHONE).sit(table.join("Guest"))
    display = device(size=LAPTOP).sit(table.join("TV", display=True))
    finish_isle(table, FAMILIES)
    expect(host.page.locator("#ranking .total")).to_have_text(["20", "15", "11", "11", "11", "8"])
    expect(host.page.locator("#ranking")).to_have_css("overflow", "hidden")
    assert_ranking_in_sight(host)
    host.shoot("result")

    host.tap("Rotate")
    kept, shown = (each.page.locator("#last-result") for each in (guest, display))
    expect(host.page.locator("#next-day")).to_be_visible()
    expect(host.page.locator("#last-result")).to_be_hidden()
    expect(shown.locator(".chart")).to_be_visible()
    expect(kept.locator(".chart")).to_be_visible()
    guest.shoot("kept-result")

    host.tap("Undo")
    expect(guest.page.locator("#result")).to_be_visible()
    expect(guest.page.locator("dialog[open]")).to_have_count(0)
    host.tap(host.page.locator("#rematch"))
    expect(shown).to_be_visible()
    table.do("next_day")
    expect(shown).to_be_hidden()
    guest.page.reload()
    expect(kept).to_be_visible()
    expect(kept).to_contain_text("Benedict 🐈 wins with 20 points")
    guest.tap("On to the new game")
    guest.page.reload()
    guest.connected().tap("Menu")
    expect(kept).to_be_hidden()
    guest.tap(guest.page.get_by_role("link", name="Past games"))
    guest.tap(guest.page.get_by_role("link", name="wins with 20 points"))
    expect(guest.page.locator(".chart")).to_be_visible()


def test_the_display_and_an_untouched_phone_let_a_kept_result_go_by_itself(device, server):
    table = finished_isle(server=server)
    display = device(size=LAPTOP)
    display.page.clock.install()
    display.sit(table.join("TV", display=True))
    lying, held = device(), device()
    for phone, name in ((lying, "Di"), (held, "Ed")):
        phone.page.clock.install()
        phone.sit(table.join(name))
    table.do("rematch")
    expect(display.page.locator("#last-result")).to_be_visible()
    display.page.clock.fast_forward(30_000)
    expect(display.page.locator("#last-result")).to_be_hidden()
    held.tap(held.page.locator("#last-result .result > h2"))
    lying.page.clock.fast_forward(30_000)
    expect(lying.page.locator("#last-result")).to_be_visible()
    table.do("next_day")
    for phone in (lying, held):
        phone.page.wait_for_function("() => /isUnderWay/.test(Object.values(sessionStorage))")
        phone.page.clock.fast_forward(30_000)
    expect(lying.page.locator("#last-result")).to_be_hidden()
    expect(held.page.locator("#last-result")).to_be_visible()


def test_a_result_is_saved_as_a_picture_or_shared_where_the_browser_can(device, server):
    phone = device(size=SHORT_PHONE).sit(finished_isle(NAMES, FAMILIES, server))
    fetched = "performance.getEntriesByType('resource').map(({name}) => name).join()"
    assert "result-drawing" not in phone.page.evaluate(fetched)
    phone.tap("Share as a picture")
    expect(phone.page.locator("#picture img")).to_have_js_property("naturalWidth", 1080)
    expect(phone.page.locator("[data-send]")).to_be_hidden()
    phone.shoot("result-picture")
    with phone.page.expect_download() as download:
        phone.tap(phone.page.get_by_role("link", name="Save"))
    name = download.value.suggested_filename
    assert re.fullmatch(r"The Isle of Cats \d+ \w+ \d{4}\.png", name)
    picture = Image.open(download.value.path()).convert("RGB")
    # Down the left edge of the rows, only the winner's is lit, which is 104 pixels high.
    assert sum(picture.getpixel((98, y)) == LAMP for y in range(picture.height)) in range(104, 140)

    phone.context.add_init_script(PRETEND_SHARE)
    phone.page.goto(f"{phone.page.url}log/plays/1/")
    phone.tap("Share as a picture")
    phone.tap(phone.page.locator("[data-send]"))
    assert phone.page.evaluate("window.shared") == [name, "image/png"]


def test_a_play_is_entered_by_faces_then_deleted_and_brought_back(device, server):
    club, phone = new_club(server=server), device(size=SHORT_PHONE)
    for name in ("Ana", "Ben", "Cy", "Di"):
        club.call("POST", "/people", {"name": name})
    page = phone.page
    phone.context.add_cookies([{"name": COOKIE, "value": club.token, "url": phone.origin}])
    page.goto(f"/g/{club.key}/plays/")
    phone.tap(page.get_by_role("link", name="Enter a play"))
    page.get_by_label("Game").fill("Hearts")
    for name in ("Ana", "Ben", "Cy"):
        phone.tap(name)
    for place, score in enumerate(["4,5", "2", "4.5"]):
        page.get_by_label("Score").nth(place).fill(score)
    phone.tap(phone.button("Plus or minus").nth(1))
    expect(page.locator("[data-js-wins]")).to_have_count(2)
    expect(page.locator("#winners")).to_have_text(re.compile(r"Ana. and .Cy. win\."))
    phone.tap(page.get_by_role("checkbox", name="Winner").nth(2))
    expect(page.locator("#winners")).to_have_text(re.compile(r"^.Cy. wins\."))
    phone.shoot("enter-a-play")
    phone.tap("Save")
    expect(page.locator("#ranking .name")).to_have_text(["Cy", "Ana", "Ben"])
    expect(page.locator("#ranking .total")).to_have_text(["4.5", "4.5", "−2"])
    phone.shoot("a-play")
    phone.tap("Delete")
    phone.tap("Undo")
    phone.tap(page.get_by_role("link", name="Plays"))
    expect(page.get_by_role("link", name="Cy won")).to_be_visible()
    phone.shoot("plays")
