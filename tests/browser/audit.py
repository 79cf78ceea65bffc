"""What every screen is held to: axe-core in both themes, and no sideways scrolling."""

import hashlib
import json
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT

# Each is a width in pixels and a text size.
CRAMPED = ((320, "100%"), (390, "200%"))

# WCAG 2.2 AA asks for these two, which axe leaves off by default.
AXE_OPTIONS = {
    "resultTypes": ["violations", "passes"],
    "elementRef": True,
    # Finding a selector for each element that passes is slow.
    "selectors": False,
    # No rule in use reads style sheets, and fetching them would trip the page's own policy.
    "preload": False,
    "rules": {"target-size": {"enabled": True}, "label-content-name-mismatch": {"enabled": True}},
}

# A theme changes only colours, so the other rules run in one theme.
COLOUR_OPTIONS = AXE_OPTIONS | {"runOnly": ["color-contrast", "link-in-text-block"], "rules": {}}

# The elements in view, each as a kind and, if it has words, a look.
#
# A kind is an element's place, state and label. Numbers and repeats are left out, so that the same
# screen in another round or at another table is one screen.
#
# A look is what decides the contrast: the colours and the font as the browser has worked them out,
# and all that the element's ancestors paint behind it.
SURVEY = """() => {
    const telling = /^(class|role|type|style|aria-(?!label|desc|controls).*)$/;
    const named = (element) => `${element.tagName}.${element.getAttribute("class")}`;
    const isWords = (node) => node instanceof Text && node.data.trim();
    const paintOf = (element, style) => {
        const { backgroundColor, backgroundImage, opacity, filter, mixBlendMode } = style;
        const paint = [backgroundColor, backgroundImage, opacity, filter, mixBlendMode].join();
        // This one may lie over anything.
        if (/absolute|fixed/.test(style.position)) return paint + named(element);
        return paint === "rgba(0, 0, 0, 0),none,1,none,normal" ? "" : paint;
    };
    const lookOf = (element, style, kind) => {
        // A link in a sentence must also stand out from the words around it.
        const isInText = element.matches("a") && style.display === "inline";
        const isField = element.matches("input, select, textarea");
        if (!isInText && !isField && ![...element.childNodes].some(isWords)) return null;
        const { color, webkitTextFillColor, webkitTextStroke, textShadow } = style;
        const place = isInText ? kind : named(element.parentElement) + named(element);
        const font = [style.fontSize, style.fontWeight];
        return [place, color, webkitTextFillColor, webkitTextStroke, textShadow, font].join();
    };
    const { fontSize } = document.documentElement.style;
    const { game, screen = location.pathname } = document.body.dataset;
    const frame = [game, screen, innerWidth, innerHeight, fontSize].join();
    const seen = [];
    window.surveyed = [];
    const visit = (element, place, behind) => {
        const style = getComputedStyle(element);
        if (style.display === "none") return;
        const attributes = [...element.attributes].map(({ name, value }) =>
            telling.test(name) ? `${name}=${value}` : name);
        const kind = [place, element.tagName, ...attributes, element.checked].join();
        const words = element.textContent.trim();
        const label = words && element.ariaLabel ? element.ariaLabel + words : !!element.ariaLabel;
        const [look, paint] = [lookOf(element, style, kind), behind + paintOf(element, style)];
        const labelled = [kind, !!words, String(label).replace(/\\d+/g, "0")].join();
        seen.push([labelled, look && look + paint]);
        surveyed.push(element);
        for (const child of element.children) visit(child, kind, paint);
    };
    // Half-faded text would be measured as it is at this instant.
    for (const motion of document.getAnimations()) {
        const ends = motion.effect.getTiming().iterations < Infinity;
        if (ends) motion.finish();
    }
    const root = document.documentElement;
    const page = paintOf(root, getComputedStyle(root));
    const panels = [...document.querySelectorAll(":modal")];
    for (const top of panels.length ? panels : [document.body]) visit(top, frame, page);
    return JSON.stringify(seen);
}"""

# Measures the contrast of the surveyed elements with these numbers only.
VIOLATIONS = """async ([options, numbers]) => {
    axe.configure({ rules: [{ id: "color-contrast", selector: "[data-measured]" }] });
    for (const number of numbers) surveyed[number].toggleAttribute("data-measured", true);
    // A button that is scrolled half under the dock is not a small button.
    const pinned = [...document.querySelectorAll(".dock, .panel-head, .assign-actions")];
    for (const each of pinned) each.style.position = "static";
    // axe ignores what is behind a panel, but is slow to find that out.
    const panels = document.querySelectorAll(":modal");
    const { violations, passes } = await axe.run(panels.length ? panels : document, options);
    for (const each of pinned) each.style.position = "";
    for (const number of numbers) surveyed[number].removeAttribute("data-measured");
    const contrasts = passes.find(({ id }) => id === "color-contrast")?.nodes ?? [];
    const legible = new Set(contrasts.map(({ element }) => element));
    return [
        violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html, failureSummary }) => `${id} at ${html}: ${failureSummary}`)),
        numbers.filter((number) => legible.has(surveyed[number])),
    ];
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
    """The kinds and looks that axe has passed, in a file that the run's processes share."""

    def __init__(self, file):
        self.file = file
        file.touch()

    def read(self):
        return set(self.file.read_text().split())

    def add(self, digests):
        with self.file.open("a") as lines:
            lines.write("".join(f"{digest}\n" for digest in digests))


def _digest(text):
    return hashlib.sha256(ascii(text).encode()).hexdigest()[:12]


def _survey(page):
    return json.loads(page.evaluate(SURVEY))


def new_violations(page, passed):
    """axe is slow, so it sees a screen again only when that shows a new kind of element."""
    known, kinds = passed.read(), {_digest(kind) for kind, _ in _survey(page)}
    if kinds <= known:
        return []
    found = []
    for theme, options in zip(in_each_theme(page), (COLOUR_OPTIONS, AXE_OPTIONS), strict=True):
        violations, looks = _run_axe(page, options, known)
        found += [f"{theme}: {violation}" for violation in violations]
        kinds |= looks
    if not found:
        passed.add(kinds - known)
    return found


def _run_axe(page, options, known):
    """Gives the violations, and the looks that need not be measured again.

    Where axe gives no verdict on a look, it is asked again at the next kind that has that look.
    """
    fresh = {}
    for number, (kind, look) in enumerate(_survey(page)):
        if look and known.isdisjoint(digests := (_digest(look), _digest(kind + look))):
            fresh[number] = digests
    if options is COLOUR_OPTIONS and not fresh:
        return [], set()
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    violations, legible = page.evaluate(VIOLATIONS, [options, list(fresh)])
    return violations, {fresh[each][0] for each in legible} | {here for _, here in fresh.values()}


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
