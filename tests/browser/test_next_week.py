"""Seats and tables that come back, with no terminal but the printed link."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.cast import open_table
from tests.playbooks.litter import make_cat
from tests.safekeeping.tables import any_party, let_in
from tests.server import Server, free_port

SMALL = (390, 664)
CATS = {"Ana": "dandy", "Ben": "magus", "Cy": "bruiser"}


def take_the_hosts_seat(device):
    device.taps = 0
    device.page.goto(device.server.hosts_link)
    device.tap("Take the host’s seat")
    return device.connected()


def test_after_a_new_address_or_cleared_cookies_all_four_are_back(device, own_server):
    mc = open_table("gray-city", name="Mira", server=own_server)
    laptop = device(server=own_server, size=LAPTOP, host="127.0.0.1").sit(mc)
    phones = {name: device(server=own_server, size=SMALL, host="127.0.0.1") for name in CATS}
    for name, phone in phones.items():
        make_cat(phone.join(mc.code, name).player, CATS[name])

    own_server.move_to("127.0.0.2")
    take_the_hosts_seat(laptop)
    assert (laptop.player.seat, laptop.taps) == (mc.seat, 1)
    # The host is still showing the table's QR code when the others ask.
    laptop.tap(f"{mc.code}: invite others")
    for name, phone in phones.items():
        phone.taps = 0
        if name == "Cy":
            mc.do("lock_table", locked=True)
            laptop.page.keyboard.press("Escape")
        phone.page.goto(f"{own_server.url}/t/{mc.code}/")
        phone.shoot(f"door-for-{name}")
        if name == "Ana":
            phone.tap("I am Ana")
        else:
            phone.tap(phone.page.get_by_label("Your name"))
            phone.page.keyboard.type(f"{name.lower()}\n")
        if name == "Ben":
            expect(phone.page.locator("h1")).to_have_text("Is this you?")
            phone.shoot("is-this-you")
            phone.tap("Yes, ask for my seat")
        word = phone.page.locator("#word").inner_text()
        phone.shoot("asking")
        answer = laptop.page.locator("#asks" if name == "Cy" else "#invite")
        expect(answer.get_by_text(word, exact=True)).to_be_visible()
        laptop.shoot(f"ask-of-{name}")
        laptop.tap(answer.get_by_role("button", name=f"Let in {name}: {word}"))
        expect(phone.page.locator("h1")).to_have_text(CATS[name].title())
        # The host's tap for this player is counted too.
        assert phone.taps + 1 <= 3

    laptop.context.clear_cookies()
    take_the_hosts_seat(laptop)
    assert (laptop.player.seat, laptop.taps) == (mc.seat, 1)
    assert [seat["name"] for seat in mc.document["seats"]] == ["Mira", *CATS]
    laptop.tap("Sick: Dandy")
    expect(phones["Ana"].page.locator("#is-sick")).to_have_attribute("aria-pressed", "true")


def test_a_player_is_told_of_a_device_that_the_host_let_in_and_signs_it_out(device, server):
    mc = open_table("gray-city", name="Mira", server=server)
    ana = mc.join("Ana")
    make_cat(ana, "dandy")
    own, taker = device(size=SMALL).sit(ana), device(size=SMALL).sit(let_in("Ana", by=mc), "seats/")
    expect(taker.page.get_by_text("was let into your seat")).to_be_hidden()
    expect(taker.page.locator("#devices li").last.get_by_text("this one")).to_be_visible()
    expect(own.button("Sign out")).to_be_visible()
    own.shoot("newcomer")
    taker.shoot("devices")

    taker.tap(taker.button("Sign out").first)
    expect(own.button("Take my seat back")).to_be_visible()
    own.shoot("take-back")
    own.tap("Take my seat back")
    expect(own.page.locator("h1")).to_have_text("Dandy")
    expect(taker.button("Take a seat")).to_be_visible()


def test_an_invitation_is_copied_and_shared_on_plain_http(device, server):
    host = any_party(server)[0][0]
    phone, link = device(size=SMALL).sit(host, "seats/"), f"/t/{host.code}/"
    assert not phone.page.evaluate("isSecureContext")
    phone.tap(f"{host.code}: invite others")
    phone.tap("Copy link")
    expect(phone.page.get_by_text("Copied.")).to_be_visible()
    phone.tap("Share")
    email = phone.page.get_by_role("link", name="Email")
    expect(email).to_have_attribute("href", re.compile(f"^mailto:.*%2Ft%2F{host.code}%2F$"))
    phone.shoot("invite-share")
    phone.page.keyboard.press("Escape")
    phone.page.get_by_label("Title").focus()
    phone.page.keyboard.press("Control+V")
    expect(phone.page.get_by_label("Title")).to_have_value(phone.origin + link)


def test_with_many_tables_the_home_page_is_short_and_starting_is_in_view(device, server):
    phone = device(size=SMALL)
    for number in range(6):
        phone.page.goto("/new/gray-city/")
        phone.page.evaluate("document.querySelector('main form').submit()")
        phone.connected().player.do("title_table", title=f"Campaign {number}")
    phone.page.goto("/")
    expect(phone.page.get_by_role("link", name="Campaign")).to_have_count(4)
    start = phone.page.get_by_role("link", name="Start a table")
    expect(start).to_be_in_viewport(ratio=1)
    phone.shoot("home-after-a-year")
    phone.tap(start)
    expect(phone.page.get_by_role("link", name="Ghostland")).to_be_in_viewport()


@pytest.mark.sqlite
def test_a_destroyed_database_is_brought_back_from_an_automatic_backup(device, tmp_path):
    with Server(tmp_path) as server:
        mc = open_table("gray-city", name="Mira", server=server)
        cat = make_cat(mc.join("Ana"), "dandy")
        server.stop()
        server.start()
        phone = device(server=server, size=SMALL).sit(cat.player)
        laptop = device(server=server, size=LAPTOP, host="127.0.0.1")
        laptop.page.goto(server.hosts_link)
        laptop.shoot("hosts-page")

        (server.data / "companion.sqlite3").write_bytes(b"")
        phone.tap(phone.page.locator("#is-wet"), wait=False)
        assert server.http.get("/healthz").status_code == 503
        laptop.page.reload()
        expect(laptop.page.get_by_text("database has been emptied")).to_be_visible()
        laptop.shoot("hosts-page-damaged")
        laptop.tap("Restore that backup")
        expect(laptop.page.get_by_role("article", name=f"Table {mc.code}")).to_be_visible()

        phone.settle()
        assert cat["conditions"] == ["wet"] and phone.loads == 1
        phone.faults = [fault for fault in phone.faults if "status of 503" not in fault]
        phone.page.goto(server.hosts_link)
        phone.shoot("hosts-page-on-a-phone")
        phone.tap(phone.page.get_by_role("link", name="Restore…").last)
        phone.shoot("hosts-restore")


def test_a_page_on_another_origin_gets_nothing_from_the_hosts_page(device, server):
    host, laptop = any_party(server)[0][0], device(host="127.0.0.1")
    laptop.page.goto(server.hosts_link)
    assert laptop.page.evaluate("location.pathname + document.referrer") == "/host/"
    # Another port is the nearest that a stranger can get, since the cookie is sent from there.
    other = f"http://127.0.0.1:{free_port()}/"
    laptop.page.route(other, lambda route: route.fulfill(content_type="text/html", body="<form>"))
    laptop.page.goto(other)
    reading = "url => fetch(url, { credentials: 'include' }).then(r => r.text(), () => 'nothing')"
    for path in ("", f"tables/{host.code}/export.json"):
        assert laptop.page.evaluate(reading, f"{server.url}/host/{path}") == "nothing"
    with laptop.page.expect_navigation() as answer:
        laptop.page.evaluate(
            "action => Object.assign(document.forms[0], { action, method: 'post' }).submit()",
            f"{server.url}/host/tables/{host.code}/delete",
        )
    assert answer.value.status == 403 and host.document
    laptop.faults = [fault for fault in laptop.faults if "CORS" not in fault]
