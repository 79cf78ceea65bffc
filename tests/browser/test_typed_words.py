"""No typed word is lost: not to a reload, a paste, a refusal or a lost seat."""

import pytest
from playwright.sync_api import expect

from tests.browser.sheets import at, tap, tap_offline
from tests.cast import open_table
from tests.playbooks.litter import make_cat

SECURE = "127.0.0.1"


@pytest.fixture
def mc(server):
    return open_table("gray-city", name="Mira", server=server)


@pytest.fixture
def cat(mc):
    return make_cat(mc.join("Ana"), "acrocat", name="Kite")


def write(phone, words):
    if not at(phone, "#cat-notes").is_visible():
        tap_offline(phone, "[data-open=notes]")
    at(phone, "#cat-notes").focus()
    phone.page.keyboard.press("Control+End")
    phone.page.keyboard.insert_text(words)


@pytest.mark.parametrize("is_in_the_copy", [True, False])
def test_a_line_written_after_an_offline_reload_joins_the_saved_note(
    device, wifi, cat, is_in_the_copy
):
    phone = device(server=wifi, host=SECURE).sit(cat.player).keep_offline_copy()
    if not is_in_the_copy:
        phone.page.evaluate("() => { Cache.prototype.put = async () => {} }")
    write(phone, "A silver bell.")
    phone.settle().page.wait_for_timeout(1300 * is_in_the_copy)
    wifi.cut()
    phone.page.reload()
    expect(at(phone, "#cat-notes")).to_have_value("A silver bell.")
    write(phone, " Wet fur.")
    phone.page.reload()
    expect(at(phone, "#cat-notes")).to_have_value("A silver bell. Wet fur.")
    write(phone, " A key.")
    wifi.mend()
    phone.settle()
    assert cat["notes"] == "A silver bell. Wet fur. A key."


def test_typing_on_after_a_pasted_form_feed_saves_every_word(device, cat):
    phone = device().sit(cat.player)
    for words in ("kept ", "a\fb", " and more"):
        write(phone, words)
        phone.settle()
    phone.page.reload()
    assert at(phone, "#cat-notes").input_value().split() == ["kept", "a", "b", "and", "more"]


def test_a_refused_save_costs_no_word(device, cat):
    phone = device().sit(cat.player)
    write(phone, "One.")
    phone.settle()
    refusal = {"error": {"code": "no_room", "message": "The disk is full."}}
    phone.page.route("**/commands", lambda route: route.fulfill(status=422, json=refusal), times=1)
    write(phone, " Two.")
    expect(phone.toast).to_contain_text("The disk is full.")
    write(phone, " Three.")
    phone.settle().page.reload()
    assert cat["notes"] == "One. Two. Three."
    expect(at(phone.connected(), "#unsent")).to_be_hidden()


def test_each_refused_edit_is_kept(device, cat):
    phone = device().sit(cat.player)
    refusal = {"error": {"code": "no_room", "message": "The disk is full."}}
    phone.page.route("**/commands", lambda route: route.fulfill(status=422, json=refusal))
    for count, words in enumerate(("First.", "Second."), start=1):
        write(phone, words)
        phone.page.keyboard.press("Escape")
        expect(at(phone, "#unsent textarea")).to_have_count(count)
        kept = [field.input_value() for field in at(phone, "#unsent textarea").all()]
        phone.page.keyboard.press("Escape")
    assert kept == ["First.", "Second."]


def test_a_borrowers_note_is_offered_back_when_the_loan_ends_first(mc, device, wifi, cat):
    own = make_cat(mc.join("Ben"), "dandy", name="Soot")
    cat.do("lend_cat", seat=own.player.seat)
    phone = device(server=wifi).sit(own.player, f"?cat={cat.id}")
    wifi.cut()
    write(phone, "Kite owes <b>Mo</b> a fish")
    cat.do("return_cat")
    wifi.mend()
    words = phone.page.get_by_role("textbox", name="Notes on Kite")
    expect(words).to_have_value("Kite owes <b>Mo</b> a fish")
    phone.shoot("unsent-words")
    phone.page.reload()
    expect(words).to_be_visible()
    phone.tap("Throw away")
    phone.page.reload()
    expect(at(phone.connected(), "#unsent")).to_be_hidden()
    assert (cat["notes"], own["notes"]) == ("", "")


def test_a_form_closes_offline_and_its_words_come_back_if_it_is_refused(device, wifi, cat):
    phone = device(server=wifi).sit(cat.player)
    tap(phone, "#bonds")
    wifi.cut()
    at(phone, "#paper-bond input").fill("Old Tom")
    tap_offline(phone, "#paper-bond button")
    expect(at(phone, "#bond")).to_be_hidden()
    cat.do("retire")
    wifi.mend()
    expect(at(phone, "#unsent textarea")).to_have_value("Old Tom")


def test_a_form_saved_twice_offline_keeps_the_first_change(device, wifi, cat):
    phone = device(server=wifi).sit(cat.player)
    tap(phone, "[data-open=pencil]", "#edit-name summary")
    wifi.cut()
    for field, words in (("name", "Comet"), ("look", "One white ear")):
        at(phone, f"#edit-name [name={field}]").fill(words)
        tap_offline(phone, "#edit-name .primary")
        expect(at(phone, "#pencil")).to_be_hidden()
        tap_offline(phone, "[data-open=pencil]")
    wifi.mend()
    phone.settle()
    assert (cat["name"], cat["look"]) == ("Comet", "One white ear")


def test_words_are_offered_back_before_a_removed_seat_is_shown_the_door(mc, device, wifi, cat):
    phone = device(server=wifi).sit(cat.player)
    wifi.cut()
    write(phone, "Last words")
    mc.do("remove_seat", seat=cat.player.seat)
    wifi.mend()
    expect(at(phone, "#unsent textarea")).to_have_value("Last words")
    tap_offline(phone, "#unsent [data-close]")
    phone.tap("Throw away", wait=False)
    expect(phone.page.get_by_label("Your name")).to_be_visible()
