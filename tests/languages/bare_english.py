"""Finds English in pages that are in the made-up language."""

import json
import re
from html.parser import HTMLParser

from playbooks.rules.cats.library import shipped
from playbooks.rules.story.lists import mc_lists
from sessions.trackers.ghostland.characters import HINTS
from sessions.trackers.ghostland.settings import HARRY_WINSLOW
from sessions.trackers.ghostland.state import REX
from tests import cast

WORDED_ATTRIBUTES = re.compile(
    r"alt|title|placeholder|label|aria-(label|description|valuetext|roledescription)"
    r"|data-(why|confirm|label|name|says|words|text|title)"
)
# In an attribute that holds JSON for the page's scripts.
WORDED_FIELDS = ("why", "words", "texts", "label", "says")
VOID = {"input", "img", "br", "hr", "meta", "link", "source", "col", "wbr"}
NOT_TEXT = {"script", "style", "code", "kbd", "pre"}

LATIN_RUN = re.compile(r"<?[A-Za-z][^\u0590-\u05ff]*")
ADDRESS = re.compile(r"https?://\S+")
SLUG = re.compile(r"[a-z0-9_-]+")
WORD = re.compile(r"[A-Za-z]{2,}")
# Homebrew tracks and bonds as a sheet spells them, and a line's word.
TYPED_IN_THE_CITY = {"HOMESICK", "SEASICK", "Deckhand", "deckhand", "fears"}


class Shown(HTMLParser):
    """What a reader sees or hears of some HTML, outside `translate="no"`."""

    def __init__(self, html):
        super().__init__()
        self.texts, self._open = [], []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        is_exempt = tag in NOT_TEXT or ("translate", "no") in attrs or self._is_exempt()
        for name, value in () if is_exempt else attrs:
            if value and WORDED_ATTRIBUTES.fullmatch(name):
                self.texts.append(value)
            elif value and name in ("data-effects", "data-shows") and value[0] in "[{":
                self.texts += _worded(json.loads(value))
        if tag not in VOID:
            self._open.append((tag, is_exempt))

    def handle_endtag(self, tag):
        while tag in dict(self._open) and self._open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        if data.strip() and not self._is_exempt():
            self.texts.append(data)

    def _is_exempt(self):
        return bool(self._open) and self._open[-1][1]


def _worded(value, is_text=False):
    if isinstance(value, dict):
        # These set a class or another attribute that nobody reads.
        if value.get("as") == "current" or not WORDED_ATTRIBUTES.fullmatch(
            value.get("attribute", "alt")
        ):
            return []
        return [t for k, v in value.items() for t in _worded(v, is_text or k in WORDED_FIELDS)]
    if isinstance(value, list):
        return [text for item in value for text in _worded(item, is_text)]
    return [value] if is_text and isinstance(value, str) else []


class Typed:
    """What people typed, which no language changes. Names that the app draws count as typed."""

    def __init__(self, monkeypatch):
        self.texts, self.codes = set(), set()
        self.note([mc_lists().names, *(it.names for it in shipped().values())])
        # Ghostland calls a solo player's second character "Ana II".
        self.note([REX, HARRY_WINSLOW.name, *HINTS, "II"])
        call = cast.call

        def noting(server, method, path, body=None, token=None):
            self.note(body)
            self.codes.update(re.findall(r"/tables/(\w+)", path))
            return call(server, method, path, body, token)

        monkeypatch.setattr(cast, "call", noting)

    def note(self, value):
        """A slug is no typed text: shown as it is, it would be bare English."""
        if isinstance(value, dict):
            self.note(list(value.values()))
        elif isinstance(value, list | tuple):
            for item in value:
                self.note(item)
        elif isinstance(value, str) and WORD.search(value):
            self.texts.update(filter(None, map(str.strip, value.splitlines())))

    def english_in(self, texts):
        found = set()
        for run in {run for text in texts for run in LATIN_RUN.findall(text)}:
            left = run
            for typed in sorted(filter(run.__contains__, self.texts), key=len, reverse=True):
                if not SLUG.fullmatch(typed):
                    left = re.sub(rf"(?<![A-Za-z]){re.escape(typed)}(?![A-Za-z])", " ", left)
            left = ADDRESS.sub("", left)
            if set(re.findall(r"\w*[A-Za-z]{2}\w*", left)) - self.codes and not self._is_cut(run):
                found.add(" ".join(run.split())[:100])
        return found

    def _is_cut(self, run):
        start = run.strip().rstrip("…")
        return len(start) > 20 and any(start in typed for typed in self.texts)
