"""The desk, whispers, big moments, the chronicle's pen and the wide sheet, off the happy path."""

import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.sheets import at
from tests.browser.test_three_evenings import SMALL_PHONE, TV, a_file, go, panel
from tests.cast import Player, call
from tests.playbooks.story.party import seat_party
from tests.safekeeping.photos import photo


def test_cards_are_searched_ordered_and_changed_offline_on_a_phone(device, server):
    party = seat_party(1, server)
    rat = party.character(name="Rat")
    party.mc.do("add_card", title="The café", notes="Who pays?", ties=[rat])
    party.mc.do("add_card", title="The ferry", told="It is empty.")
    mc = go(device(size=SMALL_PHONE).sit(party.mc), "desk/")
    titles, search = at(mc, ".index-card:visible h3"), mc.page.get_by_label("Search the cards")
    mc.shoot("desk-phone")
    mc.tap(mc.button("Move down").first)
    expect(titles).to_have_text(["The ferry", "The café"])
    search.fill("CAFE rat")
    expect(titles).to_have_text(["The café"])

    notes = panel(mc).get_by_label("Notes for your eyes only")
    mc.tap("Change the card")
    notes.fill("Dropped")
    mc.rest_finger()
    mc.page.touchscreen.tap(200, 10)
    expect(notes).to_have_value("Dropped")
    mc.page.keyboard.press("Escape")
    mc.tap("Change the card")
    expect(notes).to_have_value("Who pays?")
    notes.fill("The heron pays.")
    party["Kite"].player.do("add_place", name="The Well")
    mc.catch_up().shoot("desk-edit-phone")
    mc.context.set_offline(True)
    mc.tap(re.compile("^Save$"), wait=False)
    expect(panel(mc)).to_have_count(0)
    mc.tap("Change the card", wait=False)
    expect(notes).to_have_value("The heron pays.")
    mc.context.set_offline(False)
    mc.settle()
    card = party.mc.view["cards"][1]
    assert (card["title"], card["notes"], card["ties"]) == ("The café", "The heron pays.", [rat])


def test_an_edit_left_with_escape_is_not_in_the_form_next_time(device, server):
    party = seat_party(1, server)
    party.character(name="Rat", notes="Fears water")
    mc = device(size=LAPTOP).sit(party.mc)
    for _ in range(2):
        mc.tap(at(mc, ".mc-character-who"))
        for label, value in [("Name", "Rat"), ("Notes for your eyes only", "Fears water")]:
            expect(panel(mc).get_by_label(label)).to_have_value(value)
            panel(mc).get_by_label(label).fill("Dropped")
        mc.page.keyboard.press("Escape")


def test_a_whisper_is_marked_until_it_is_read_and_can_be_answered(device, server):
    party = seat_party(2, server)
    ana, ben = (device(size=SMALL_PHONE).sit(cat.player) for cat in party.cats)
    mc = go(device(size=SMALL_PHONE).sit(party.mc), f"whispers/?to={ana.player.seat}")
    mc.page.get_by_label("Add a picture").set_input_files(a_file("map.jpg", photo("navy")))
    expect(at(mc, "form img")).to_be_visible()
    mc.tap(mc.page.get_by_role("button", name="Whisper", exact=True))
    expect(at(mc, "form img")).to_have_count(0)
    mc.shoot("whispers-mc")
    expect(at(ana, ".moment:visible")).to_contain_text("A whisper for you")
    expect(at(ben.catch_up(), ".moment, #unread")).to_have_count(0)

    ana.page.reload()
    expect(at(ana.connected(), ".moment")).to_be_hidden()
    ana.shoot("whisper-waiting")
    ana.tap(ana.page.get_by_role("link", name="A new whisper"))
    expect(at(ana, "article img")).to_have_js_property("naturalWidth", 64)
    ana.connected().page.get_by_label("For the MC alone").fill("I keep it hidden.")
    ana.tap(ana.page.get_by_role("button", name="Whisper", exact=True))
    expect(at(mc, "article").first).to_contain_text("I keep it hidden.")
    expect(at(go(ana, ""), "#unread")).to_be_hidden()


