"""An MC and three phones play, with nothing but taps."""

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.sheets import at, make_by_hand, option, tap, taps_for
from tests.cast import open_table
from tests.playbooks.litter import make_cat

THREE_HEADS = (option("prevail"), option("signature"), option("steady"), "#confirm-move")


def test_a_table_plays_live_within_the_tap_budgets(device):
    mc = device(size=LAPTOP)
    mc.page.goto("/new/gray-city/")
    mc.page.get_by_label("Your name").fill("Mira")
    mc.tap("Start")
    code = mc.connected().player.code
    assert mc.page.evaluate("isSecureContext") is False

    ana, ben, cleo = phones = [device().join(code, name) for name in ("Ana", "Ben", "Cleo")]
    kite = make_by_hand(ana, "Acrocat", "Kite", "Great leap", "Explorer")
    raz = make_by_hand(ben, "Bruiser", "Raz", "Big as Hell", "Scrapper")
    loki = make_by_hand(cleo, "Magus", "Loki", "99 lives", "Curmudgeon", "Mess maker")
    assert [phone.taps - 1 for phone in phones] == [5, 5, 6]
    loads = [each.loads for each in (mc, *phones)]

    def mc_sees(cat, selector):
        return (
            at(mc, ".cat-row")
            .filter(has=mc.page.locator(f"[data-open$='{cat.id}']"))
            .locator(selector)
        )

    for phone, other in ((ana, "Raz"), (ben, "Kite"), (cleo, "Kite")):
        tap(phone, "#bonds", f"#bond button:has-text('{other}')")
    expect(at(ana, "#bonds")).to_contain_text("Raz’s rival, Loki’s protégé")
    expect(at(ben, "#bonds")).to_contain_text("Kite’s muse")
    tap(ana, "#bonds")
    ana.shoot("bonds")
    ana.tap("Close")

    # The app tosses. Of thirty coins, fewer than three are heads once in two million runs.
    kite.do("adjust", pool=21)
    assert taps_for(ana.catch_up(), "#open-move", "#stake-30", *THREE_HEADS) == 6
    expect(at(ana, "#move")).to_be_hidden()
    expect(mc_sees(kite, ".vitals-pool")).to_have_text("0 coins 1 held")
    expect(at(cleo, "#latest")).to_contain_text("Kite succeeds")

    # Real coins: the phone remembers the choice.
    tap(cleo, "#open-move", "#real-coins", "#stake-2")
    cleo.shoot("real-coins")
    tap(cleo, "#real-heads [value='0']", "#confirm-move")
    assert taps_for(cleo, "#open-move", "#stake-4", "#real-heads [value='3']", *THREE_HEADS) == 7
    expect(mc_sees(loki, ".vitals-pool")).to_have_text("3 coins 1 hidden")

    for phone, target, cat, pool in (
        (ana, "#key-explorer", kite, 5),
        (ana, "#advice", kite, 6),
        (ana, "#undo", kite, 5),
        (ben, "#pool-less", raz, 11),
    ):
        tap(phone, target)
        expect(mc_sees(cat, ".vitals-pool .number")).to_have_text(str(pool))
    tap(cleo, "#is-wet", "#talent-void-summons")
    expect(cleo.toast).to_contain_text("put out a light")
    assert (loki["hidden"], loki["conditions"]) == (0, ["wet"])

    # A failed move fills the Bruiser's track, and the rival steps in.
    tap(ben, "#box-feral-4", "#open-move", "#stake-0", "#confirm-move")
    expect(at(ben, "#last-box")).to_contain_text("Feral")
    expect(mc_sees(raz, ".pips-feral")).to_have_attribute("aria-label", "feral: 5 of 5")
    ana.shoot("step-in")
    ana.tap("Step in")
    expect(at(ben, "#latest")).to_contain_text("stepped in for Raz")

    mc.tap("Offer rest")
    mc.tap("Let them rest")
    expect(at(ana, "#open-rest")).to_contain_text("offered")
    assert taps_for(ana, "#open-rest", "#take-rest") == 2
    tap(ben, "#open-rest", "[name='erase.feral'][value='2']")
    ben.shoot("rest")
    tap(ben, "#take-rest")
    expect(mc_sees(raz, ".pips-feral")).to_have_attribute("aria-label", "feral: 3 of 5")
    expect(mc_sees(raz, ".vitals-pool .number")).to_have_text("12")
    expect(mc_sees(kite, ".vitals-pool .number")).to_have_text("9")
    assert [each.loads for each in (mc, *phones)] == loads


def test_play_goes_on_while_the_mcs_browser_is_closed_in_the_middle_of_a_move(device, server):
    mira = open_table("gray-city", name="Mira", server=server)
    cat = make_cat(mira.join("Ana"), "dandy")
    mc, phone = device(size=LAPTOP).sit(mira), device().sit(cat.player)
    tap(phone, "#open-move", "#stake-0")
    mc.page.close()
    tap(phone, "#confirm-move", "#key-cuddler")

    mc.page = mc.new_tab()
    mc.sit(mira)
    expect(at(mc, ".cat-row .vitals-pool .number")).to_have_text("12")
    expect(at(mc, ".mc-owed")).to_contain_text("worse outcome", ignore_case=True)
