"""A short campaign, played from the MC's laptop, with phones and a television."""

import json
import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.sheets import at
from tests.playbooks.random_cats import TRAVELLER
from tests.playbooks.story.party import seat_party
from tests.safekeeping.photos import HEIC, photo

SMALL_PHONE, TV = (390, 664), (1920, 1080)
NEWCOMER = TRAVELLER["name"]
# Of each evening: the recap's lines, and then its counts.
RECAPS = [
    [
        "Kite and Moxie joined the story",
        "Mara put The Docks on the map",
        "Scene 1: The ferry",
        "Rat King entered the story",
        "Kite met a worse outcome: Board the ferry",
        "The worse outcome for Kite: The plank breaks",
        "Ana: I have never been so wet.",
        "Kite made 1 move",
        "Moxie was away",
    ],
    [
        "Wet fur on the rail",
        f"{NEWCOMER} joined the story",
        "Moxie succeeded: Sink the Rat King",
        "Rat King left the stage",
        "Moxie made 1 move and won 1",
    ],
    ["Scene 1: Dawn", "Kite succeeded: Go home", "Kite made 1 move and won 1"],
]
# What each chapter has besides.
IN_CHAPTERS = ["Kite tossed 1 real coin", "Rat King took an injury", "Kite succeeds"]


def a_file(name, content, kind="image/jpeg"):
    return {"name": name, "mimeType": kind, "buffer": content}


def go(device, page):
    device.page.goto(f"/t/{device.player.code}/{page}")
    expect(at(device, "body[data-connected][data-world-ready]")).to_be_attached()
    return device


def panel(device):
    return at(device, "dialog[open]")


def close_recap(*devices):
    for each in devices:
        each.tap(at(each, "#recap[open] .primary"))


def end_evening(mc, number, *phones):
    mc.tap("End evening")
    mc.tap("Close the chapter")
    for each in (mc, *phones):
        expect(at(each, "#recap li")).to_have_text(RECAPS[number - 1])
    close_recap(mc, *phones)


def chapters_seen_by(device):
    go(device, "chronicle/?evening=all")
    return at(device, ".chapter").all_inner_texts()


