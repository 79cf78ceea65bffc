"""Dates as people and spreadsheets write them. All of one file's share an order."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import get_args

from sessions.engine.days import in_full
from sessions.engine.messages import filled, listed, msg
from sessions.engine.party import name_key
from sessions.engine.plays import YEARS
from sessions.engine.refusals import Malformed
from sessions.files.places import quoted
from sessions.files.plays.found import Ambiguous, DateOrder
from sessions.services.naming import words_of

ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)
LONGEST = 60
# A spreadsheet counts days from here.
SERIAL_ZERO = datetime(1899, 12, 30)

# In English, Spanish, German and French, without accents.
_MONTHS = (
    ("january", "enero", "januar", "janner", "janvier"),
    ("february", "febrero", "februar", "fevrier"),
    ("march", "marzo", "marz", "maerz", "mrz", "mars"),
    ("april", "abril", "avril"),
    ("may", "mayo", "mai"),
    ("june", "junio", "juni", "juin"),
    ("july", "julio", "juli", "juillet"),
    ("august", "agosto", "aout"),
    ("september", "septiembre", "setiembre", "septembre"),
    ("october", "octubre", "oktober", "octobre"),
    ("november", "noviembre", "novembre"),
    ("december", "diciembre", "dezember", "decembre"),
)
_CLOCK = re.compile(
    r"(?<![0-9])(?P<hour>[0-9]{1,2})(?P<rest>:[0-9]{2}(?::[0-9]{2}(?:[.,][0-9]+)?)?)"
    r"\s*(?:(?P<half>[ap])\.?m\.?)?\s*(?P<zone>z|utc|gmt)?(?P<offset>[+-][0-9:]{2,5})?$"
)
_FILLER = re.compile(
    r"\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|of|at|del?|den|um|le|à"
    r"|lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo"
    r"|(?:diens|donners|frei|sams|sonn)tag|mittwoch|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche)\b"
    r"|(?<=[0-9])(?:st|nd|rd|th|t|er)\b"
)
_OPTIONS = {
    "day-first": msg("The day comes first: {day}"),
    "month-first": msg("The month comes first: {day}"),
    "year-first": msg("The year comes first: {day}"),
}

# A day, and its time if one is given.
When = tuple[date, time | None]


def order_of(dates: Iterable[tuple[str, str]], given: DateOrder | None) -> DateOrder:
    """`dates` are (place, text). One date such as 25/03/2026 settles it for the others."""
    if given:
        return given
    possible, settled_at = list(ORDERS), ""
    read: dict[str, tuple[str, dict[DateOrder, When]]] = {}
    for place, text in dates:
        if text in read or not (readings := readings_of(text)):
            continue
        read[text] = place, readings
        if not (left := [order for order in possible if order in readings]):
            raise Malformed(
                msg(
                    "{place}: {text} has its day and month in another order than {other}. "
                    "Write all dates alike.",
                    place=place,
                    text=quoted(text),
                    other=quoted(settled_at),
                )
            )
        if left != possible:
            possible, settled_at = left, text
    for text, (place, readings) in read.items():
        # Nobody puts the month first between dots.
        is_dotted = "day-first" in possible and re.match(r"[0-9]+\.", text)
        if len({readings[order] for order in possible}) > 1 and not is_dotted:
            raise _question(place, text, {order: readings[order][0] for order in possible})
    return possible[0]


def _question(place: str, text: str, days: dict[DateOrder, date]) -> Ambiguous:
    message = msg(
        "{place}: the date {text} could be {days}. Say which comes first, the day or the month.",
        place=place,
        text=quoted(text),
        days=listed(dict.fromkeys(map(in_full, days.values())), "or"),
    )
    options = {
        str(order): filled(_OPTIONS[order], {"day": in_full(day)}) for order, day in days.items()
    }
    return Ambiguous(message, "date_order", options)


def when(text: str, order: DateOrder) -> When:
    if found := readings_of(text).get(order):
        return found
    raise Malformed(
        msg(
            "{text} is not a date from {first} on. Write it like 2026-03-25.",
            text=quoted(text),
            first=YEARS[0],
        )
    )


def clock(text: str) -> time:
    with suppress(ValueError):
        if len(text) <= LONGEST and (found := _CLOCK.fullmatch(text.lower())):
            return _time(found)
    raise Malformed(msg("{text} is not a time. Write it like 19:30.", text=quoted(text)))


@lru_cache(maxsize=4096)
def readings_of(text: str) -> dict[DateOrder, When]:
    """What the text means in each order in which it is a date."""
    text, at = name_key(text), None
    if len(text) > LONGEST:
        return {}
    if re.fullmatch(r"[2-9][0-9]{4}([.,][0-9]+)?", text):
        seconds = round(float(text.replace(",", ".")) * 24 * 3600)
        moment = SERIAL_ZERO + timedelta(seconds=seconds)
        text = moment.isoformat(" ").removesuffix(" 00:00:00")
    if found := _CLOCK.search(text):
        try:
            text, at = text[: found.start()], _time(found)
        except ValueError:
            return {}
    readings: dict[DateOrder, When] = {}
    for order, (year, month, day) in _parts(_FILLER.sub(" ", text).strip()).items():
        with suppress(ValueError):
            if (full := _year(year)) in YEARS:
                readings[order] = date(full, int(month), int(day)), at
    return readings


def _time(found: re.Match[str]) -> time:
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    offset = found["offset"] or ("Z" if found["zone"] else "")
    return time.fromisoformat(f"{hour:02}{found['rest']}{offset}")


def _parts(text: str) -> dict[DateOrder, tuple[str, str, str]]:
    """The year, the month and the day."""
    if re.fullmatch(r"[0-9]{8}", text):
        return dict.fromkeys(ORDERS, (text[:4], text[4:6], text[6:]))
    numbers, words = re.findall(r"[0-9]+", text), re.findall(r"[^\W\d_年月日]+", text)
    if len(numbers) == 2 and len(words) == 1 and len(words[0]) >= 3:
        month = _month(words[0])
        day, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
        return dict.fromkeys(ORDERS, (year, str(month), day))
    if len(numbers) != 3 or words:
        return {}
    first, second, third = numbers
    if len(first) == 4:
        return dict.fromkeys(ORDERS, (first, second, third))
    parts: dict[DateOrder, tuple[str, str, str]] = {
        "day-first": (third, second, first),
        "month-first": (third, first, second),
    }
    if re.match(r"[0-9]{2}-[0-9]{2}-[0-9]{2}\b", text):
        parts["year-first"] = first, second, third
    return parts


def _month(word: str) -> int:
    """0 unless the word starts the name of just one month: “jui” is June or July."""
    start = "".join(words_of(word))
    found = [n for n, names in enumerate(_MONTHS, 1) if any(it.startswith(start) for it in names)]
    return found[0] if len(found) == 1 else 0


def _year(digits: str) -> int:
    if len(digits) != 2:
        return int(digits)
    return int(digits) + (1900 if int(digits) >= YEARS[0] % 100 else 2000)