def test_a_big_moment_lets_taps_through_and_goes(device, server):
    party = seat_party(2, server)
    ana, tv = device(size=SMALL_PHONE).sit(party["Kite"].player), device(size=TV).sit(party.display)
    moxie = party["Moxie"]
    moxie.do("mark", track="injured", boxes=5)
    moxie.do("choose_fate", fate="human-hands")
    card = at(ana, ".moment")
    expect(card).to_be_visible()
    expect(card).to_contain_text("Moxie’s fate")
    expect(at(tv, ".moment:visible")).to_contain_text("Moxie’s fate")
    moxie.move(goal="Chase the van", prevail=1, steady=1)
    expect(at(ana, ".moment:visible")).to_contain_text("Chase the van")
    menu, box = ana.button("Menu").bounding_box(), card.bounding_box()
    assert box["y"] < menu["y"] + menu["height"] - 5 and box["x"] < menu["x"] + menu["width"] - 5
    ana.page.touchscreen.tap(menu["x"] + menu["width"] - 5, menu["y"] + menu["height"] - 5)
    expect(at(ana, "#menu")).to_be_visible()
    expect(card).to_be_hidden()


def test_a_photo_becomes_a_portrait_and_offline_says_why_not(device, server):
    party = seat_party(1, server)
    ana = go(device(size=SMALL_PHONE).sit(party["Kite"].player), "draw/")
    ana.tap("Face or photo")
    ana.shoot("faces")
    picker, file = ana.page.get_by_label("A photo or a picture file"), a_file("me.jpg", photo())
    ana.context.set_offline(True)
    picker.set_input_files(file)
    expect(panel(ana).locator(".notice")).to_contain_text("once you are connected")
    ana.context.set_offline(False)
    picker.set_input_files(file)
    expect(at(ana, "#board image")).to_have_attribute("href", re.compile("^/pictures/"))


def test_the_mc_strikes_a_line_and_edits_a_recap_while_a_player_reads(device, server):
    party = seat_party(1, server)
    party["Kite"].move(goal="Climb", prevail=1, steady=1)
    party.mc.do("end_evening")
    mc = device(size=SMALL_PHONE).sit(party.mc, "chronicle/?edit=1")
    ana = device(size=SMALL_PHONE).sit(party["Kite"].player, "chronicle/")
    for each in (mc, ana):
        each.tap("Good night")
    mc.tap(
        at(
            mc,
            "#book li",
        )
        .filter(has_text="Climb")
        .get_by_role("button")
    )
    expect(mc.button("Put back")).to_be_visible()
    mc.shoot("chronicle-edit")
    expect(at(ana, "#book")).not_to_contain_text("Climb")
    mc.tap("Undo")
    expect(at(ana, "#book")).to_contain_text("Climb")
    expect(mc.button("Put back")).to_have_count(0)
    mc.tap("Edit the recap")
    panel(mc).get_by_label("Recap").fill("A short night.")
    mc.tap("Save")
    for each in (mc, ana):
        expect(at(each, "#book .summary")).to_have_text("A short night.")
    party.mc.do("pause")
    expect(at(ana, "#paused")).to_be_visible()


def test_a_wide_screen_shows_the_table_beside_the_sheet_and_a_phone_does_not(device, server):
    party = seat_party(4, server)
    party.mc.do("add_place", name="The Docks")
    ana = device(size=LAPTOP).sit(party["Kite"].player)
    party["Moxie"].do("toss", coins=3, heads=2, goal="Chase the van")
    parts = ("#sheet-head", "#sheet-dock", ".stage-heads", ".city-map", ".stage-cat >> nth=3")
    for name, (width, height) in {"laptop": LAPTOP, "tablet": (820, 1180), "tv": TV}.items():
        ana.page.set_viewport_size({"width": width, "height": height})
        for part in parts:
            expect(at(ana, part)).to_be_in_viewport(ratio=0.99)
        ana.shoot(f"wide-sheet-{name}")
    ana.page.set_viewport_size({"width": 390, "height": 664})
    expect(at(ana, ".table-side")).to_have_count(0)
    assert ana.loads == 1


