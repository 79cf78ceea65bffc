"""A newcomer with no rulebook, and a regular player whom none of it may slow down."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import SHORT_PHONE, assert_fits
from tests.browser.sheets import at, option, tap, taps_for
from tests.cast import open_table
from tests.playbooks.litter import Cat, make_cat

IN_SIGHT = "(element) => element.getBoundingClientRect().bottom <= innerHeight"


@pytest.fixture
def mc(server):
    return open_table("gray-city", name="Mira", server=server)


def link(phone, name):
    phone.tap(phone.page.get_by_role("link", name=name).locator("visible=true").first)


def hint(phone):
    return at(phone, "#sheet-hint > p:visible")


def test_a_newcomer_learns_and_practises_and_the_table_stays_as_it_was(mc, device):
    cat = make_cat(mc.join("Ana"), "dandy", "rare-breed", "cuddler", "collector", name="Plum")
    phone, version = device(size=SHORT_PHONE).sit(cat.player), mc.document["version"]
    link(phone, "How to play")
    phone.shoot("learn")
    phone.tap(
        at(
            phone,
            "#minute a",
        ).filter(has_text="MC")
    )
    expect(at(phone, "#terms section:visible")).to_contain_text("Master of Cats")
    phone.shoot("learn-term")
    phone.tap("Close")

    link(phone, "Practise a move")
    expect(at(phone, "h1")).to_have_text("Practice, as Plum")
    expect(at(phone, "#stake-3 .odds")).to_contain_text("87.5%")
    phone.shoot("practice-toss")
    tap(phone, "#real-coins", "#stake-3", "#real-heads [value='1']")
    expect(at(phone, "#heads-left")).to_have_text("1 head not placed")
    tap(phone, option("prevail"))
    phone.shoot("practice-assign")
    tap(phone, "#confirm-move")
    expect(at(phone, "#pool")).to_have_text("6")
    expect(at(phone, "#track-harried [role=img]")).to_have_accessible_name("1 of 5 marked")
    phone.shoot("practice-outcome")
    phone.tap("Collector")
    expect(at(phone, "#pool")).to_have_text("9")
    phone.shoot("practice-key")
    phone.tap("Rest")
    expect(at(phone, "#track-harried [role=img]")).to_have_accessible_name("0 of 5 marked")
    phone.shoot("practice-rest")
    link(phone, "To the game")
    expect(at(phone, "#pool")).to_have_text("9")
    assert mc.document["version"] == version


def test_a_ready_made_cat_takes_one_tap_and_each_hint_leaves_once_it_is_learned(mc, device):
    phone = device(size=SHORT_PHONE).join(mc.code, "Ana")
    phone.shoot("ready-made")
    phone.tap("Play as Luna", wait=False)
    phone.page.wait_for_url(re.compile(r"\?cat="))
    cat = Cat(phone.connected().player, at(phone, "#sheet-head").get_attribute("data-cat"))
    expect(at(phone, "#key-bad-luck")).to_contain_text("Key · tap to gain")
    expect(at(phone, "#talent-black-as-night")).to_contain_text("Talent · 1 FADING box")
    expect(hint(phone)).to_contain_text("tap Move")
    phone.shoot("newcomer-sheet")
    assert_fits(phone)
    key_at = at(phone, "#key-bad-luck").bounding_box()

    tap(phone, "#open-move")
    assert at(phone, "#toss").inner_text().count("%") == len(range(cat["pool"] + 1))
    expect(at(phone, "#toss input:visible")).to_have_count(1)
    phone.shoot("newcomer-toss")
    cat.do("toss", coins=4, heads=2, harms_way=True)
    expect(at(phone, "#option-steady .if-paid")).to_have_text("You hold steady: no FADING box.")
    expect(at(phone, "#option-steady .if-paid")).to_be_visible()
    phone.shoot("newcomer-assign")
    assert at(phone, "#confirm-move").evaluate(IN_SIGHT)
    tap(phone, option("prevail"), option("unscathed"), "#confirm-move")
    expect(hint(phone)).to_contain_text("Keys earn coins")
    tap(phone, "#key-bad-luck")
    expect(hint(phone)).to_contain_text("A rest erases three")
    tap(phone, "#is-wet")
    expect(phone.toast).to_contain_text("Wet: You can neither see")
    tap(phone, "#open-rest", "#take-rest")
    expect(hint(phone)).to_contain_text("underlined word")
    assert at(phone, "#key-bad-luck").bounding_box() == key_at

    phone.page.reload()
    expect(at(phone.connected(), "#sheet-hint")).to_be_hidden()
    tap(phone, "#open-book", "#shows-hints", "#in-full [data-close]")
    expect(hint(phone)).to_contain_text("tap Move")
    phone.tap("Hide hints")
    phone.page.reload()
    expect(at(phone.connected(), "#sheet-hint")).to_be_hidden()


def test_terms_are_explained_with_no_network_and_through_an_update(mc, device):
    cat = make_cat(mc.join("Ana"), "shadow", "haunt")
    phone = device(size=SHORT_PHONE).sit(cat.player)
    meaning = at(phone, "#terms section:visible")
    tap(phone, "#track-fading a")
    mc.do("condition", cat=cat.id, condition="sick", on=True)
    expect(at(phone.catch_up(), "#terms section:visible")).to_contain_text("I don’t fade away")
    phone.context.set_offline(True)
    phone.tap(meaning.get_by_role("link", name="tether"))
    expect(meaning).to_contain_text("They can always find you")
    phone.shoot("term")
    tap(phone, "#terms [data-close]", "#open-book")
    expect(at(phone, "#in-full")).to_contain_text("Needs every FADING box marked")
    phone.shoot("book")
    link(phone, "wisp")
    expect(meaning).to_contain_text("every FADING box is marked")
    phone.page.go_back()
    expect(at(phone, "#terms")).to_be_hidden()
    phone.tap("Words")
    expect(at(phone, "#term-mc")).to_be_visible()
    expect(at(phone, "#term-key")).to_be_visible()


def test_a_regular_player_pays_no_tap_for_the_hints_or_the_fold(mc, device):
    cat = make_cat(mc.join("Ana"), "dandy")
    phone = device(size=SHORT_PHONE)
    phone.context.add_init_script("localStorage.setItem('gray-city:has-moved', 'true')")
    phone.sit(cat.player)
    expect(at(phone, "#sheet-hint")).to_be_hidden()
    phone.shoot("regular-sheet")
    assert taps_for(phone, "#open-move", "#with-advantage") == 2
    phone.shoot("regular-toss")
    assert at(phone, "#with-real-coins").evaluate(IN_SIGHT)

    # Folded, it names what is ticked, and stays folded.
    tap(phone, "#toss-more summary")
    expect(at(phone, "#toss-ticked")).to_have_text("Advantage")
    mc.do("call_move", cat=cat.id, harms_way=True)
    phone.page.reload()
    tap(phone.connected(), "#open-move")
    expect(at(phone, "#toss-ticked")).to_be_visible()
    expect(at(phone, "#toss-ticked")).to_have_text("Harm’s way")
    tap(phone, "#stake-2", "#confirm-move")

    phone.tap("Menu")
    phone.shoot("city-menu")
    assert at(phone, "#menu a").last.evaluate(IN_SIGHT)


def test_a_player_who_is_made_the_mc_gets_a_working_dashboard_with_no_reload(mc, device):
    ana = mc.join("Ana")
    laptop = device(size=(1280, 800)).sit(ana)
    mc.do("hand_over_mc", seat=ana.seat)
    expect(at(laptop, "#dashboard")).to_have_css("display", "grid")
    laptop.page.wait_for_load_state("networkidle")
    laptop.page.keyboard.press("?")
    expect(at(laptop, "#shortcuts")).to_be_visible()
    assert laptop.loads == 1


def test_a_curious_tap_on_hidden_coins_explains_them_and_breaks_no_seal(mc, device):
    cat = make_cat(mc.join("Ana"), "magus")
    cat.do("adjust", hidden=2)
    phone = device(size=SHORT_PHONE).sit(cat.player)
    phone.shoot("newcomer-magus")
    tap(phone, "#hidden")
    expect(at(phone, "#seal")).to_contain_text("Once a game")
    phone.shoot("seal")
    assert cat["hidden"] == 2
    tap(phone, "#unseal")
    assert (cat["hidden"], cat["pool"]) == (0, 11)
