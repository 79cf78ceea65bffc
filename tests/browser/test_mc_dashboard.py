import re

import pytest
from playwright.sync_api import expect

from playbooks.rules.story.lists import mc_lists
from tests.browser.devices import LAPTOP, PHONE
from tests.playbooks.story.party import seat_party

TABLET = (820, 1180)
TV = (1920, 1080)


def busy_party(server, cats=7):
    party = seat_party(cats, server)
    mc = party.mc
    for question in range(1, 9):
        mc.do("answer", question=question, at_random=True)
    mc.do("new_scene", title="The fish market, before dawn")
    rat = party.character(name="Southpaw", want="The market to himself", revealed=True)
    mc.do("injure_character", character=rat)
    party.character(spirit=True)
    for cat, other in zip(party.cats, party.cats[1:], strict=False):
        cat.do("bond", to=other.id)
    party["Kite"].move(goal="Reach the weathervane", signature=2)
    party["Moxie"].do("mark", track="feral", boxes=5)
    party["Moxie"].do("mark", track="injured", boxes=5)
    party["Lynx"].move(fight=["injure"], prevail=1)
    party["Fortuna"].move(prevail=1, signature=3)
    party["Fortuna"].do("toss", coins=5, heads=3, goal="Bind the river spirit", harms_way=True)
    mc.do("condition", cat=party["Kite"].id, condition="wet", on=True)
    mc.do("call_move", cat=party["Moxie"].id)
    mc.do("add_topic", text="Harm to kittens")
    return party


def panel(device):
    return device.page.locator("dialog[open]")


def close(device):
    device.page.keyboard.press("Escape")
    expect(panel(device)).to_have_count(0)


def taps_for(device, *targets):
    before = device.taps
    for target in targets:
        device.tap(target)
    return device.taps - before


def test_seven_cats_fit_one_laptop_screen_and_every_size_is_usable(device, server):
    party = busy_party(server)
    laptop = device(size=LAPTOP).sit(party.mc)
    laptop.shoot("mc-laptop")
    assert laptop.overflow() == (0, 0)
    rows = laptop.page.locator(".cat-row")
    expect(rows).to_have_count(7)
    for part in (*rows.all(), laptop.page.locator(".mc-setting"), laptop.button("Offer rest")):
        expect(part).to_be_in_viewport(ratio=0.99)
    for name, size in {"tablet": TABLET, "phone": PHONE, "narrow": (320, 640)}.items():
        laptop.page.set_viewport_size({"width": size[0], "height": size[1]})
        laptop.shoot(f"mc-{name}")
    laptop.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    laptop.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert laptop.overflow()[0] == 0


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_the_mcs_tap_budgets_hold(device, server, size):
    party = busy_party(server, 4)
    mc, kite = device(size=size).sit(party.mc), party["Kite"]

    assert taps_for(mc, "Hungry: Kite") == 1
    assert "hungry" in kite.view["conditions"]

    assert taps_for(mc, "Worse outcomes") == 1
    expect(panel(mc)).to_contain_text("The plan goes wrong")
    close(mc)

    assert taps_for(mc, "New character") == 1
    made = party.mc.view["story"]["characters"][-1]
    card = mc.page.get_by_role("article", name=made["name"])
    expect(card).to_contain_text(", ".join(made["traits"]))
    expect(card).to_be_in_viewport()

    assert taps_for(mc, f"Injure {made['name']}") == 1
    expect(card).to_contain_text("flee or submit")
    assert taps_for(mc, "Give it to Southpaw") == 1
    assert party.mc.view["story"]["characters"][0]["injuries"] == 3

    assert taps_for(mc, "Offer rest", "Let them rest") == 2
    assert all(cat["rest_offered"] for cat in party.mc.view["cats"])
    assert mc.loads == 1


def test_every_list_is_two_taps_away_and_gives_one(device, server):
    mc = device().sit(seat_party(0, server).mc)
    mc.shoot("mc-empty-phone")
    for slug, prompts in mc_lists().by_slug.items():
        mc.tap("Lists and dangers")
        mc.tap(panel(mc).get_by_role("button", name=prompts.title, exact=True))
        expect(panel(mc).locator("li")).to_have_count(sum(len(g.entries) for g in prompts.groups))
        mc.tap("Give me one")
        expect(panel(mc).locator("[data-js-drawn]")).to_be_in_viewport()
        if slug in ("worse-outcomes", "cat-court"):
            mc.shoot(f"mc-list-{slug}")
        close(mc)


