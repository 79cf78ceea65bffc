"""Keeps text as text in a spreadsheet, with an apostrophe that reading takes off again."""

import re

# Excel in much of Europe splits a line at its semicolons and line breaks, quoted or not.
_START = r"(?:^|(?<=[;\r\n]))"
_FORMULA = r"(?=[ \t\"']*[=+\-@＝＋－＠])"
# Such as 007, 1/2 or 1e5, which would be saved again as 7, a date or 100000.
_ALTERED = r"(?='*(?![1-9][0-9]{0,10}$)[0-9][0-9.,/:eE%-]*$)"

_NEEDS_GUARD = re.compile(f"{_START}{_FORMULA}|^{_ALTERED}")
_GUARD = re.compile(f"{_START}'{_FORMULA}|^'{_ALTERED}")


def guarded(text: str) -> str:
    return _NEEDS_GUARD.sub("'", text)


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell else cell
