"""Right-to-left words inside a left-to-right sentence.

Left alone, "<Hebrew name> 12, <Hebrew name> 10" is drawn with the scores beside the wrong names.
Unicode's isolates do for plain text what `<bdi>` does in HTML, so they also work in the API, a
notice and a Markdown file. Text with no right-to-left letter is never changed.
"""

import re
from collections.abc import Iterable

from sessions.engine.languages import is_right_to_left

START, END = "\u2068", "\u2069"

# The blocks that Unicode keeps for right-to-left scripts.
_LETTER = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_JOINT = r"[ \-'\u200c-\u200f]*"
_RIGHT_TO_LEFT = re.compile(_LETTER)
# A log entry may be older than the cleaning of names.
_OVERRIDE = re.compile(r"[\u202a-\u202e]")


def isolate(text: str) -> str:
    """One typed text, which then reads in its own order and moves nothing beside it."""
    text = str(text)
    return f"{START}{text}{END}" if _RIGHT_TO_LEFT.search(text) else text


def in_order(sentence: str, typed: Iterable[str] = ()) -> str:
    """A finished sentence in the reader's language, with each run of right-to-left words isolated.

    A text in `typed` is isolated whole, with its own numbers, commas and Latin words. A
    right-to-left language's own sentence needs none of this.
    """
    sentence = _OVERRIDE.sub("", str(sentence))
    if not _RIGHT_TO_LEFT.search(sentence) or is_right_to_left():
        return sentence
    whole = sorted(filter(_RIGHT_TO_LEFT.search, typed), key=len, reverse=True)
    parts = [
        f"{START}[^{END}]*{END}",
        # Not where it is only the start of a longer name.
        *(f"{re.escape(text)}(?!{_JOINT}{_LETTER})" for text in whole),
        f"{_LETTER}(?:{_JOINT}{_LETTER})*",
    ]
    return re.sub("|".join(parts), _isolated_once, sentence)


def _isolated_once(found: re.Match[str]) -> str:
    return found[0] if found[0].startswith(START) else isolate(found[0])
