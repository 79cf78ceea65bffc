"""What a board game's main screen is held to on a small phone."""

from tests.browser import audit

# An iPhone, less Safari's bars.
SHORT_PHONE = (390, 664)

UNDER_THE_DOCK = """() => {
    const dock = [...document.querySelectorAll(".dock")].find((each) => !each.closest("dialog"));
    if (!dock) return [];
    const cover = dock.getBoundingClientRect();
    return [...document.querySelectorAll("main :is(button, a, input, select, summary)")]
        .filter((control) => !control.closest(".dock, dialog"))
        .filter((control) => {
            const box = control.getBoundingClientRect();
            const isBeside = box.right <= cover.left || box.left >= cover.right;
            return box.height && !isBeside && box.bottom > cover.top + 1;
        })
        .map((control) => control.id || control.ariaLabel || control.textContent.trim());
}"""

SPOILT_WORDS = r"""() => {
    const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = new Set();
    while (texts.nextNode()) {
        const text = texts.currentNode, holder = text.parentElement;
        const isTyped = holder.closest("bdi, [dir=auto]");
        const isHidden = holder.closest(".unseen, svg, #undo, .phases li:not([aria-current])");
        if (isTyped || isHidden || !holder.checkVisibility()) continue;
        const edge = holder.closest(".clipped, button, .button, .choice")?.getBoundingClientRect();
        for (const word of text.data.matchAll(/[\p{L}\d]+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const [box, ...more] = range.getClientRects();
            const isCut = box && edge && (box.right > edge.right + 1 || box.left < edge.left - 1);
            if (isCut || more.some(({ top }) => top !== box.top)) found.add(word[0]);
        }
    }
    return [...found];
}"""

UNDO_IS_CUT = """() => [...document.querySelectorAll("#undo > span")]
    .some((words) => words.scrollWidth > words.clientWidth + 1)"""


def assert_fits(phone):
    if phone.page.locator("#result").count():
        assert_ranking_in_sight(phone)
        return
    overflow, covered = phone.overflow(), phone.page.evaluate(UNDER_THE_DOCK)
    assert overflow == (0, 0), f"The page scrolls by {overflow} px."
    assert not covered, f"The dock covers {covered}."


def assert_fits_in_german_too(phone):
    """German is the longest language. A second phone reads the same page from the same seat."""
    assert_fits(phone)
    german = phone.mirror("de")
    assert german.page.locator("html").get_attribute("lang") == "de"
    assert_fits(german)
    assert german.page.evaluate(SPOILT_WORDS) == []
    assert not german.page.evaluate(UNDO_IS_CUT)


def assert_ranking_in_sight(phone):
    """A result scrolls on to its scores and its chart, but its ranking needs no scrolling."""
    ranking = phone.page.locator("#ranking").bounding_box()
    dock = phone.page.locator("main > .dock").bounding_box()
    assert phone.overflow()[0] == 0
    assert 0 < ranking["y"] < ranking["y"] + ranking["height"] <= dock["y"]


def spoilt_words(phone):
    """The app's own words that are broken or cut, as text is or doubled, on the page or panel."""
    as_it_is = phone.page.evaluate(SPOILT_WORDS)
    with audit.resized(phone.page, SHORT_PHONE[0], "200%"):
        return as_it_is + phone.page.evaluate(SPOILT_WORDS)
