"""The sheet, in a player's hand."""

import re

import pytest
from playwright.sync_api import expect

from playbooks.rules.cats.library import built_in
from sessions.paths import FIXTURES
from tests.browser.sheets import at, make_by_hand, option, tap
from tests.cast import open_table
from tests.playbooks.litter import make_cat


@pytest.fixture
def mc(server):
    return open_table("gray-city", name="Mira", server=server)


@pytest.fixture
def seated(mc, device):
    """A phone that shows a new cat's sheet."""

    def seat(playbook, *picks, name=None, **options):
        cat = make_cat(mc.join("Ana"), playbook, *picks, name=name)
        return device(**options).sit(cat.player), cat

    return seat


def test_a_first_toss_is_under_fifteen_taps_from_the_qr_code(mc, device):
    phone = device().join(mc.code, "Ana")
    phone.shoot("playbooks")
    joined = phone.taps
    cat = make_by_hand(phone, "Wildcat", "Lynx", "Safehaven", "Hard to", "Room", "Hunted", "Rebel")
    assert phone.taps - joined == 8
    assert (cat["keys"], cat["den"]) == (
        ["hunted", "rebellious"],
        ["hard to find", "room for guests"],
    )

    tap(phone, "#open-move")
    expect(at(phone, "#toss .hint")).to_be_visible()
    phone.shoot("first-move")
    tap(phone, "#stake-4")
    assert cat["move"]["tossed"] == 4
    assert phone.taps == 11

    tap(phone, "#confirm-move", "#open-move")
    expect(at(phone, "#toss .hint")).to_be_hidden()


@pytest.mark.sweep
def test_every_playbook_fits_the_phone_even_when_crowded(mc, device):
    ana, ben = mc.join("Ana"), mc.join("Ben")
    mentor, rival = make_cat(ben, "magus", name="Geist"), make_cat(ben, "bruiser", name="Raz")
    phone = device()
    for slug, playbook in built_in().items():
        cat = make_cat(ana, slug, name=playbook.names[0])
        phone.sit(ana, f"?cat={cat.id}")
        phone.shoot(f"sheet-{slug}")
        assert phone.overflow() == (0, 0)

        for other in (mentor, rival):
            other.do("bond", to=cat.id)
        cat.do("bond", to=rival.id)
        rival.move(steady=1)
        cat.do("adjust", pool=11)
        cat.do("condition", condition="wet", on=True)
        cat.fill(playbook.steady.track)
        cat.fill("injured")
        phone.catch_up().shoot(f"crowded-{slug}")
        assert phone.overflow() == (0, 0), slug
        if slug != "gremlin":
            cat.do("retire")


def test_the_odds_follow_the_stake_the_bonus_and_the_danger(seated):
    phone, cat = seated("acrocat", "great-leap")
    tap(phone, "#open-move", "#toss-more summary")

    def shows(stake, success, clean):
        expected = f"{success} to succeed, {clean} with no box marked"
        expect(at(phone, f"#stake-{stake} .odds")).to_have_text(expected)

    shows(0, "0%", "0%")
    shows(3, "87.5%", "50%")
    tap(phone, "#with-harm input")
    shows(3, "87.5%", "12.5%")
    tap(phone, "#with-talent-great-leap input")
    shows(3, "96.9%", "50%")
    shows(9, ">99.9%", "96.7%")

    cat.do("condition", condition="hungry", on=True)
    expect(at(phone, "#stake-9")).to_have_count(0)
    shows(3, "96.9%", "50%")
    phone.shoot("toss")
    tap(phone, "#stake-3")
    assert (cat["move"]["tossed"], cat["move"]["harms_way"], cat["pool"]) == (5, True, 5)


def test_the_move_opens_as_the_mc_called_it_and_the_phone_buzzes(mc, seated):
    phone, cat = seated("dandy")
    phone.page.evaluate("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; 0")
    tap(phone, "#pool-more")
    mc.do("call_move", cat=cat.id, harms_way=True, advantage=True)
    expect(at(phone, "#open-move")).to_contain_text("The MC calls")
    phone.page.wait_for_function("() => window.buzzes === 1")
    tap(phone, "#open-move", "#stake-2")
    assert (cat["move"]["tossed"], cat["move"]["harms_way"], cat["call"]) == (3, True, None)


def test_each_empty_option_shows_its_price_with_warnings_before_the_worst(seated):
    phone, cat = seated("bruiser")
    for track in ("feral", "injured"):
        cat.do("mark", track=track, boxes=4)
    cat.do("toss", coins=5, heads=2, fight=["injure"], goal="See off the fox")
    expect(at(phone, "#option-prevail .if-empty")).to_contain_text("worse outcome")
    expect(at(phone, "#option-steady .if-empty")).to_contain_text("last FERAL box")
    expect(at(phone, "#doom")).to_be_visible()
    tap(phone, option("prevail"))
    phone.shoot("assign")
    tap(phone, option("steady"), option("unscathed"))
    expect(phone.toast).to_contain_text("No heads are left")
    expect(at(phone, "#doom")).to_be_hidden()
    expect(at(phone, "#option-steady .if-empty")).to_be_hidden()

    phone.page.reload()
    tap(phone.connected(), "#open-move", "#confirm-move")
    assert cat["tracks"] == {"feral": 4, "injured": 5}
    tap(phone, "#dying")
    phone.shoot("fate")
    phone.tap("Expire")
    expect(at(phone, "h1")).to_have_text("Who will you be?")
    phone.tap(phone.page.get_by_role("link", name="Bruiser has left the story."))
    expect(at(phone, "#screen")).to_contain_text("has left the story: “Expire”")
    phone.shoot("retired")


