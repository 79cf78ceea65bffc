"""Points are whole or half. A float holds those exactly, and so every sum of them."""

from typing import Annotated

from pydantic import AfterValidator, Field

from sessions.engine import msg
from sessions.engine.result import with_decimal_mark

MOST_POINTS = 9_999_999


def _whole_or_half(points: float) -> float:
    if abs(points) > MOST_POINTS:
        raise ValueError(msg("the pad takes points from −{most:,} to {most:,}", most=MOST_POINTS))
    if points % 0.5:
        raise ValueError(msg("the pad takes whole and half points, such as 3 or 3.5"))
    return points


Points = Annotated[
    float,
    AfterValidator(_whole_or_half),
    Field(json_schema_extra={"multipleOf": 0.5, "minimum": -MOST_POINTS, "maximum": MOST_POINTS}),
]


def plain(points: float) -> float:
    """3 for 3.0, in JSON and on a page."""
    return int(points) if points == int(points) else points


def figure(points: float) -> str:
    """For a message, which takes no fractions."""
    return with_decimal_mark(str(plain(points)))
