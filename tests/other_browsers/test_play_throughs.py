"""Each game, from its start to its end, in Firefox and in WebKit."""

import pytest
from selenium.webdriver.common.by import By

from tests.cast import open_table
from tests.trackers.ghosts.duel import ESCAPE, RAIDED, SOUTH_BLUE, step, walk

pytestmark = pytest.mark.other_browsers


def test_a_cat_is_made_and_moves_and_rests(phone):
    mc = open_table("gray-city", name="Mira", server=phone.server)
    phone.join(mc.code, "Ana")
    phone.press("Acrocat", "a")
    phone.until(lambda: phone.has("#cat-name"), "the maker")
    phone.connected()
    phone.press("Kite")
    phone.tap("[value=great-leap]", "[value=explorer]")
    phone.press("Make this cat")
    phone.sees("#sheet-head h1", "Kite")
    phone.connected()

    def kite():
        return mc.view["cats"][0]

    phone.tap("#key-explorer", "#box-injured-2", "#is-wet", "#undo")
    phone.until(lambda: phone.has("#is-wet[aria-pressed=false]"), "Undo")
    assert (kite()["pool"], kite()["tracks"]["injured"], kite()["conditions"]) == (14, 2, [])
    phone.tap("[data-redo]")
    phone.until(lambda: phone.has("#is-wet[aria-pressed=true]"), "Redo")
    assert kite()["conditions"] == ["wet"]
    version = mc.document["version"]
    phone.double_tap("#is-wet")
    assert (kite()["conditions"], mc.document["version"]) == ([], version + 1)

    # Of thirty coins, fewer than three are heads once in two million runs.
    phone.player.do("adjust", cat=kite()["id"], pool=16)
    phone.sees(".purse-count", "30")
    phone.tap("#open-move", "#stake-30")
    for option in ("prevail", "signature", "steady"):
        phone.tap(f"#option-{option} .move-option-add")
    phone.tap("#confirm-move")
    phone.sees("#latest", "Kite succeeds")

    mc.do("offer_rest")
    phone.sees("#open-rest", "offered")
    phone.tap("#open-rest", "#take-rest")
    phone.sees(".purse-count", "9")
    assert (kite()["pool"], kite()["tracks"]["injured"]) == (9, 0)

    phone.tap("[data-open=notes]")
    phone.driver.find_element(By.CSS_SELECTOR, "#notes textarea").send_keys("Owes Raz a fish")
    phone.until(lambda: "Owes Raz a fish" in str(phone.player.view), "the note to be saved")


def test_the_cats_win_ghost_and_catsle(phone):
    phone.start("ghost-and-catsle", "Ana")
    phone.tap("#act-move")
    phone.sees("#ap", "3")
    phone.tap("#scold-druid")
    phone.sees("#druid .home", "1")
    phone.press("End turn")
    phone.sees("h1", "Bard’s turn")
    phone.tap("#act-card", "#play-curtain-climbing")
    phone.press("Found a part")
    phone.sees("#odds", "11 tokens left")
    phone.tap("#find-part", "#find-part")
    phone.press("Reached the bard")
    phone.sees("#result", "The cats win")
    phone.press("Rematch")
    phone.sees("#banner", "Round 1 · Ana")


def test_ghostland_is_saved(phone):
    phone.start("ghostland", "Ana", "Ben")
    phone.tap("#next-phase", "#next-phase")
    phone.tap("#defeat-0", "#defeat-1", "#build-1", "#defeat-2", "#build-2", "#defeat-3")
    phone.sees("#forecast", "Cleanup will cost 10%")
    phone.tap("#next-phase")
    phone.sees("#health-now", "90%")
    phone.tap("#next-phase", "#next-phase", "#next-phase")
    phone.press("Clear Event 2")
    phone.tap("#defeat-3", "#build-3")
    phone.tap("#next-phase", "#next-phase", "#next-phase", "#next-phase")
    phone.press("Clear Event 3")
    phone.tap("#defeat-0")
    phone.sees("#result", "saved Ghostland")
    phone.press("Rematch")
    phone.sees("#health-now", "100%")


def test_a_ghost_escapes_while_the_other_side_plays_live(phone):
    phone.start("ghosts", "Ana")
    ben = phone.player.join("Ben")
    ben.do("place", blue=RAIDED)
    phone.until(lambda: not phone.has("#ghosts-invite"), "Ben")
    phone.tap(*(f"[aria-label='{square} is blue']" for square in SOUTH_BLUE))
    phone.press("Ready")
    for move in walk(ESCAPE).split():
        if ben.view["turn"] == "north":
            ben.do("move", **step(move))
        else:
            phone.catch_up()
            phone.tap(*(f"#{square}" for square in move.split("-")))
    phone.sees("#prompt", "You win match 1")


def test_the_isle_of_cats_is_played_and_scored(phone):
    phone.start("isle-of-cats", "Ana", "Ben")
    for day in range(1, 6):
        phone.sees("h1", f"Day {day} of 5")
        phone.tap("#next-day")
    for name, family in (("Ana", 3), ("Ben", 6)):
        phone.sees("h1", name)
        for words in (f"Add a family of {family}:", "Rats showing: 2", "Unfilled rooms: 1", "Done"):
            phone.press(words)
    phone.sees("#result h2", "Ben wins with 13 points")
    phone.press("Rematch")
    phone.sees("h1", "Day 1 of 5")


def test_javascript_errors_are_noticed_even_after_the_page_is_left(phone):
    phone.driver.get(phone.origin)
    run = phone.driver.execute_script
    run("document.body.appendChild(document.createElement('script')).src = '/faulty.js'")
    phone.until(lambda: "rejected" in str(run("return sessionStorage.errors")), "the errors")
    phone.driver.refresh()
    assert "thrown" in phone.take_errors()
