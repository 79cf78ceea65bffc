"""Typed and pasted text is cleaned, not refused."""

import re
from typing import Any

REPLACEMENT = "\ufffd"

_CONTROLS = [*range(0x20), *range(0x7F, 0xA0), 0xFFFE, 0xFFFF]
# Embeddings, overrides and isolates. Left open, one would turn round the words after it.
_DIRECTIONS = [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_CLEANED: dict[int, str | None] = {
    **dict.fromkeys(_CONTROLS + _DIRECTIONS),
    **dict.fromkeys([*range(0x20), 0x7F], " "),
    **dict.fromkeys(map(ord, "\v\f\x1c\x1d\x1e\x85"), "\n"),
    **{ord(kept): kept for kept in "\t\n\r"},
}
_UNCLEAN = re.compile("|".join(re.escape(chr(c)) for c, to in _CLEANED.items() if to != chr(c)))
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
# White space, controls, the blank Braille cell, and what Unicode calls "default ignorable".
_VISIBLE = re.compile(
    r"[^\s\x00-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    r"\u202a-\u202e\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\ufffe\uffff"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def printable(text: str) -> str:
    """Works a character at a time, so a text and the `base` of its edit stay comparable."""
    return _UNCLEAN.sub(lambda found: _CLEANED[ord(found[0])] or "", text)


def one_line(text: str) -> str:
    """Never empties a text: a stored name has to stay a name, whatever it is made of."""
    return " ".join(printable(text).split()) or (REPLACEMENT if text.strip() else "")


def as_typed(value: Any) -> Any:
    """A request's values, before they are validated. What shows nothing counts as blank.

    The types cannot do this, since they also read stored tables, which may hold such a name.
    So may a file that a command carries, which is left to its own reader.
    """
    if isinstance(value, str):
        if _VISIBLE.search(value):
            return _HALF_A_CHARACTER.sub(REPLACEMENT, value)
        return "".join(filter(str.isspace, printable(value)))
    if isinstance(value, list):
        return [as_typed(item) for item in value]
    if isinstance(value, dict) and not _is_a_file(value):
        return {key: as_typed(item) for key, item in value.items()}
    return value


def _is_a_file(value: dict[str, Any]) -> bool:
    return "type" not in value and any(key.lower() == "format" for key in value)