def test_a_dismissed_toss_stays_dismissed_and_never_falls_again(mc, seated):
    phone, cat = seated("shadow")
    phone.page.evaluate(
        "window.falls = 0; addEventListener('animationstart', "
        "(event) => window.falls += event.animationName === 'fall')"
    )
    tap(phone, "#open-move", "#stake-1")
    phone.page.wait_for_function("() => window.falls === 1")
    expect(at(phone, "[data-js-falling]")).to_have_count(0)
    phone.tap("Close")

    mc.do("condition", cat=cat.id, condition="wet", on=True)
    expect(at(phone.catch_up(), "#move")).to_be_hidden()
    tap(phone, "#open-move")
    expect(at(phone, ".thrown")).to_be_visible()
    phone.tap("Cancel toss")
    expect(at(phone, "#move")).to_be_hidden()
    assert phone.page.evaluate("window.falls") == 1
    assert cat["pool"] == 9


def test_typing_a_note_is_not_disturbed_by_the_mc(mc, seated):
    phone, cat = seated("gremlin")
    phone.tap("Notes")
    notes = at(phone, "#cat-notes")
    notes.fill("line\n" * 60)
    notes.press_sequentially("owes a fish")
    state = "n => [n.value, n.selectionStart, n.scrollTop, n === document.activeElement]"
    notes.press("ArrowLeft")
    before = notes.evaluate(state)

    mc.do("condition", cat=cat.id, condition="sick", on=True)
    expect(at(phone, "#is-sick")).to_have_attribute("aria-pressed", "true")
    expect(notes).to_have_attribute("data-saved", re.compile("owes a fish"))
    assert notes.evaluate(state) == before
    assert before[2] > 0 and before[3]
    phone.shoot("notes")


def test_a_note_outlives_a_phone_that_is_locked_mid_word(seated):
    phone, cat = seated("gremlin")
    phone.tap("Notes")
    at(phone, "#cat-notes").press_sequentially("the <b>key</b> is und")
    phone.page.goto("about:blank")
    phone.sit(cat.player).tap("Notes")
    expect(at(phone, "#cat-notes")).to_have_value("the <b>key</b> is und")


