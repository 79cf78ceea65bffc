"""The dashboard, the map and the prologue while the server is out of reach."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.test_city_world import (
    Finger,
    near,
    on_screen,
    tool,
    visit,
)
from tests.browser.wifi import Wifi
from tests.playbooks.story.party import seat_party
from tests.playbooks.world.table import places, seat_table, strokes, world


@pytest.fixture
def wifi(server):
    relay = Wifi(server)
    yield relay
    relay.close()


def button(device, name):
    """By the start of its name, since Undo and the status line repeat a waiting tap's name."""
    return device.button(re.compile(f"^{name}"))


def tap(device, *targets):
    for target in targets:
        device.tap(button(device, target) if isinstance(target, str) else target, wait=False)


def reconnect(device, wifi):
    wifi.mend()
    expect(device.page.locator("#status")).to_be_empty()
    expect(device.page.locator("[data-js-waiting]")).to_have_count(0)
    device.catch_up()


def draw(device, *points):
    device.rest_finger()
    Finger(device).press(*points).lift(wait=False)


def test_the_dashboard_shows_taps_at_once_and_the_server_agrees(device, server, wifi):
    party = seat_party(1, server)
    party.character(name="Southpaw")
    mc = device(server=wifi, size=LAPTOP).sit(party.mc)
    page, wet = mc.page, button(mc, "Wet: Kite")
    wifi.cut()

    tap(mc, wet)
    expect(wet).to_have_attribute("aria-pressed", "true")
    tap(mc, wet, "Sick: Kite", "Reveal Southpaw", "Hide Southpaw", "Reveal Southpaw")
    expect(wet).to_have_attribute("aria-pressed", "false")
    expect(button(mc, "Hide Southpaw")).to_be_focused()
    expect(page.locator(".mc-unrevealed")).to_be_hidden()

    tap(mc, *["Injure Southpaw"] * 4)
    expect(mc.toast).to_contain_text("can take no more injuries")
    page.keyboard.press("u")
    expect(page.locator(".mc-injure")).to_contain_text("2/3")
    expect(page.locator("#status")).to_contain_text("Injure Southpaw ×2, Reveal Southpaw, Hide")

    for field, words in (("Wants", "The market"), ("Second trait", "lame")):
        tap(mc, page.locator(".mc-character-who"))
        page.locator("dialog[open]").get_by_label(field).fill(words)
        tap(mc, "Save")
        expect(page.locator("dialog[open]")).to_have_count(0)
    mc.shoot("mc-offline")

    reconnect(mc, wifi)
    (rat,) = party.mc.view["story"]["characters"]
    assert (rat["revealed"], rat["injuries"]) == (True, 2)
    assert (rat["want"], rat["traits"][1]) == ("The market", "lame")
    assert party["Kite"].view["conditions"] == ["sick"]


def test_waiting_strokes_and_moves_show_and_can_be_taken_back(device, server, wifi):
    table = seat_table(server)
    table.ana.do("add_place", name="Docks", x=500, y=500)
    ana = visit(device(server=wifi), table.ana, "map/")
    shown, docks = (
        ana.page.locator(".strokes path:not([hidden], .cursor)"),
        button(ana, "Move Docks"),
    )
    undo, redo = ana.page.locator("#undo"), ana.page.locator("main [data-redo]")
    Finger(ana).press((100, 100), (300, 100)).lift()
    wifi.cut()

    for control, count in ((undo, 0), (redo, 1)):
        tap(ana, control)
        expect(shown).to_have_count(count)
    draw(ana, (100, 200), (300, 200))
    for control, count in ((undo, 1), (redo, 2)):
        tap(ana, control)
        expect(shown).to_have_count(count)
    draw(ana, (100, 300), (300, 300))
    tool(ana, "Erase", wait=False)
    for point, count in (((200, 300), 2), ((200, 100), 1)):
        ana.rest_finger()
        ana.page.touchscreen.tap(*on_screen(ana, point))
        expect(shown).to_have_count(count)

    tool(ana, "Move", wait=False)
    draw(ana, (500, 500), (600, 600), (700, 700))
    first = docks.get_attribute("transform")
    draw(ana, (700, 700), (700, 500), (700, 300))
    expect(docks).not_to_have_attribute("transform", first)
    tap(ana, undo)
    expect(docks).to_have_attribute("transform", first)
    expect(ana.page.locator("#status")).to_contain_text("Move Docks, Erase a stroke, A stroke")

    tap(ana, "Add a place")
    ana.page.locator("#new-place").get_by_label("Name").fill("Belfry")
    tap(ana, "Put it on the map")
    tool(ana, "Draw", wait=False)
    reconnect(ana, wifi)
    expect(button(ana, "Move Belfry")).to_be_visible()
    expect(ana.page.get_by_role("radio", name="Draw")).to_be_checked()
    (kept,) = strokes(table.ben)
    expect(shown).to_have_attribute("d", f"M{kept}h.1")
    assert kept.endswith(",200")
    assert near(places(table.ben)["Docks"], (700, 700))


def test_a_waiting_answer_is_shown_again_and_can_be_corrected(device, server, wifi):
    table = seat_table(server)
    ana = visit(device(server=wifi), table.ana, "prologue/")
    question, answer = ana.page.locator("#question-1"), re.compile("^Answer$")
    queen, eye = (ana.page.get_by_role("checkbox", name=it) for it in ("Queen", "a glass eye"))
    wifi.cut()
    tap(ana, question, queen, eye)
    ana.page.get_by_label("Name: your own").fill("Mog")
    tap(ana, answer, question)
    expect(queen).to_be_checked()
    ana.page.locator("#ask-1 textarea").fill("She never sleeps")
    tap(ana, answer)

    reconnect(ana, wifi)
    held = world(table.ben)["prologue"]["answers"]["1"]
    assert held["picks"] == {"title": ["Queen"], "name": ["Mog"], "feature": ["a glass eye"]}
    assert held["words"] == "She never sleeps"
    expect(ana.page.locator("dialog[open]")).to_have_count(0)