def test_a_late_answer_for_the_narrow_sheet_does_not_displace_the_wide_one(device, server):
    ana, polls = device(size=LAPTOP), []
    ana.page.route_web_socket("**/live*", lambda socket: socket.close())
    ana.sit(seat_party(2, server)["Kite"].player, waits_for_socket=False)
    expect(at(ana, ".table-side")).to_be_visible()

    ana.page.route(lambda url: url.endswith("/"), lambda poll: polls.append(poll), times=1)
    with ana.page.expect_request(lambda request: request.url.endswith("/")):
        ana.page.set_viewport_size({"width": 390, "height": 664})
    ana.page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    ana.page.wait_for_url("**/?wide=1")
    with ana.page.expect_response("**/?wide=1") as next_poll:
        polls[0].continue_()
    next_poll.value.finished()
    ana.page.wait_for_timeout(300)
    expect(at(ana, ".table-side")).to_be_visible(timeout=100)


def test_the_display_shows_all_of_a_long_recap(device, server):
    party = seat_party(5, server)
    for number in range(18):
        cat = party.cats[number % 5]
        cat.move(goal=f"Get across the railway bridge before train {number}", steady=1)
    party.mc.do("end_evening")
    for size in (TV, (1280, 720)):
        tv = device(size=size).sit(party.display)
        expect(at(tv, "#stage .timeline li:visible")).to_have_count(16)
        expect(at(tv, "#stage")).to_contain_text("3 more lines are left out")
        assert at(tv, "#stage-now").evaluate("(card) => card.scrollHeight - card.clientHeight") <= 0
    tv.shoot("long-recap-tv")


def test_the_new_controls_count_once_when_doubled_offline_at_an_imported_table(device, server):
    party = seat_party(1, server)
    rat = party.character(name="Rat", capacity=1, revealed=True)
    party.mc.do("injure_character", character=rat)
    party.mc.do("add_card", title="The ferry")
    party.mc.do("add_card", title="Wet fur", kind="clue")
    party["Kite"].move(goal="Climb", prevail=1, steady=1)
    party["Kite"].do("give_up_cat")
    file = party.mc.call("GET", "/export").content
    host = Player(**call(server, "POST", "/api/v1/imports", file).json(), server=server)
    mc = device(size=LAPTOP).sit(host)

    def doubled_offline(page, button, words=None):
        """Gives the types of the entries that it added."""
        before = go(mc, page).player.document["version"]
        mc.rest_finger()
        mc.context.set_offline(True)
        if words:
            at(mc, "form textarea").fill(words)
        mc.button(re.compile(button)).last.dblclick(delay=40)
        expect(at(mc, "#status")).not_to_be_empty()
        mc.context.set_offline(False)
        entries = mc.settle().player.call("GET", "/log").json()["entries"]
        return [entry["type"] for entry in entries if entry["version"] > before]

    assert doubled_offline("chronicle/?edit=1", "^Strike") == ["strike"]
    assert doubled_offline("desk/", "^Begin$") == ["begin_card"]
    assert doubled_offline("desk/", "^Reveal$") == ["reveal_card"]
    assert doubled_offline("journal/", "^Add it", "It rained.") == ["journal"]
    assert doubled_offline("whispers/", "^Show everyone", "A bell rings.") == ["whisper"]
    assert doubled_offline("whispers/", "^Remove$") == ["remove_whisper"]
    assert doubled_offline("", "^Clear away") == ["off_stage"]
    assert doubled_offline(f"sheet/?cat={party['Kite'].id}", "^Delete") == ["delete_cat"]
