"""Filters for the MC's screens."""

from collections.abc import Iterable

from django import template

from sessions.engine import Seat
from sessions.engine.direction import isolate
from sessions.engine.languages import is_english

register = template.Library()


@register.filter
def naming(text: str, name: str) -> str:
    """Fills `{name}`. Unlike `blocktranslate`, it leaves escaping to whatever shows the text."""
    return str(text).replace("{name}", name)


@register.filter
def in_passing(label: str) -> str:
    """Only English drops the capital: another language may need it."""
    return label.lower() if is_english() else label


@register.filter
def names(seats: Iterable[Seat]) -> list[str]:
    return [isolate(seat.name) for seat in seats]
