"""Small screens, notches, big text and older browsers."""

import pytest
from playwright.sync_api import expect

from playbooks.rules.cats.library import built_in
from tests.browser import audit, safe_area
from tests.browser.test_landscape import OUT_OF_REACH
from tests.cast import open_table
from tests.playbooks.litter import make_cat
from tests.sessions.evening import Evening

# An iPhone, less Safari's bars.
SHORT_PHONE = (390, 664)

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


def sheet_faults(phone):
    found = phone.page.locator("main").evaluate(OUT_OF_REACH) + cut_words(phone.page)
    return found if phone.overflow() == (0, 0) else [*found, f"scrolls by {phone.overflow()}"]


def cut_words(page):
    found = page.evaluate(CUT_SHORT) + page.evaluate(BROKEN_WORDS)
    for width, text in ((390, "150%"), *audit.CRAMPED):
        with audit.resized(page, width, text):
            words = page.evaluate(CUT_SHORT) + page.evaluate(BROKEN_WORDS)
        found += [f"{word} at {width} px with text at {text}" for word in words]
    # Some phones enlarge the text alone, and leave lengths in rem as they are.
    enlarge = "(size) => document.documentElement.style.textSizeAdjust = size"
    page.evaluate(enlarge, "130%")
    found += [f"{word} with enlarged text" for word in page.evaluate(BROKEN_WORDS)]
    page.evaluate(enlarge, "")
    return found


@pytest.mark.sweep
def test_every_playbooks_sheet_fits_a_short_phone_and_cuts_no_word(device, server):
    phone, found = device(size=SHORT_PHONE), {}
    for slug, playbook in built_in().items():
        mc = open_table("gray-city", server=server)
        ana, ben = mc.join("Ana"), mc.join("Ben")
        cat = make_cat(ana, slug)
        found[slug] = sheet_faults(phone.sit(ana))

        mentor, rival = make_cat(ben, "magus", name="Geist"), make_cat(ben, "bruiser", name="Raz")
        for other in (mentor, rival):
            other.do("bond", to=cat.id)
        cat.do("bond", to=rival.id)
        cat.do("adjust", pool=11)
        cat.do("condition", condition="wet", on=True)
        found[f"{slug} with bonds"] = sheet_faults(phone.catch_up())

        cat.fill(playbook.steady.track)
        found[f"{slug} at the last box"] = sheet_faults(phone.catch_up())

        cat.do("mark", track=playbook.steady.track, boxes=0)
        make_cat(ana, "dandy", name="Second")
        found[f"{slug} beside a second cat"] = sheet_faults(phone.sit(ana, f"?cat={cat.id}"))

        # With more than a cat starts with, the sheet may scroll.
        cat.do("edit_cat", talents=[talent.slug for talent in playbook.talents])
        found[f"{slug} with every talent"] = cut_words(phone.catch_up().page)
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
