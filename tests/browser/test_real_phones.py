"""Small screens, notches, big text and older browsers."""

import pytest
from playwright.sync_api import expect

from playbooks.rules.cats.library import built_in
from tests.browser import audit, safe_area
from tests.browser.fitting import SHORT_PHONE, SPOILT_WORDS, UNDO_IS_CUT
from tests.browser.test_landscape import OUT_OF_REACH
from tests.cast import open_table
from tests.playbooks.litter import make_cat
from tests.sessions.evening import Evening

CUT_SHORT = """() => [...document.querySelectorAll(".ability-price, .ability .name")]
    .filter((words) => {
        const range = document.createRange();
        range.selectNodeContents(words);
        const text = range.getBoundingClientRect();
        const room = words.closest(".ability-words").getBoundingClientRect();
        return text.right > room.right + 1 || text.bottom > room.bottom + 3;
    })
    .map((words) => words.textContent)"""

BROKEN_WORDS = """() => {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const [range, broken] = [document.createRange(), []];
    for (let node; (node = walker.nextNode()); ) {
        if (node.parentElement.closest(".unseen")) continue;
        for (const word of node.data.matchAll(/\\p{L}+/gu)) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) {
                broken.push(word[0]);
            }
        }
    }
    return broken;
}"""


def fit_faults(phone):
    page = phone.page
    found = page.locator("main").evaluate(OUT_OF_REACH) + spoilt_words(page)
    if page.evaluate(UNDO_IS_CUT):
        found.append("Undo is cut")
    return found if phone.overflow() == (0, 0) else [*found, f"scrolls by {phone.overflow()}"]


def move_faults(phone):
    panel = phone.page.locator("#move")
    panel.evaluate("(panel) => panel.open || panel.showModal()")
    panel.evaluate("(panel) => panel.getAnimations().forEach((each) => each.finish())")
    found = panel.evaluate(OUT_OF_REACH) + phone.page.evaluate(SPOILT_WORDS)
    panel.evaluate("(panel) => panel.close()")
    return found


def spoilt_words(page):
    return page.evaluate(CUT_SHORT) + page.evaluate(BROKEN_WORDS)


def spoilt_when_resized(page):
    found = []
    for width, text in ((390, "150%"), *audit.CRAMPED):
        with audit.resized(page, width, text):
            words = spoilt_words(page)
        found += [f"{word} at {width} px with text at {text}" for word in words]
    # Some phones enlarge the text alone, and leave lengths in rem as they are.
    enlarge = "(size) => document.documentElement.style.textSizeAdjust = size"
    page.evaluate(enlarge, "130%")
    found += [f"{word} with enlarged text" for word in page.evaluate(BROKEN_WORDS)]
    page.evaluate(enlarge, "")
    return found


@pytest.mark.sweep
def test_every_playbooks_sheet_fits_a_short_phone_and_cuts_no_word(device, server):
    # German is the longest language. A second phone reads the same sheet from the same seat.
    english, german = device(size=SHORT_PHONE), device(size=SHORT_PHONE, locale="de")
    phones, found = {"en": english, "de": german}, {}

    def look(name, faults=fit_faults):
        for language, phone in phones.items():
            assert phone.page.locator("html").get_attribute("lang") == language
            found[f"{name}, {language}"] = faults(phone.catch_up())
        if faults is fit_faults:
            found[f"{name}, resized"] = spoilt_when_resized(english.page)

    for slug, playbook in built_in().items():
        mc = open_table("gray-city", server=server)
        ana, ben = mc.join("Ana"), mc.join("Ben")
        cat = make_cat(ana, slug)
        for phone in phones.values():
            phone.sit(ana)
        look(slug)
        look(f"{slug}'s stakes", move_faults)

        mentor, rival = make_cat(ben, "magus", name="Geist"), make_cat(ben, "bruiser", name="Raz")
        for other in (mentor, rival):
            other.do("bond", to=cat.id)
        cat.do("bond", to=rival.id)
        cat.do("adjust", pool=11)
        cat.do("condition", condition="wet", on=True)
        look(f"{slug} with bonds")

        cat.fill(playbook.steady.track)
        look(f"{slug} at the last box")

        cat.do("mark", track=playbook.steady.track, boxes=0)
        make_cat(ana, "dandy", name="Second")
        for phone in phones.values():
            phone.sit(ana, f"?cat={cat.id}")
        look(f"{slug} beside a second cat")

        # With more than a cat starts with, the sheet may scroll.
        cat.do("edit_cat", talents=[talent.slug for talent in playbook.talents])
        look(f"{slug} with every talent", lambda phone: spoilt_words(phone.page))
        found[f"{slug} with every talent, resized"] = spoilt_when_resized(english.page)

        cat.do("toss", coins=3, heads=2, harms_way=True)
        look(f"{slug}'s options", move_faults)
    assert {sheet: faults for sheet, faults in found.items() if faults} == {}


def test_the_toast_and_the_offline_line_keep_clear_of_the_notch(device, server):
    phone = device().sit(Evening(server).ana, "rules/")
    phone.context.set_offline(True)
    expect(phone.page.locator("#status")).to_contain_text("Offline")
    phone.toast.evaluate("""(toast) => {
        toast.textContent = "A message as wide as the screen. ".repeat(4);
        toast.hidden = false;
    }""")
    assert safe_area.faults(phone.page) == []


def test_the_safe_area_check_notices_each_edge(device):
    page = device().page
    page.goto("/new/ghosts/")
    page.evaluate("""() => {
        for (const edge of ["top", "right", "bottom", "left"]) {
            document.documentElement.style.setProperty(`--safe-${edge}`, "0px");
        }
    }""")
    page.locator("main").evaluate("(main) => main.style.maxWidth = 'none'")
    edges = {fault.split()[-2] for fault in safe_area.faults(page)}
    assert edges == {"top", "right", "bottom", "left"}
