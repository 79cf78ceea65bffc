"""What every screen is held to: axe-core in both themes, and no sideways scrolling."""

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

VIOLATIONS = """async (options) => {
    // Half-faded text would be measured as it is at this instant.
    for (const motion of document.getAnimations()) {
        const ends = motion.effect.getTiming().iterations < Infinity;
        if (ends && motion.animationName !== "settle") motion.finish();
    }
    // A button that is scrolled half under the dock is not a small button.
    const pinned = [...document.querySelectorAll(".dock, .panel-head")];
    for (const each of pinned) each.style.position = "static";
    const { violations } = await axe.run(options);
    for (const each of pinned) each.style.position = "";
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""

TOO_WIDE = """(width) => [
    ...(document.documentElement.scrollWidth > width ? ["the page"] : []),
    ...[...document.querySelectorAll("dialog[open]")]
        .filter((panel) => panel.scrollWidth > panel.clientWidth)
        .map((panel) => `#${panel.id}`),
]"""


def in_each_theme(page):
    """Ends in the theme that the page had."""
    first = page.evaluate("document.documentElement.dataset.theme")
    for theme in ("light", "dark") if first == "dark" else ("dark", "light"):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        yield theme


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return [
        f"{theme}: {violation}"
        for theme in in_each_theme(page)
        for violation in page.evaluate(VIOLATIONS, AXE_OPTIONS)
    ]


@contextmanager
def resized(page, width, text):
    size = page.viewport_size
    set_text = "text => document.documentElement.style.fontSize = text"
    before = page.evaluate(
        "({x: scrollX, y: scrollY, text: document.documentElement.style.fontSize})"
    )
    page.set_viewport_size({"width": width, "height": 640})
    page.evaluate(set_text, text)
    yield
    page.evaluate(set_text, before["text"])
    page.set_viewport_size(size)
    page.evaluate("({x, y}) => scrollTo(x, y)", before)


def sideways_scrolling(page):
    found = []
    for width, text in CRAMPED:
        with resized(page, width, text):
            boxes = page.evaluate(TOO_WIDE, width)
        found += [f"{box} scrolls sideways at {width} px with text at {text}" for box in boxes]
    return found
