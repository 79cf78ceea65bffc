"""The MC's side, with players' phones open beside it."""

import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.fitting import spoilt_words
from tests.playbooks.story.party import seat_party

MARKER = "Zanzibar"


def listening(device):
    """All that the device's sockets receive from now on."""
    frames = []
    device.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    return frames


def shown(device):
    return device.catch_up().page.locator("#live").inner_text()


def test_the_mcs_notes_outlive_a_lid_closed_mid_word(device, server):
    party = seat_party(1, server)
    mc = device(size=LAPTOP).sit(party.mc)
    notes = mc.page.get_by_label("Private notes")
    notes.press_sequentially("the <b>heron</b> is ly")
    party["Kite"].move(steady=1)
    expect(mc.catch_up().page.get_by_label("Private notes")).to_be_focused()
    mc.page.keyboard.type("in")
    mc.page.goto("about:blank")
    mc.sit(party.mc)
    expect(notes).to_have_value("the <b>heron</b> is lyin")


def test_play_goes_on_while_the_mcs_browser_is_closed(device, server):
    party = seat_party(2, server)
    kite, mc = party["Kite"], device(size=LAPTOP).sit(party.mc)
    mc.tap("Call on Kite")
    mc.tap("Call for a move")
    kite.do("toss", coins=2, heads=1, goal="Catch the moth")
    expect(mc.page.get_by_role("article", name="Kite")).to_contain_text("1 head of 2")
    mc.page.close()

    kite.do("assign", steady=1)
    party["Moxie"].do("key", key="ceasefire")

    mc.page = mc.new_tab()
    mc.page.goto("/")
    mc.tap(mc.page.get_by_role("link", name=re.compile("Kite and Moxie")))
    expect(mc.connected().page.locator(".mc-owed")).to_contain_text("Kite: Catch the moth")
    expect(mc.page.get_by_role("article", name="Moxie")).to_contain_text("12")


def test_secrets_reach_no_socket_and_hiding_again_matches_a_fresh_load(device, server):
    party = seat_party(1, server)
    player, phones = party["Kite"].player, [device(), device(), device(size=LAPTOP)]
    frames = [listening(phone) for phone in phones]
    story, web = phones[0].sit(player, "story/"), phones[1].sit(player, "web/")
    phones[2].sit(party.display)

    party.mc.do("mc_notes", text=MARKER)
    party.character(name=MARKER)
    heron = party.character(name="Heron", want=MARKER, spirit=True, revealed=True)
    party.mc.do("injure_character", character=heron)
    assert "Heron" in shown(story) and "Heron" in shown(web)
    story.shoot("story")
    story.tap("Recap")
    expect(story.page.locator("#recap")).to_contain_text("Heron entered the story")
    assert spoilt_words(story) == []

    party.mc.do("hide_character", character=heron)
    expect(story.page.locator("#recap")).not_to_contain_text("Heron")
    story.tap("Play on")
    for phone in phones:
        live = shown(phone)
        assert "Heron" not in phone.page.locator("#live").inner_html()
        phone.page.reload()
        assert shown(phone.connected()) == live
    for received in frames:
        assert "Heron" in "".join(received) and MARKER not in "".join(received)


def test_a_pause_is_one_tap_and_looks_the_same_on_every_phone(device, server):
    party = seat_party(2, server)
    asker, other = device().sit(party["Kite"].player), device().sit(party["Moxie"].player, "map/")
    asker.tap("Ask for a pause")
    for phone in (asker, other):
        expect(phone.page.get_by_role("dialog", name="A pause")).to_be_visible()
    shown = [phone.page.locator("#paused .panel-body").inner_html() for phone in (asker, other)]
    assert shown[0] == shown[1]
    asker.shoot("paused")

    asker.tap(asker.page.get_by_role("link", name="Name a topic"))
    asker.page.get_by_label("A topic", exact=True).fill("Drowning")
    asker.connected().tap("Off-screen")
    expect(asker.page.locator(".topic")).to_have_text(re.compile(r"Drowning\s+off-screen"))
    asker.shoot("care")
    asker.tap("The table is paused")
    other.tap("We are ready to play on")
    for phone in (asker, other):
        expect(phone.page.locator("dialog[open]")).to_have_count(0)
    assert not any("Ana" in line for line in party.mc.log[:3])


def test_a_dead_phones_cat_moves_to_a_borrowed_phone_and_is_lent_to_the_mc(device, server):
    party = seat_party(2, server)
    kite, mc, borrowed = party["Kite"], device(size=LAPTOP).sit(party.mc, "seats/"), device()
    mc.tap(mc.page.locator(f'[data-open="seat-panel-{kite.player.seat}"]'))
    mc.tap(mc.page.get_by_role("link", name="Move to another phone"))
    mc.tap("Show the QR code")
    borrowed.page.goto(re.sub("^http://[^/]+", "", mc.page.locator("#link").input_value()))
    borrowed.tap("Sit here as Ana")
    expect(borrowed.page.locator("h1")).to_have_text("Kite")

    borrowed.connected().player.do("lend_cat", cat=kite.id, seat=party.mc.seat)
    expect(mc.sit(party.mc).page.get_by_role("article", name="Kite")).to_contain_text(
        "lent to Mara"
    )
    mc.tap(re.compile("^Kite"))
    mc.tap(mc.page.get_by_role("link", name="Play this cat"))
    mc.connected().tap(mc.page.locator("#key-explorer"))
    expect(borrowed.page.locator("#pool")).to_have_text("14")


def test_the_mc_plays_a_dead_phones_cat_in_three_taps_until_it_is_taken_back(device, server):
    party = seat_party(2, server)
    kite = party["Kite"]
    mc, phone = device().sit(party.mc), device().sit(kite.player)
    row = mc.page.get_by_role("article", name="Kite")
    expect(row.get_by_text("● here")).to_be_visible()
    mc.tap(re.compile("^Kite"))
    offer = mc.page.get_by_text("Is Ana’s phone dead?")
    expect(offer).to_be_hidden()
    assert party.mc.refused("lend_offline_cat", cat=kite.id, seat=party.mc.seat).status == 403

    phone.page.close()
    mc.tap(offer)
    mc.shoot("dead-phone")
    mc.tap("Play it myself", wait=False)
    expect(mc.page.locator("h1")).to_have_text("Kite")
    assert mc.taps == 3
    mc.connected().tap(mc.page.locator("#key-explorer"))

    phone.page = phone.new_tab()
    phone.sit(kite.player).shoot("on-loan")
    phone.tap("Take back")
    phone.tap("Rules for this cat")
    expect(phone.page.locator("#in-full")).to_contain_text("until you get medicine")
    phone.shoot("in-full")
    expect(phone.page.locator("#pool")).to_have_text("14")
    assert party.mc.refused("adjust", cat=kite.id, pool=-1).status == 403


def test_someone_who_joins_in_mid_evening_is_caught_up_once(device, server):
    party = seat_party(1, server)
    early = device().join(party.mc.code, "Ben")
    party.mc.do("new_scene", title="The docks")
    late = device().join(party.mc.code, "Cleo")
    expect(late.page.get_by_role("dialog", name="Recap")).to_contain_text("The docks")
    late.tap("Play on")
    late.page.reload()
    for phone in (early, late.connected()):
        expect(phone.catch_up().button("Catch up on the story")).to_be_visible()
        expect(phone.page.locator("dialog[open]")).to_have_count(0)
