"""The translations that a page's scripts need. `static/js/words.js` reads them.

They stand in the page, so they cost no request and are there offline. An English page has none.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from django.utils import translation
from django.utils.html import json_script
from django.utils.safestring import SafeString

from sessions.engine.languages import cache_by_language, is_english
from sessions.paths import STATIC
from sessions.screens.preloads import imported_by

# One of these falls in each plural category of any language.
SAMPLE_COUNTS = (0, 1, 2, 3, 5, 11, 100)

_TEXT = r'"(?:[^"\\\n]|\\.)*"'
MARKED = re.compile(rf"\b(msg|msgIn|plural)\(\s*({_TEXT})(?:,\s*({_TEXT}))?")


class Marked(NamedTuple):
    context: str
    text: str
    plural: str = ""


def marked_in(script: str) -> Iterator[Marked]:
    for function, *texts in MARKED.findall(script):
        first, second = (json.loads(text or '""') for text in texts)
        yield Marked(first, second) if function == "msgIn" else Marked("", first, second)


def words_of(name: str, folder: Path = STATIC) -> dict[str, str | dict[int, str]]:
    """For a script and all that it imports, in the active language."""
    words: dict[str, str | dict[int, str]] = {}
    for each in (name, *imported_by(name, folder, later_too=True)):
        for context, text, plural in marked_in((folder / each).read_text("utf-8")):
            if plural:
                words[text] = {n: translation.ngettext(text, plural, n) for n in SAMPLE_COUNTS}
            elif context:
                words[f"{context}|{text}"] = translation.pgettext(context, text)
            else:
                words[text] = translation.gettext(text)
    return words


@cache_by_language(maxsize=256)
def for_module(name: str) -> SafeString:
    if is_english() or not (STATIC / name).is_file() or not (words := words_of(name)):
        return SafeString("")
    return json_script(words, f"words-of-{name}", encoder=_Compact)


class _Compact(json.JSONEncoder):
    def __init__(self, **ignored: object) -> None:
        super().__init__(ensure_ascii=False, separators=(",", ":"))