def test_three_evenings_make_a_true_chronicle_that_survives_an_export(device, server, tmp_path):
    party = seat_party(2, server)
    kite, moxie = party["Kite"], party["Moxie"]
    mc = device(size=LAPTOP).sit(party.mc)
    ana, tv = device(size=SMALL_PHONE).sit(kite.player), device(size=TV).sit(party.display)
    party.mc.do("hand_over_hosting", seat=kite.player.seat)
    party.mc.do("add_place", name="The Docks", public_notes="It smells of tar.")

    # The MC prepares a foe and a scene. Ben cannot come.
    mc.tap("By hand")
    panel(mc).get_by_label("Name").fill("Rat King")
    panel(mc).get_by_label("Injuries it can bear").fill("1")
    panel(mc).get_by_label("Looks like").select_option(label="A rat")
    panel(mc).get_by_label("Notes for your eyes only").fill("He fears water.")
    mc.tap("Add, hidden for now")
    go(mc, "desk/").shoot("desk-empty")
    mc.tap("Who is chasing you?")
    expect(panel(mc).get_by_label("Title, seen")).to_have_value("Who is chasing you?")
    panel(mc).get_by_label("Title, seen").fill("The ferry")
    panel(mc).get_by_label("Notes for your eyes only").fill("Who cut the rope?")
    mc.tap(panel(mc).get_by_text("Tie it to"))
    mc.tap(panel(mc).get_by_label("Rat King"))
    mc.shoot("desk-new-card")
    mc.tap("Put it on the desk")
    go(mc, "").tap("Begin next: The ferry")
    expect(at(ana, ".moment .name")).to_have_text("The ferry")
    party.mc.do("away", cat=moxie.id, on=True)
    expect(at(mc, ".mc-scene")).to_contain_text("Who cut the rope?")
    mc.tap(at(mc, ".mc-scene").get_by_role("button", name="Reveal Rat King"))
    for screen in (ana, tv):
        expect(at(screen, ".moment:visible .name")).to_have_text("Rat King")
    kite.move(goal="Board the ferry", steady=1)
    mc.catch_up().shoot("campaign-dashboard")
    mc.tap("Say what happened to Kite")
    panel(mc).get_by_label("What happened").fill("The plank breaks")
    mc.tap("Mark as done")
    go(ana, "journal/").page.get_by_label("A line about evening 1").fill(
        "I have never been so wet."
    )
    ana.tap("Add it to the story")
    ana.shoot("journal")
    end_evening(mc, 1, go(ana, ""))
    expect(at(tv, "#stage li")).to_have_text(RECAPS[0])
    tv.shoot("campaign-recap-tv")

    # Between evenings: a clue with a photo. Ben lends his cat, and Zoe brings hers in a file.
    go(mc, "desk/").tap("New card: Clues")
    panel(mc).get_by_label("Title, seen").fill("Wet fur on the rail")
    panel(mc).get_by_label("Add a picture").set_input_files(a_file("fur.heic", HEIC))
    expect(panel(mc).locator(".notice")).to_contain_text("JPEG")
    panel(mc).get_by_label("Add a picture").set_input_files(a_file("fur.jpg", photo("teal")))
    expect(panel(mc).locator("img")).to_have_js_property("naturalWidth", 64)
    mc.tap("Put it on the desk")
    mc.shoot("desk")
    moxie.do("lend_cat", seat=kite.player.seat)
    party.mc.do("begin_evening")
    close_recap(mc, ana)
    mc.tap(mc.page.get_by_role("button", name="Reveal", exact=True))
    expect(at(tv, ".stage-handout img")).to_have_js_property("naturalWidth", 64)
    tv.shoot("campaign-handout-tv")
    zoe = device(size=SMALL_PHONE).join(party.mc.code, "Zoe")
    close_recap(zoe)
    cat_file = a_file("cat.json", json.dumps(TRAVELLER).encode(), "application/json")
    zoe.page.get_by_label("A cat from a file").set_input_files(cat_file)
    expect(at(zoe, "#sheet-head h1")).to_have_text(NEWCOMER)
    go(mc, "")
    lent = type(moxie)(kite.player, moxie.id)
    lent.move(goal="Sink the Rat King", fight=["injure"], prevail=1, steady=1, unscathed=1)
    mc.tap("Give it to Rat King")
    mc.tap("Clear away Rat King")
    expect(at(mc, ".mc-character")).to_have_count(0)
    end_evening(mc, 2, ana)

    mc.tap("Begin evening 3")
    close_recap(mc, ana)
    mc.tap("New scene")
    panel(mc).get_by_label("Scene’s title").fill("Dawn")
    mc.tap("Begin the scene")
    kite.move(goal="Go home", prevail=1, steady=1)
    end_evening(mc, 3, ana)

    chapters = chapters_seen_by(ana)
    ana.shoot("campaign-chronicle")
    assert "Moxie: The Bruiser, played by Ben." in at(ana, ".book-cats").inner_text()
    assert len(chapters) == 3
    for chapter, recap, more in zip(chapters, RECAPS, IN_CHAPTERS, strict=True):
        own_words = [re.sub("^Ana: ", "", line) for line in (*recap, more)]
        assert [line for line in own_words if line not in chapter and "joined" not in line] == []

    # The MC is not the host, and takes the campaign to a new table.
    with go(mc, "seats/").page.expect_download() as download:
        mc.tap(mc.page.get_by_role("link", name="Download the table"))
    download.value.save_as(saved := tmp_path / "campaign.json")
    home = device(size=LAPTOP)
    home.page.goto("/import/")
    home.page.locator("[type=file]").set_input_files(saved)
    home.tap(home.page.locator("[type=submit]"), wait=False)
    expect(at(home.connected(), "#recap li")).to_have_text(RECAPS[2])
    assert home.player.code != party.mc.code
    assert chapters_seen_by(home) == chapters
    expect(at(home, ".chapter img")).to_have_js_property("naturalWidth", 64)
    home.shoot("campaign-chronicle-laptop")
    assert home.player.view["cards"] == party.mc.view["cards"]
