import re

from playwright.sync_api import expect

from tests.browser.fitting import SHORT_PHONE
from tests.browser.test_ghosts import arrange, at, fits
from tests.trackers.ghosts.duel import SOUTH_BLUE


def test_the_computer_answers_and_a_move_and_a_resignation_are_taken_back(device):
    phone = device(size=SHORT_PHONE)
    phone.page.goto("/new/ghosts/")
    phone.page.get_by_label("Your name").fill("Ana")
    phone.page.get_by_label("Hard computer").check()
    phone.page.get_by_label("A real board").check()
    expect(phone.page.get_by_label("Hard computer")).to_be_disabled()
    phone.page.get_by_label("On phones").check()
    fits(phone, "practice-start")
    phone.tap("Start")
    arrange(phone.connected(), SOUTH_BLUE)
    expect(at(phone, "prompt")).to_contain_text("Your move", use_inner_text=True)

    for square in ("b2", "b3"):
        phone.tap(at(phone, square))
    expect(at(phone, "bar-latest")).to_contain_text("Computer moved")
    fits(phone, "practice")
    phone.tap(re.compile("^Undo: b2 to b3"))
    expect(at(phone, "board").locator(".last")).to_have_count(0)

    for step in ("More", "Resign the match"):
        phone.tap(step)
    expect(at(phone, "prompt")).to_contain_text("Computer wins match 1")
    expect(at(phone, "board").locator(".ghost.blue")).to_have_count(4)
    fits(phone, "resigned")
    phone.tap(re.compile("^Undo: Ana resigned"))
    for step in ("More", "Resign the match", "Show colours"):
        phone.tap(step)
    expect(at(phone, "board").locator(".ghost.blue")).to_have_count(8)

    for step in ("Next match", "Random"):
        phone.tap(step)
    expect(at(phone, "bar-latest")).to_contain_text("Computer moved")
    for step in ("More", "Resign the match"):
        phone.tap(step)
    expect(at(phone, "result")).to_contain_text("Computer wins 2–0")
    fits(phone, "practice-result")
