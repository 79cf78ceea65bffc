"""Numbers with a decimal point or a decimal comma. All of one file's share that mark."""

import re
import unicodedata
from collections.abc import Iterable

from sessions.engine.messages import msg
from sessions.engine.refusals import Malformed
from sessions.engine.result import with_decimal_mark
from sessions.files.places import quoted
from sessions.files.plays.found import Ambiguous, DecimalMark

LONGEST = 40

_PLAIN = str.maketrans({"−": "-", "–": "-", "’": " ", "'": " "})


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = f"[0-9]*|[1-9][0-9]{{0,2}}(?:[{thousands} ][0-9]{{3}})+"
    return re.compile(
        f"[+-]?(?=.?[0-9])(?:{whole})(?:[{decimal}][0-9]*)?(?:[eE][+-]?[0-9]{{1,2}})?"
    )


_FORMS: dict[DecimalMark, tuple[re.Pattern[str], dict[int, int | None]]] = {
    "point": (_pattern(".", ","), str.maketrans("", "", ", ")),
    "comma": (_pattern(",", "."), str.maketrans(",", ".", ". ")),
}


def readings_of(text: str) -> dict[DecimalMark, float]:
    """What the text means with each mark with which it is a number."""
    if len(text) > LONGEST:
        return {}
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN).strip()
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    elif text.endswith("-"):
        text = f"-{text[:-1]}"
    return {
        mark: float(text.translate(plain))
        for mark, (pattern, plain) in _FORMS.items()
        if pattern.fullmatch(text)
    }


def mark_of(numbers: Iterable[tuple[str, str]], given: DecimalMark | None) -> DecimalMark:
    """`numbers` are (place, text). One number such as 7,5 settles it for the others."""
    if given:
        return given
    read = {text: (place, readings_of(text)) for place, text in numbers if not text.isdigit()}
    shown = {mark for _, readings in read.values() if len(readings) == 1 for mark in readings}
    if len(shown) == 1:
        return shown.pop()
    for text, (place, readings) in read.items():
        if len(set(readings.values())) > 1:
            raise _question(place, text, readings)
    return "point"


def _question(place: str, text: str, readings: dict[DecimalMark, float]) -> Ambiguous:
    point, comma = (with_decimal_mark(str(tidy(value))) for value in readings.values())
    message = msg(
        "{place}: the number {text} could be {point} or {comma}. "
        "Say whether a point or a comma marks the decimals.",
        place=place,
        text=quoted(text),
        point=point,
        comma=comma,
    )
    options: dict[str, str] = {
        "point": msg("A point marks the decimals: it is {number}", number=point),
        "comma": msg("A comma marks the decimals: it is {number}", number=comma),
    }
    return Ambiguous(message, "decimal_mark", options)


def number(text: str, mark: DecimalMark) -> int | float:
    """A number that has only one reading needs no mark."""
    if not (readings := readings_of(text)):
        raise Malformed(msg("{text} is not a number.", text=quoted(text)))
    return tidy(readings.get(mark, next(iter(readings.values()))))


def tidy(value: float) -> int | float:
    return int(value) if float(value).is_integer() and abs(value) < 10**15 else value
