"""The board games' fullest screens, on a small phone, with large text and with Hebrew names."""

import pytest

from tests.browser.fitting import (
    SHORT_PHONE,
    UNDER_THE_DOCK,
    assert_fits_in_german_too,
    spoilt_words,
)
from tests.trackers.ghost_and_catsle import table as catsle
from tests.trackers.ghostland import park
from tests.trackers.ghosts import duel
from tests.trackers.isle_of_cats.boats import PURPLE_BOAT, sail

NAMES = ["Alexandra", "Benedict", "Clementine", "Dimitri", "Edward", "Florence"]
HEBREW = ["דנה", "יוסי"]


def catsle_screens(server):
    roles = ("ghost", "bard", "druid", "knight")
    names = {f"{role}_name": name for role, name in zip(roles, NAMES, strict=False)}
    table = catsle.start("druid", server, home_points=1, **names)
    yield "cat", table, ""
    table.do("find", token="bagpipe")
    table.do("scold", cat="druid")
    yield "homeless", table, ""
    catsle.reach(table, "ghost")
    catsle.play(table, "deter-nyantention", cost=0, target="bard")
    catsle.play(table, "you-cat-not-pass", cost=0)
    catsle.play(table, "ambush-cat", cost=0)
    yield "ghost", table, ""
    for cat in ("bard", "knight"):
        table.do("scold", cat=cat)
    yield "result", table, ""
    table = catsle.start("bard", server, **names)
    for _ in range(3):
        table.do("find", token="bagpipe")
    yield "three-parts", table, ""
    table.do("deliver")
    yield "cats-win", table, ""


def ghostland_screens(server):
    table = park.open_park(NAMES[:4], server=server, dice=True, mode="hard")
    table.do("ghost", attraction=1, name="Harry Winslow")
    for phase in ("populate", "rolling"):
        yield phase, table, ""
        table.do("next_phase")
    park.cleanse(table, 1, 2, 3)
    park.defeat(table, 4)
    yield "activation", table, ""
    table.do("next_phase")
    yield "cleanup", table, ""
    park.go_to(table, "activation")
    yield "rex", table, ""
    park.defeat(table, 0)
    park.go_to(table, "activation")
    park.defeat(table, 4)
    table.do("clear_event", level=3)
    yield "result", table, ""


def isle_screens(server):
    table = sail(NAMES, server=server)
    yield "day", table, ""
    yield "which-boat", table, "boat/"
    table.do("start_scoring")
    table.do("boat", player=0, boat="purple", tiles=PURPLE_BOAT, cards=[151, 165])
    yield "boat", table, "boat/?player=0"
    yield "pad", table, "pad/?player=0"
    for player in range(1, 5):
        table.do("tally", player=player, families=[player + 2], rats=player, rooms=2)
    last = table.join(NAMES[5])
    yield "waiting", table, ""
    last.do("tally", player=5, families=[3])
    yield "result", table, ""
    three = sail(NAMES[:3], server=server)
    three.do("start_scoring")
    for player in range(3):
        three.do("tally", player=player, families=[5], friendships=2, rats=12, rooms=2)
    yield "shared-result", three, ""


def ghosts_screens(server):
    south, north = duel.sit_down(server, best_of=5)
    south.join("Cy")
    yield "setup", south, ""
    duel.set_up(south, north)
    yield "move", south, ""
    north.do("agree_replay")
    yield "offer", south, ""
    north.do("resign")
    yield "between", south, ""
    for loser in (south, north, south, north):
        south.do("next_match")
        duel.set_up(south, north)
        loser.do("resign")
    yield "result", south, ""
    yield "real-board", duel.sit_down(server, board="table")[0], ""


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("slug", "screens", "other_pages"),
    [
        ("ghost-and-catsle", catsle_screens, ["cards/", "rules/"]),
        ("ghostland", ghostland_screens, ["cards/", "odds/", "pencil/", "rules/"]),
        ("isle-of-cats", isle_screens, ["rules/"]),
        ("ghosts", ghosts_screens, ["replay/", "rules/"]),
    ],
)
def test_every_phase_fits_a_small_phone_and_doubled_text_spoils_no_word(
    device, server, slug, screens, other_pages
):
    phone, spoilt, panels_seen = device(size=SHORT_PHONE), {}, {"invite", "menu"}
    for name, player, path in screens(server):
        phone.sit(player, path)
        assert_fits_in_german_too(phone)
        spoilt[name] = spoilt_words(phone)
        for panel in phone.page.locator("dialog").all():
            if (kind := panel.get_attribute("id").partition("-")[0]) not in panels_seen:
                panels_seen.add(kind)
                panel.evaluate("panel => panel.showModal()")
                spoilt[f"{kind} panel"] = spoilt_words(phone)
                panel.evaluate("panel => panel.close()")
    for path in other_pages:
        spoilt[path] = spoilt_words(phone.sit(player, path))
    phone.page.goto(f"/new/{slug}/")
    spoilt["start"] = spoilt_words(phone)
    assert {name: words for name, words in spoilt.items() if words} == {}


def test_the_checks_notice_a_covered_button_and_a_broken_word(device, server):
    phone = device(size=(390, 520)).sit(catsle.start(server=server))
    assert "act-move" in phone.page.evaluate(UNDER_THE_DOCK)
    phone.page.locator("h1").evaluate("heading => heading.style.width = '2em'")
    assert "Ghost" in spoilt_words(phone)


LEFT_TO_RIGHT = """(holder, words) => {
    const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT), places = [];
    while (texts.nextNode()) {
        for (const word of words.filter((each) => texts.currentNode.data.includes(each))) {
            const range = new Range(), start = texts.currentNode.data.indexOf(word);
            range.setStart(texts.currentNode, start);
            range.setEnd(texts.currentNode, start + word.length);
            places.push([range.getBoundingClientRect().left, word]);
        }
    }
    return places.sort(([a], [b]) => a - b).map(([, word]) => word);
}"""


def test_hebrew_names_keep_their_own_scores_and_read_in_their_own_order(device, server):
    table = sail([f"{HEBREW[0]}!", HEBREW[1]], server=server)
    table.do("start_scoring")
    table.do("tally", player=0, families=[4])
    table.do("tally", player=1, families=[3])
    phone = device(size=SHORT_PHONE).sit(table)
    first, second = phone.page.locator("#ranking > li").all()
    assert first.evaluate(LEFT_TO_RIGHT, [HEBREW[0], "!"]) == ["!", HEBREW[0]]
    for row, name, total in [(first, HEBREW[0], "11"), (second, HEBREW[1], "8")]:
        assert row.locator(".total").inner_text() == total
        assert row.evaluate(LEFT_TO_RIGHT, [name, total])[-1] == total

    table = park.open_park([HEBREW[1], *NAMES[:3]], server=server, dice=True)
    table.do("describe_item", item=5, name=HEBREW[0])
    heading = phone.sit(table, "cards/").page.locator("#item-5 summary")
    assert heading.evaluate(LEFT_TO_RIGHT, HEBREW) == HEBREW
