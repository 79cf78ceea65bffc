"""What every screen is held to: axe-core in both themes, and no sideways scrolling."""

import hashlib
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT

# Each is a width in pixels and a text size.
CRAMPED = ((320, "100%"), (390, "200%"))

# WCAG 2.2 AA asks for these two, which axe leaves off by default.
AXE_OPTIONS = {
    "resultTypes": ["violations"],
    # No rule in use reads style sheets, and fetching them would trip the page's own policy.
    "preload": False,
    "rules": {"target-size": {"enabled": True}, "label-content-name-mismatch": {"enabled": True}},
}

# A theme changes only colours, so the other rules run in one theme.
COLOUR_OPTIONS = AXE_OPTIONS | {"runOnly": ["color-contrast", "link-in-text-block"], "rules": {}}

# The kinds of element that are in view, each with its place, its state and its label. Numbers and
# repeats are left out, so that the same screen in another round or at another table is one screen.
KINDS = """() => {
    const kinds = new Set();
    const telling = /^(class|role|type|style|aria-(?!label|desc|controls).*)$/;
    const visit = (element, place) => {
        if (getComputedStyle(element).display === "none") return;
        const attributes = [...element.attributes].map(({ name, value }) =>
            telling.test(name) ? `${name}=${value}` : name);
        const kind = [place, element.tagName, ...attributes, element.checked].join();
        const words = element.textContent.trim();
        const label = words && element.ariaLabel ? element.ariaLabel + words : !!element.ariaLabel;
        kinds.add([kind, !!words, String(label).replace(/\\d+/g, "0")].join());
        for (const child of element.children) visit(child, kind);
    };
    const panels = [...document.querySelectorAll(":modal")];
    for (const top of panels.length ? panels : [document.body]) visit(top, "");
    const { fontSize } = document.documentElement.style;
    const { game, screen = location.pathname } = document.body.dataset;
    const frame = [game, screen, innerWidth, innerHeight, fontSize];
    return [...kinds].map((kind) => [...frame, kind].join()).join("\\0");
}"""

VIOLATIONS = """async (options) => {
    // Half-faded text would be measured as it is at this instant.
    for (const motion of document.getAnimations()) {
        const ends = motion.effect.getTiming().iterations < Infinity;
        if (ends) motion.finish();
    }
    // A button that is scrolled half under the dock is not a small button.
    const pinned = [...document.querySelectorAll(".dock, .panel-head, .assign-actions")];
    for (const each of pinned) each.style.position = "static";
    const { violations } = await axe.run(options);
    for (const each of pinned) each.style.position = "";
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""

TOO_WIDE = """([width, text]) => {
    document.documentElement.style.fontSize = text;
    const panels = [...document.querySelectorAll("dialog[open]")]
        .filter((panel) => panel.scrollWidth > panel.clientWidth)
        .map((panel) => `#${panel.id}`);
    return document.documentElement.scrollWidth > width ? ["the page", ...panels] : panels;
}"""


def in_each_theme(page):
    """Ends in the theme that the page had."""
    first = page.evaluate("document.documentElement.dataset.theme")
    for theme in ("light", "dark") if first == "dark" else ("dark", "light"):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        yield theme


class PassedKinds:
    """The kinds of element that axe has passed, in a file that the run's processes share."""

    def __init__(self, file):
        self.file = file
        file.touch()

    def include(self, kinds):
        return kinds <= set(self.file.read_text().split())

    def add(self, kinds):
        with self.file.open("a") as lines:
            lines.write("".join(f"{kind}\n" for kind in kinds))


def new_violations(page, passed):
    """axe is slow, so it sees a screen again only when that shows a new kind of element."""
    texts = page.evaluate(KINDS).split("\0")
    kinds = {hashlib.sha256(ascii(text).encode()).hexdigest()[:12] for text in texts}
    if passed.include(kinds):
        return []
    if not (found := violations(page)):
        passed.add(kinds)
    return found


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return [
        f"{theme}: {violation}"
        for theme, options in zip(in_each_theme(page), (COLOUR_OPTIONS, AXE_OPTIONS), strict=True)
        for violation in page.evaluate(VIOLATIONS, options)
    ]


@contextmanager
def _put_back(page):
    """Restores the window's size, the text's size and the scroll position."""
    size = page.viewport_size
    before = page.evaluate("[scrollX, scrollY, document.documentElement.style.fontSize]")
    yield
    page.set_viewport_size(size)
    page.evaluate(
        "([x, y, text]) => (document.documentElement.style.fontSize = text, scrollTo(x, y))", before
    )


@contextmanager
def resized(page, width, text):
    with _put_back(page):
        page.set_viewport_size({"width": width, "height": 640})
        page.evaluate("text => document.documentElement.style.fontSize = text", text)
        yield


def sideways_scrolling(page):
    """Asked of every state of a screen, since it depends on the words and how many there are."""
    found = []
    with _put_back(page):
        for width, text in CRAMPED:
            page.set_viewport_size({"width": width, "height": 640})
            found += [
                f"{box} scrolls sideways at {width} px with text at {text}"
                for box in page.evaluate(TOO_WIDE, [width, text])
            ]
    return found