def test_five_fast_taps_add_five_and_a_scroll_marks_no_box(mc, seated):
    phone, cat = seated("magus", size=(390, 500))
    plus = at(phone, "#pool-more").bounding_box()
    for count in range(5):
        phone.page.touchscreen.tap(plus["x"] + 20, plus["y"] + 20)
        mc.do("condition", cat=cat.id, condition="wet", on=count % 2 == 0)
    expect(at(phone.settle(), "#pool")).to_have_text("14")

    box = at(phone, "#box-injured-3").bounding_box()
    finger = phone.context.new_cdp_session(phone.page)
    for kind, rise in [("touchStart", 0), *(("touchMove", 20 * step) for step in range(1, 6))]:
        points = [{"x": box["x"] + 20, "y": box["y"] + 20 - rise}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.page.wait_for_function("() => scrollY > 0")
    assert phone.page.evaluate("visualViewport.scale") == 1
    assert (cat["pool"], cat["tracks"]) == (14, {"grim": 0, "injured": 0})


def test_a_cat_is_lent_to_a_neighbour_and_given_back(mc, seated, device):
    phone, cat = seated("shadow", name="Luna")
    own = make_cat(mc.join("Ben"), "dandy", name="Plum")
    neighbour = device().sit(own.player)
    phone.tap("Pencil and more")
    tap(phone, "#lending summary")
    phone.shoot("pencil")
    phone.tap("Lend to Ben")

    neighbour.tap(neighbour.page.get_by_role("link", name="Luna", exact=True))
    expect(at(neighbour, "h1")).to_have_text("Luna")
    tap(neighbour.connected(), "#key-bad-luck")
    expect(at(phone, "#pool")).to_have_text("12")
    neighbour.tap("Pencil and more")
    neighbour.tap("Give Luna back")
    expect(at(neighbour, "#key-bad-luck")).to_have_count(0)
    neighbour.shoot("glance")
    assert cat["lent_to"] is None


def test_a_player_alone_starts_from_the_home_page_with_a_bond_on_paper(device):
    phone = device()
    phone.page.goto("/")
    phone.tap(phone.page.get_by_role("link", name="Just a sheet"))
    phone.page.get_by_label("Your name").fill("Ana")
    phone.shoot("start")
    phone.tap("Start")
    cat = make_by_hand(phone.connected(), "Dandy", "Plum", "Rare breed", "Cuddler", "Collector")
    tap(phone, "#bonds")
    phone.page.get_by_label("The name of a cat on paper").fill("Moxie")
    tap(phone, "#paper-bond button")
    expect(at(phone, "#bonds")).to_have_text("Admirer: Moxie")
    assert cat.player.view["mc"] is None

    phone.tap("Pencil and more")
    phone.tap("Held +1")
    tap(phone, "#edit-picks summary")
    phone.tap(phone.page.get_by_label("Silver tongue"))
    phone.shoot("edit")
    phone.tap("Save")
    tap(phone, "#held")
    phone.shoot("ask")
    phone.tap("Who holds the real power?")
    assert (cat["talents"], cat["held"]) == (["rare-breed", "silver-tongue"], 0)


def test_the_host_adds_a_playbook_and_its_cat_travels_in_a_file(mc, device, server):
    host = device().sit(mc, "playbooks/")
    example = (FIXTURES / "example-playbook.json").read_text("utf-8")

    def upload(phone, text):
        file = {"name": "mine.json", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        at(phone, "[data-upload], #playbook-file").set_input_files(file)

    upload(host, example.replace('"boxes": 4', '"boxes": 40'))
    expect(at(host, "#upload-fault")).to_contain_text("steady.boxes")
    upload(host, example)
    expect(at(host, "#homebrew-ships-cat")).to_be_visible()
    # The browser itself logs the refused file.
    assert "status of 400" in host.faults.pop()
    host.shoot("playbooks-uploaded")

    phone = device().join(mc.code, "Ana")
    make_by_hand(phone, "Ship’s Cat", "Kipper", "Sea legs", "Ratter")
    tap(phone, "#key-ratter")
    phone.tap("Pencil and more")
    with phone.page.expect_download() as download:
        phone.tap(phone.page.get_by_role("link", name="Save as a file"))

    phone.sit(open_table("gray-city", {"solo": True}, server=server))
    upload(phone, download.value.path().read_text("utf-8"))
    expect(at(phone, "h1")).to_have_text("Kipper")
    expect(at(phone, "#pool")).to_have_text("11")

    phone.tap("Pencil and more")
    phone.tap(phone.page.get_by_role("link", name="Another cat"))
    upload(phone, download.value.path().read_text("utf-8"))
    notice = phone.page.locator("#cat-updated .notice")
    expect(notice).to_be_in_viewport()
    phone.shoot("cat-updated")
    phone.tap(phone.page.get_by_role("button", name="Undo"))
    expect(notice).to_be_hidden()
    upload(phone, download.value.path().read_text("utf-8"))
    phone.tap(phone.page.get_by_role("link", name="Open the sheet"))
    expect(at(phone, "h1")).to_have_text("Kipper")


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (844, 390)])
def test_a_move_can_be_made_on_a_small_or_turned_screen(seated, size):
    phone, cat = seated("magus", "void-discipline", size=size)
    phone.shoot(f"sheet-{size[0]}x{size[1]}")
    tap(phone, "#open-move", "#real-coins", "#stake-3", "#real-heads [value='3']")
    tap(phone, option("signature"), option("signature"))
    phone.shoot(f"assign-{size[0]}x{size[1]}")
    tap(phone, "#confirm-move")
    assert cat["hidden"] == 2


def test_an_escape_ticks_into_the_dark(seated):
    phone, _ = seated("shadow", "into-the-dark")
    tap(phone, "#open-move", "#toss-more summary", "#fight [value=escape]", "#stake-0")
    expect(at(phone, "#option-signature")).to_have_attribute("data-js-paid", "")


def test_a_rest_opens_with_three_boxes_to_erase_injuries_first(seated):
    phone, cat = seated("gremlin")
    cat.fill("haywire")
    cat.do("mark", track="injured", boxes=2)
    tap(phone.catch_up(), "#open-rest", "#take-rest")
    assert cat["tracks"] == {"haywire": 4, "injured": 0}


def test_a_den_without_features_leads_to_picking_them(seated):
    phone, cat = seated("wildcat", "safehaven")
    tap(phone, "#talent-safehaven", "[value='hard to find']", "[value='a store of food']")
    tap(phone, "#edit-picks .primary")
    assert cat["den"] == ["a store of food", "hard to find"]
    expect(at(phone, "#talent-safehaven")).not_to_contain_text("pick two")


def test_tails_tells_every_price_of_the_spirits(seated):
    phone, _ = seated("shadow", "ghost-talker")
    phone.page.evaluate("localStorage.setItem('gray-city:real-coins', 'true')")
    tap(phone, "#talent-ghost-talker")
    phone.page.get_by_role("button", name="Tails", exact=True).click()
    told = "The help takes a surprising form. Mark a FADING box: that is done for you."
    expect(phone.page.get_by_text(told).first).to_be_attached()
