"""Tags and filters for the world's pictures."""

import json
import textwrap
from collections.abc import Mapping
from functools import cache
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from playbooks.rules.cats.sheet_view import PREVAIL
from playbooks.rules.wording import with_semicolons
from playbooks.screens.reference import in_full
from playbooks.screens.web_layout import lay_out
from sessions.engine import View, msg_in
from sessions.templatetags.effects import shows

register = template.Library()

STROKES_IN_A_LAYER = 40
SCARS = (
    "M66 37l-4 22m1-19 5 1.5m-8 13.500 5 1.5",
    "M22 64l11 8m-9-3 3-4m1.5 7 3-4",
    "M34 32l7 8m-3-10 7 8",
    "M68 82l9 12m-9-7 5-3m-1 9 5-3",
    "M44 56l12-3",
    "M24 84l9 10m-4-13 9 10",
    "M70 66l10-6m-8 2 3 4m1-6 3 4",
    "M54 30l6 5m0-5-6 5",
)


@register.simple_tag
@cache
def face(name: str) -> SafeString:
    """The ready-made picture under a portrait's strokes."""
    return format_html('<use href="{}#face"/>', static(f"gray-city/world/faces/{name}.svg"))


@register.simple_tag
def prevail(part: str) -> str:
    return PREVAIL[part]


@register.filter
def in_layers(strokes: list[Any]) -> list[tuple[str, list[Any]]]:
    """Each layer is a region, so a new stroke sends only the newest layer again."""
    starts = range(0, len(strokes), STROKES_IN_A_LAYER)
    return [(f"layer-{at}", strokes[at : at + STROKES_IN_A_LAYER]) for at in starts]


@register.filter
def as_scars(count: int) -> str:
    return "".join(SCARS[:count])


@register.filter
def in_lines(name: str) -> list[str]:
    """SVG text does not wrap by itself."""
    return textwrap.wrap(str(name), 15, max_lines=2, placeholder="…")


@register.filter
def as_transform(spot: Mapping[str, int]) -> str:
    return f"translate({spot['x']} {spot['y']})"


@register.simple_tag
def movable(kind: str, thing: View, name: str) -> SafeString:
    """The attributes of a "place" or a "figure" that can be dragged."""
    key = f"{kind}-{thing['id']}"
    if thing["hidden"]:
        label = msg_in("drag", "Move {name} (hidden)", name=name)
    else:
        label = msg_in("drag", "Move {name}", name=name)
    return format_html(
        'id="{}" role="button" tabindex="0" aria-label="{}" data-move="{}" {}',
        key,
        label,
        json.dumps({"type": f"move_{kind}", kind: thing["id"]}, separators=(",", ":")),
        shows(key, as_transform(thing), attribute="transform"),
    )


register.filter("with_semicolons", with_semicolons)
register.filter("in_full", in_full)
register.filter("laid_out", lay_out)