def test_the_panels_do_their_jobs_on_a_phone(device, server):
    party = busy_party(server, 4)
    mc = device().sit(party.mc)
    for opener, name in [
        ("Lists and dangers", "lists"),
        ("Offer rest", "rest"),
        ("New scene", "scene"),
        ("End evening", "evening"),
        (re.compile("^2 injuries"), "owed"),
        (re.compile("^Topics"), "topics"),
    ]:
        mc.tap(opener)
        mc.shoot(f"mc-panel-{name}")
        close(mc)

    mc.tap(re.compile("^Kite"))
    expect(panel(mc)).to_contain_text("Explorer +5")
    mc.shoot("mc-panel-keys")
    mc.tap("Away tonight")
    mc.tap("Call on Kite")
    expect(mc.toast).to_have_text("Kite is away.")

    mc.tap("Call on Lynx")
    mc.rest_finger()
    panel(mc).get_by_label("Advantage").check()
    mc.shoot("mc-panel-call")
    mc.tap("Call for a move")
    assert party["Lynx"].view["call"] == {"harms_way": False, "advantage": True, "prepared": False}

    mc.tap("By hand")
    panel(mc).get_by_label("Name").fill("Old <Heron>")
    panel(mc).get_by_label("Trait", exact=True).fill("patient")
    mc.rest_finger()
    panel(mc).get_by_label("A spirit").check()
    mc.tap("Add, hidden for now")
    mc.tap(re.compile("^Old <Heron> spirit"))
    panel(mc).get_by_label("Wants").fill("Eels")
    mc.shoot("mc-panel-character")
    mc.tap("Save")
    expect(mc.page.get_by_role("article", name="Old <Heron>")).to_contain_text("Wants: Eels")
    mc.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    mc.shoot("mc-phone-foot")
    heron = party.mc.view["story"]["characters"][-1]
    assert (heron["traits"], heron["spirit"], heron["want"]) == (["patient"], True, "Eels")


def test_shortcuts_spare_typing_and_can_be_turned_off(device, server):
    party = seat_party(2, server)
    mc = device(size=LAPTOP).sit(party.mc)
    keys = mc.page.keyboard
    mc.shoot("mc-laptop-two")
    keys.press("w")
    keys.press("g")
    expect(panel(mc).locator("[data-js-drawn]")).to_have_count(1)
    close(mc)
    keys.press("2")
    keys.press("Enter")
    expect(mc.page.get_by_role("article", name="Moxie")).to_contain_text("called")
    expect(panel(mc)).to_have_count(0)
    keys.type("nwc")
    expect(mc.page.get_by_label("Private notes")).to_have_value("wc")
    keys.press("Escape")

    keys.press("?")
    mc.shoot("mc-panel-shortcuts")
    mc.tap("Turn shortcuts off")
    mc.page.reload()
    mc.connected()
    keys.press("w")
    expect(panel(mc)).to_have_count(0)
    mc.tap("Keyboard shortcuts")
    mc.tap("Turn shortcuts on")
    close(mc)
    keys.press("w")
    expect(panel(mc)).to_contain_text("Worse outcomes")
    assert party.mc.view["story"]["characters"] == []


def test_an_empty_dashboard_invites_and_fills_by_itself(device, server):
    party = seat_party(0, server)
    mc, tv = device(size=LAPTOP).sit(party.mc), device(size=TV).sit(party.display)
    for screen, name in ((mc, "mc-empty"), (tv, "display-empty")):
        expect(screen.page.locator("main .qr")).to_be_in_viewport(ratio=0.99)
        screen.shoot(name)
    cat = {"playbook": "acrocat", "name": "Kite", "talents": ["aerialist"], "keys": ["explorer"]}
    party.mc.join("Ana").do("create_cat", **cat)
    for screen in (mc, tv):
        expect(screen.page.get_by_role("article", name="Kite")).to_be_visible()


def test_the_display_shows_the_table_on_one_screen_and_can_change_nothing(device, server):
    party = busy_party(server)
    tv = device(size=TV).sit(party.display)
    expect(tv.page.locator(".stage-heads")).to_have_text("3 heads")
    expect(tv.page.locator("[data-command]")).to_have_count(0)
    for name, size in {"tv": TV, "laptop": LAPTOP, "tablet": (1024, 768)}.items():
        tv.page.set_viewport_size({"width": size[0], "height": size[1]})
        tv.shoot(f"display-{name}")
        assert tv.overflow() == (0, 0)
        for part in tv.page.locator("main .qr, .stage-cat, .city-map, .stage-toss").all():
            expect(part).to_be_in_viewport(ratio=0.99)
    party.mc.do("pause")
    expect(tv.page.locator("main")).to_contain_text("Someone would like a pause")
    tv.shoot("display-paused")
    party.mc.do("resume")
    party.mc.do("end_evening")
    expect(tv.page.locator("main")).to_contain_text("Southpaw entered the story")
    tv.shoot("display-recap")
    tv.page.set_viewport_size({"width": 390, "height": 844})
    tv.shoot("display-phone")


def test_the_prologues_sovereign_becomes_a_character_in_one_tap(device, server):
    party = seat_party(1, server)
    picks = {"title": ["Queen"], "name": ["Ivy"], "feature": ["no tail"]}
    party.mc.do("answer", question=1, picks=picks)
    mc = device(size=LAPTOP).sit(party.mc)
    mc.tap("Add Queen Ivy")
    expect(mc.page.get_by_role("article", name="Queen Ivy")).to_contain_text("no tail")
    expect(mc.button("Add Queen Ivy")).to_have_count(0)


def test_old_characters_follow_the_page_and_share_the_form_with_new_ones(device, server):
    party = seat_party(0, server)
    for number in range(12):
        party.mc.do("create_character", name=f"Rat {number}!", want=f"Crumb {number}")
    mc = device().sit(party.mc)
    assert mc.page.reload().text().count("mc-character-who") == 10
    mc.connected()
    mc.tap(re.compile("^Rat 11!"))
    panel(mc).get_by_label("Wants").fill("Not saved")
    close(mc)
    mc.tap(re.compile("^Rat 0!"))
    expect(panel(mc).get_by_label("Wants")).to_have_value("Crumb 0")
    mc.tap("Remove")
    expect(mc.page.locator(".mc-character")).to_have_count(11)
    assert party.mc.view["story"]["characters"][0]["name"] == "Rat 1!"
