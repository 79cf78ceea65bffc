"""A sheet played by keyboard, with an ear on what its live regions say."""

import pytest
from playwright.sync_api import expect

from tests.browser.sheets import at, option
from tests.sessions.evening import Evening

# A screen reader speaks what is added to a live region, unless an open panel has made that inert.
LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            const region = target.closest("[aria-live], [role=status], [role=alert]");
            const panel = document.querySelector("dialog[open]");
            if (!region || (panel && !panel.contains(region))) continue;
            heard.push(...[...addedNodes].map((node) => node.textContent));
        }
    }).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture
def evening(server):
    return Evening(server)


@pytest.fixture
def phone(device, evening):
    phone = device().sit(evening.ana)
    phone.tap("Hide hints")
    phone.page.evaluate(LISTEN)
    return phone


def press(phone, selector):
    """Reaches the control with Tab alone."""
    for _ in range(60):
        if phone.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return phone.page.keyboard.press("Enter")
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}.")


def heard_until(phone, words):
    phone.page.wait_for_function("words => heard.some((line) => line.includes(words))", arg=words)
    return phone.page.evaluate("heard")


def test_a_marked_box_is_announced_once_and_keeps_the_focus(phone, evening):
    press(phone, "#box-wired-2")
    heard_until(phone, "WIRED")
    evening.mc.do("mc_notes", text="An update with no news for Ana")
    evening.ben.do("key", cat=evening.moxie, key="monster")
    assert heard_until(phone, "Monster") == [
        "Ana corrected Kite’s WIRED from 0 to 2",
        "Moxie took 3 coins for Monster",
    ]
    expect(at(phone, "#box-wired-2")).to_be_focused()
    expect(at(phone, "#box-wired-2")).to_have_attribute("aria-pressed", "true")


def test_a_toss_is_announced_once_and_the_focus_stays_with_the_move(phone, evening):
    press(phone, "#open-move")
    press(phone, "#stake-4")
    heard_until(phone, "tossed")
    expect(at(phone, option("prevail"))).to_be_focused()
    evening.mc.do("condition", cat=evening.kite, condition="wet", on=True)
    heard_until(phone, "wet")
    expect(at(phone, option("prevail"))).to_be_focused()
    press(phone, "#confirm-move")
    assert heard_until(phone, "worse outcome") == evening.ana.log[2::-1]
    expect(at(phone, "#open-move")).to_be_focused()
