"""A statistics page as lines of text."""

import re
from html.parser import HTMLParser

LINES = {"h1", "h2", "p", "li", "ul", "ol", "nav", "summary", "div", "header", "section"}
NO_END_TAG = {"input", "br"}


class Reader(HTMLParser):
    """Leaves out only the faces' initials, and faint paragraphs that have no digit."""

    def __init__(self):
        super().__init__()
        # Each open element's tag, classes and text so far.
        self.open = [("", set(), [])]

    def handle_starttag(self, tag, attributes):
        if tag not in NO_END_TAG:
            self.open.append((tag, set((dict(attributes).get("class") or "").split()), []))

    def handle_data(self, data):
        self.open[-1][2].append(data.replace("\n", " "))

    def handle_endtag(self, tag):
        _, classes, parts = self.open.pop()
        parent, parents_classes, into = self.open[-1]
        text = "".join(parts)
        is_note = tag == "p" and "faint" in classes | parents_classes and not re.search(r"\d", text)
        if "face" in classes or is_note:
            return
        if parent == "ol" or "totals" in parents_classes:
            into.append(f" {text} |")
        elif tag in LINES or classes & {"button", "card"}:
            into.append(f"\n{text}\n")
        else:
            into.append(text if tag == "b" and parent == "span" else f" {text} ")


def lines_of(page):
    reader = Reader()
    reader.feed(page[page.index('<div class="statistics') : page.index("</main>")])
    lines = (" ".join(line.split()).strip(" |") for line in "".join(reader.open[0][2]).split("\n"))
    return [line for line in lines if line]
