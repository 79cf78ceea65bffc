import time

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.fitting import SHORT_PHONE, assert_fits_in_german_too, spoilt_words
from tests.trackers.isle_of_cats.boats import sail

CREW = ["Ana", "Ben", "Clementine", "Di", "Ed", "Flo"]


def shows(phone, selector, text):
    expect(phone.page.locator(selector)).to_have_text(text, use_inner_text=True)


def press(phone, *names, wait=True):
    """Not the list of waiting taps, which bears the latest one's name."""
    for name in names:
        phone.tap(
            phone.page.locator("main").get_by_role("button", name=name, exact=True), wait=wait
        )


def link(phone, name):
    phone.tap(phone.page.locator("main").get_by_role("link", name=name))
    phone.connected()


def choose(phone, card, wait=True):
    phone.tap(phone.button("Choose a card").first, wait=wait)
    # Playwright may scroll the card to the last tap's spot, where it would be a doubled tap.
    phone.rest_finger()
    phone.tap(card, wait=wait)


def look(phone, name):
    assert_fits_in_german_too(phone)
    phone.shoot(name)


def test_one_phone_runs_the_day_while_another_keeps_its_cards_offline(device, server, wifi):
    host = sail(CREW[:3], server=server, picks=True, secret_cards=True)
    ana = device(size=SHORT_PHONE).sit(host)
    ben = device(server=wifi, size=SHORT_PHONE).sit(host.join("Ben"), "cards/")
    wifi.cut()
    choose(ben, "Exactly 5 blue cats", wait=False)
    choose(ben, "Treasures, 2 each", wait=False)
    ben.tap("Met: +9", wait=False)
    shows(ben, "#running", "9")
    wifi.mend()
    ben.page.evaluate("dispatchEvent(new Event('online'))")
    host.do("add_family", player=1, size=3)
    shows(ben.settle(), "#running", "17")
    look(ben, "isle-hand")

    shows(ana, "#whose", "Your pick, Ana")
    press(ana, "Take a cat", "Pass", "Take kittens", "Pass", "Pass")
    shows(ana, ".tomorrow", "Ben goes first tomorrow.")
    look(ana, "isle-day-over")
    ana.tap("Next day")
    shows(ana, "#whose", "Ben’s pick")
    ana.tap("Days")
    ana.tap("Skip to scoring")
    link(ana, "Back to the days")
    look(ana, "isle-back")
    ana.tap("Back to day 5")
    shows(ana, "h1", "Day 5 of 5")
    assert "Exactly 5 blue" not in ana.page.content()

    # Ben's battery is empty, so Ana shows his cards.
    wifi.cut()
    host.do("next_day")
    ana.sit(host, "pad/?player=1")
    look(ana, "isle-pad-secret")
    ana.tap("Show secret cards")
    expect(ana.button("Met: +9")).to_have_attribute("aria-pressed", "true")
    ana.shoot("isle-shown")
    ana.tap("Points: 4")
    ana.tap("Return to the pad")
    shows(ana, "#total", "21")
    look(ana, "isle-pad-shown")


def test_six_players_picks_are_foreseen_offline_and_the_display_follows(device, server, wifi):
    host = sail(CREW, server=server, picks=True, secret_cards=True)
    phone = device(server=wifi, size=SHORT_PHONE).sit(host)
    display = device(size=LAPTOP).sit(host, "display/")
    wifi.cut()
    press(phone, "Take kittens", "Pass", "Take a cat", "Correct today’s picks", wait=False)
    press(phone, "Cats left −1", "Di has passed", "Flo has passed", wait=False)
    phone.shoot("isle-correct-picks")
    press(phone, "Close", "Take a cat", "Take kittens", wait=False)
    foreseen = {"#whose": "Clementine’s pick", "#cats": "19", "#pairs": "0"}
    for selector, text in foreseen.items():
        shows(phone, selector, text)
    expect(phone.page.locator("#take_kittens")).to_have_attribute("aria-disabled", "true")
    wifi.mend()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    for selector, text in foreseen.items():
        shows(phone.settle(), selector, text)
        shows(display, selector, text)
    look(phone, "isle-picks")
    assert spoilt_words(phone) == []
    assert display.overflow() == (0, 0)
    display.shoot("isle-display-picks")


def test_a_take_just_after_another_phones_is_not_the_next_players_pick(device, server):
    host = sail(server=server)
    ben = device(size=SHORT_PHONE).sit(host.join("Ben"))
    host.do("set_option", option="picks", on=True)
    shows(ben, "#whose", "Ana’s pick")
    ben.page.wait_for_load_state("networkidle")
    # However slow this machine is, the news and the tap are a moment apart.
    now = time.time()
    ben.page.clock.set_fixed_time(now)
    host.do("take_cat")
    shows(ben.catch_up(), "#whose", "Your pick, Ben")
    ben.page.locator("#take_cat").tap()
    expect(ben.toast).to_contain_text("Another phone has just changed this")
    ben.page.clock.set_fixed_time(now + 2)
    for _ in range(2):
        ben.page.locator("#take_cat").tap()
    shows(ben.settle(), "#whose", "Ana’s pick")
    assert host.view["today"]["cats"] == 4
