"""A player's taps on a Gray City sheet."""

import re

from playwright.sync_api import expect

from tests.playbooks.litter import Cat


def at(phone, selector):
    return phone.page.locator(selector)


def tap(phone, *selectors):
    for selector in selectors:
        phone.tap(at(phone, selector))


def tap_offline(phone, *selectors):
    """Waits for no answer."""
    for selector in selectors:
        phone.tap(at(phone, selector), wait=False)


def option(slug):
    return f"#option-{slug} .move-option-add"


def make_by_hand(phone, playbook, name, *picks):
    phone.tap(phone.page.get_by_role("link", name=re.compile(f"^{playbook}")))
    expect(at(phone, "#cat-name")).not_to_have_value("")
    phone.tap(phone.page.get_by_role("button", name=name, exact=True))
    for pick in picks:
        phone.tap(phone.page.get_by_label(re.compile(f"^\\s*{pick}")))
    phone.shoot(f"maker-{playbook.lower()}")
    phone.tap("Make this cat", wait=False)
    phone.page.wait_for_url(re.compile(r"\?cat="))
    expect(at(phone, "h1")).to_have_text(name)
    return Cat(phone.connected().player, at(phone, "#sheet-head").get_attribute("data-cat"))


def taps_for(phone, *selectors):
    before = phone.taps
    tap(phone, *selectors)
    return phone.taps - before
