"""Gives a page an iPhone's notch and home bar, and finds what lies under them."""

from contextlib import contextmanager

# Each is a screen's size, and its insets.
UPRIGHT = ((390, 844), {"top": 47, "right": 0, "bottom": 34, "left": 0})
TURNED = ((844, 390), {"top": 0, "right": 47, "bottom": 21, "left": 47})

UNSAFE = """(insets) => {
    // Without this, the browser itself keeps the page clear.
    if (!document.querySelector("meta[content*='viewport-fit=cover']")) return [];
    const panel = [...document.querySelectorAll(":modal")].pop();
    const scroller = panel ?? document.scrollingElement;
    const isShown = (element) => element.checkVisibility() && !element.closest(".unseen, .voice");
    const hasWords = (element) =>
        [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    // What is cut off by a box of its own is where that box is.
    const outermost = (element) => {
        for (let box = element; box !== (panel ?? document.body); box = box.parentElement) {
            if (getComputedStyle(box).overflow !== "visible") element = box;
        }
        return element;
    };
    const things = [...(panel ?? document.body).querySelectorAll("*")]
        .filter((each) => each.matches("button, a, input, select, textarea") || hasWords(each))
        .filter(isShown)
        .map(outermost);
    const pinnedTo = (edge) => things.filter((each) => {
        for (let box = each; box && box !== panel; box = box.parentElement) {
            const style = getComputedStyle(box);
            const { top, bottom } = box.getBoundingClientRect();
            if (/sticky|fixed/.test(style.position) && style[edge] !== "auto") {
                // A pinned box may still leave the screen with its parent.
                return top >= 0 && bottom <= innerHeight + 1 && box.parentElement.matches(
                    "body, dialog, .panel-body, .screen, .screen > .region");
            }
        }
    });
    const found = new Set();
    const check = (edge, elements) => {
        for (const each of elements) {
            const { top, right, bottom, left, width } = each.getBoundingClientRect();
            const room = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
            if (!width || !insets[edge] || room[edge] > insets[edge] - 1) continue;
            found.add(`${each.cloneNode().outerHTML.slice(0, 60)} is in the ${edge} inset`);
        }
    };
    for (const motion of panel?.getAnimations() ?? []) motion.finish();
    const before = scroller.scrollTop;
    scroller.scrollTop = 0;
    for (const edge of ["top", "left", "right"]) check(edge, things);
    check("bottom", pinnedTo("bottom"));
    scroller.scrollTop = scroller.scrollHeight;
    check("bottom", things);
    check("top", pinnedTo("top"));
    scroller.scrollTop = before;
    return [...found];
}"""


@contextmanager
def notched(page, size, insets):
    before = page.viewport_size
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    page.set_viewport_size({"width": size[0], "height": size[1]})
    yield
    page.set_viewport_size(before)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    session.detach()


def faults(page):
    found = []
    for size, insets in (UPRIGHT, TURNED):
        with notched(page, size, insets):
            found += page.evaluate(UNSAFE, insets)
    return found
