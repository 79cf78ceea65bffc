"""A group's evening, on real phones."""

import re

from playwright.sync_api import expect

from tests.browser.fitting import SHORT_PHONE
from tests.browser.sheets import at

REGULARS = ["Ana", "Ben", "Cleo", "Dev", "Eli"]


def link(phone, name):
    phone.tap(phone.page.get_by_role("link", name=name).first)


def typed(phone):
    return [name for name in at(phone, "[data-player]").evaluate_all(VALUES) if name]


VALUES = "(fields) => fields.map((field) => field.value)"


def test_a_group_is_picked_by_faces_and_looked_after_from_two_phones(device):
    phone = device(size=SHORT_PHONE)
    phone.page.goto("/new/isle-of-cats/")
    phone.shoot("start-first-game")
    for place, name in enumerate([*REGULARS, "Anna"], 1):
        phone.page.get_by_label(f"Player {place}").fill(name)
    phone.tap("Start")

    phone.connected().page.goto("/new/ghostland/")
    for name in REGULARS:
        phone.tap(name)
    expect(at(phone, "#faces-told")).to_contain_text("Every place is taken")
    phone.tap("Ben")
    assert typed(phone) == ["Ana", "Cleo", "Dev"]
    phone.tap("Draw who goes first")
    drawn = typed(phone)
    assert " ".join(drawn) in "Ana Cleo Dev Ana Cleo"
    expect(at(phone, "#faces-told")).to_have_text(f"{drawn[0]} goes first.")
    phone.page.get_by_label("Player 4").fill("Zed")
    phone.tap(phone.page.get_by_label("New names are guests"))
    phone.shoot("start-faces")
    phone.tap(re.compile("^Start"))

    phone.connected().page.goto("/")
    phone.shoot("home-with-group")
    link(phone, "Our group")
    expect(at(phone, "#people li").last).to_contain_text("guest")
    phone.tap(at(phone, "#invite summary"))
    phone.shoot("group")
    friend = device(size=SHORT_PHONE)
    friend.page.goto(re.search("/invitation/.*", at(phone, "#group-link").inner_text())[0])
    friend.shoot("group-invitation")
    friend.tap("Join the group")
    link(friend, "Anna")
    friend.tap(at(friend, "#merge summary"))
    friend.shoot("group-person")
    friend.tap(re.compile("^\\s*Ana"))
    expect(friend.button("Somebody else: Anna")).to_be_visible()

    link(phone, "Name and settings")
    phone.shoot("group-settings")
    link(phone, "Start another group")
    phone.page.get_by_label("The group’s name").fill("Family")
    phone.shoot("group-new")
    phone.tap("Start the group")
    phone.page.goto("/new/ghost-and-catsle/")
    expect(at(phone, "[data-face]")).to_have_count(0)
    link(phone, "Our group")
    expect(at(phone, "[data-face]")).to_have_count(5)
    phone.shoot("start-two-groups")
