"""`{% load results %}`, for the templates that show a result."""

from collections.abc import Iterable

from django import template

from sessions.engine.messages import msg, with_commas
from sessions.engine.result import with_decimal_mark
from sessions.screens.charts import plot
from sessions.screens.results import game_title, sheet_of

register = template.Library()

register.filter("plot", plot)
register.filter("sheet", sheet_of)
register.filter("game_title", game_title)


@register.filter
def decimals(number: float | str) -> str:
    return with_decimal_mark(str(number))


@register.filter
def figures(numbers: Iterable[float]) -> str:
    return with_commas(map(decimals, numbers))


@register.filter
def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if hours and rest:
        return msg("{hours} h {minutes} min", hours=hours, minutes=rest)
    return msg("{hours} h", hours=hours) if hours else msg("{minutes} min", minutes=rest)
