"""The server's clock is in UTC. A date that it writes down is the table's own."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field

from sessions.engine.messages import msg, msg_in

MINUTES_IN_A_DAY = 24 * 60
MONTHS = (
    msg_in("in a date", "January"),
    msg_in("in a date", "February"),
    msg_in("in a date", "March"),
    msg_in("in a date", "April"),
    msg_in("in a date", "May"),
    msg_in("in a date", "June"),
    msg_in("in a date", "July"),
    msg_in("in a date", "August"),
    msg_in("in a date", "September"),
    msg_in("in a date", "October"),
    msg_in("in a date", "November"),
    msg_in("in a date", "December"),
)

UtcOffset = Annotated[
    int,
    Field(
        gt=-MINUTES_IN_A_DAY,
        lt=MINUTES_IN_A_DAY,
        description="Minutes that the table's clocks are ahead of UTC, for the date that is kept.",
    ),
]


def local_day(now: datetime, utc_offset: int) -> date:
    return (now + timedelta(minutes=utc_offset)).date()


def noon(day: date) -> datetime:
    """When a play with no time is taken to have ended."""
    return datetime.combine(day, time(12), UTC)


def is_time_zone(name: str) -> bool:
    try:
        ZoneInfo(name)
    except (KeyError, OSError, ValueError):
        return False
    return True


def _known(name: str) -> str:
    if name and not is_time_zone(name):
        raise ValueError(msg("it is no time zone that this server knows, such as Europe/Paris"))
    return name


TimeZone = Annotated[str, Field(max_length=64), AfterValidator(_known)]


def day_in(time_zone: str, now: datetime) -> date:
    return now.astimezone(ZoneInfo(time_zone) if is_time_zone(time_zone) else UTC).date()


def in_full(day: date) -> str:
    """Such as "7 March 2026". Templates have Django's `date` filter."""
    return msg("{day} {month} {year}", day=day.day, month=MONTHS[day.month - 1], year=day.year)


def in_figures(day: date) -> str:
    """Such as "2026-03-07"."""
    year, month, of_month = day.isoformat().split("-")
    return msg_in("a date in figures", "{year}-{month}-{day}", year=year, month=month, day=of_month)
