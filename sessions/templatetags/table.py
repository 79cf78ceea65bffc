"""Tags and filters that every template has."""

import json
import unicodedata
from collections.abc import Container, Mapping
from datetime import datetime
from functools import cache, lru_cache
from html import escape
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.dateformat import format as format_date
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from sessions.engine import messages
from sessions.engine.direction import in_order
from sessions.engine.languages import cache_by_language
from sessions.engine.messages import msg, msg_in
from sessions.paths import STATIC
from sessions.screens import script_words
from sessions.screens.menu import grouped
from sessions.screens.preloads import imported_by
from sessions.screens.regions import Canvas, Region

STYLE = '<link rel="stylesheet" href="{}">', '<link rel="preload" as="style" href="{}">'
MODULE = '<script type="module" src="{}"></script>', '<link rel="modulepreload" href="{}">'

DAY, IN_FULL = msg_in("date format", "j M"), msg_in("date format", "j M Y, H:i e")
MARKS = ("Mn", "Mc", "Sk")  # not translated

register = template.Library()
_encoder = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=str)

register.filter("signed", messages.signed)
register.filter("listed", messages.listed)
register.filter("with_commas", messages.with_commas)
register.filter("english", messages.english)
register.filter("grouped", grouped)


@register.simple_tag
def command(type_name: str, many: Any = (), /, **arguments: Any) -> SafeString:
    """On a button, sends the command when tapped. On a form, adds the form's fields to it.

    `many` gives several arguments at once, as a mapping or as pairs.
    """
    body = _encoder.encode({"type": type_name, **arguments, **dict(many)})
    return SafeString(f'data-command="{escape(body)}"')


@register.simple_tag
def unless(reason: str | None) -> SafeString:
    """With a reason, the button looks spent, and says why when tapped."""
    if not reason:
        return SafeString("")
    return format_html('aria-disabled="true" data-why="{}"', in_order(reason))


@register.simple_tag(takes_context=True)
def region(
    context: template.Context,
    element_id: str,
    template_name: str = "",
    many: Mapping[str, Any] | None = None,
    /,
    **inputs: Any,
) -> SafeString:
    """`many` gives several inputs at once. An id alone places a region that Python declared."""
    canvas: Canvas = context.get("canvas") or Canvas()
    if not template_name:
        return canvas.place(canvas.declared[element_id])
    return canvas.place(Region(element_id, template_name, {**many, **inputs} if many else inputs))


@register.simple_tag
@lru_cache(maxsize=256)
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}icons.svg#{}"/></svg>',
        settings.STATIC_URL,
        name,
    )


@register.simple_tag
@cache_by_language(maxsize=256)
def qr_code(address: str) -> SafeString:
    import segno  # Here, since the pocket edition invites nobody, and does without it.

    return SafeString(
        segno.make(address, error="m", micro=False).svg_inline(
            omitsize=True, border=3, light="#fff", svgclass="qr", title=str(msg("QR code"))
        )
    )


@register.simple_tag
def game_style(slug: str) -> SafeString:
    return _asset(STYLE, f"{slug}/style.css")


@register.simple_tag
def game_script(slug: str) -> SafeString:
    return module(f"{slug}/game.js")


@register.simple_tag
def module(name: str) -> SafeString:
    """A script, with its words in the reader's language."""
    return _asset(MODULE, name) + script_words.for_module(name)


@cache
def _asset(tags: tuple[str, str], name: str) -> SafeString:
    """If it exists. Naming all that it imports saves a slow network a round trip for each level."""
    if not (STATIC / name).is_file():
        return SafeString("")
    tag, hint = tags
    hints = format_html_join("", hint, ([static(each)] for each in imported_by(name)))
    return format_html(tag, static(name)) + hints


@register.filter(name="json")
def to_json(value: Any) -> str:
    return _encoder.encode(messages.in_words(value))


@register.filter
def as_code(code: str) -> SafeString:
    """A table's code, for a sentence whose translator should not meet markup."""
    return format_html('<span class="code">{}</span>', code)


@register.filter
def as_time(moment: datetime, form: str = "") -> SafeString:
    """`static/js/times.js` puts it by the reader's clock, in that form."""
    layout = IN_FULL if form == "both" else DAY
    tag = '<time datetime="{}" data-local="{}">{}</time>'
    return format_html(tag, moment.isoformat(), form, format_date(moment, str(layout)))


@register.filter
def initial(name: str) -> str:
    """The first letter with its accents, or a whole emoji."""
    end = 1
    while end < len(name) and (
        "\u200d" in name[end - 1 : end + 1] or unicodedata.category(name[end]) in MARKS
    ):
        end += 1
    return name[:end].upper() or "?"


@register.filter
def negated(value: object) -> bool:
    return not value


@register.filter
def negative(number: int) -> int:
    return -number


@register.filter
def among(item: object, items: Container[object]) -> bool:
    return item in items


@register.filter
def upto(last: int) -> range:
    """1 to `last`."""
    return range(1, last + 1)


@register.filter
def get(holder: Any, key: Any) -> Any:
    try:
        return holder[key]
    except (LookupError, TypeError):
        return None
