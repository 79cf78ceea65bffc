"""The server's clock is in UTC. A date that it writes down is the table's own."""

from datetime import date, datetime, timedelta
from typing import Annotated

from pydantic import Field

MINUTES_IN_A_DAY = 24 * 60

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
