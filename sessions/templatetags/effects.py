"""Tags by which a page shows a tap's result before the server has answered.

A control declares what it does to named values, and elements declare which value they show.
`static/js/effects.js` does the sums. docs/instant-results.md is the guide.
"""

import sys
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from django import template
from django.utils.safestring import SafeString
from pydantic_core import to_json

from sessions.engine import messages

register = template.Library()


def _quoted(value: Any) -> str:
    """JSON for an attribute in single quotes. Escaping every double quote would near double it."""
    encoded = to_json(messages.in_words(value), fallback=str).decode()
    return escape(encoded, quote=False).replace("'", "&#x27;")


def _json(fields: Mapping[str, Any]) -> str:
    return _quoted({name: it for name, it in fields.items() if it is not None})


@register.simple_block_tag
def effects(content: str) -> SafeString:
    """Around a control's `effect` tags. With none inside, the tap changes nothing that is shown."""
    listed = content.strip().removesuffix(",")
    return SafeString(f"data-effects='[{listed}]'")


@register.simple_tag
def effect(of: str | Mapping[str, Any], /, **fields: Any) -> SafeString:
    """Takes a value's name and what happens to it, or all of that as one mapping."""
    named = {"of": of} if isinstance(of, str) else of
    return SafeString(_json({**named, **fields}) + ",")


@register.simple_tag
def does(listed: Iterable[Mapping[str, Any]], /) -> SafeString:
    """In place of `effects`, when Python made all of them."""
    return SafeString(f"data-effects='{_quoted(list(listed))}'")


@register.simple_tag
def shows(of: str, value: int | str, /, **how: Any) -> SafeString:
    """On an element whose text is the value. `words`, `texts`, `signed` and `attribute` vary it."""
    return _bound({"of": of, "is": value, **how})


@register.simple_tag
def value(of: str, now: int | str, /, **how: Any) -> SafeString:
    """The value as text, in an element of its own."""
    shown = now
    if isinstance(now, int):
        shown = min(max(now, _or(how.get("least"), now)), _or(how.get("most"), sys.maxsize))
        shown += how.get("plus", 0)
        shown = messages.signed(shown) if how.get("signed") else shown
    text = how.get("texts", {}).get(now, str(how.get("words", "{}")).replace("{}", str(shown)))
    return SafeString(f"<span {shows(of, now, **how)}>{escape(str(text))}</span>")


def _or(limit: int | None, otherwise: int) -> int:
    return otherwise if limit is None else limit


@register.simple_tag
def pressed(
    of: str, now: int | str, /, *, least: int = 1, most: int | None = None, only: int | None = None
) -> SafeString:
    """On a button that is pressed while the value is in this range, or is `only` that."""
    state = "true" if _within(now, least, most, only) else "false"
    limits = {"least": least, "most": most} if only is None else {"only": only}
    bound = _bound({"of": of, "is": now, "as": "pressed", **limits})
    return SafeString(f'aria-pressed="{state}" {bound}')


@register.simple_tag
def current(of: str, now: int | str, /, *, only: int | str, kind: str = "true") -> SafeString:
    """On the item of a list that is the current one while the value is `only` that."""
    mark = f'aria-current="{escape(kind)}" ' if now == only else ""
    return SafeString(mark + _bound({"of": of, "as": "current", "only": only, "words": kind}))


@register.simple_tag
def follows(of: str, /) -> SafeString:
    """On words that the server makes from a value. They are underlined while they are behind."""
    return _bound({"of": of, "as": "follower"})


@register.simple_tag
def visible(
    of: str,
    now: int | str,
    /,
    *,
    least: int | None = None,
    most: int | None = None,
    only: int | str | None = None,
    outside: bool = False,
) -> SafeString:
    """On an element that is there while the value is in this range or `only` that, or `outside`.

    Another element of the page must show the value, or hold it.
    """
    hidden = "" if _within(now, least, most, only) != outside else "hidden "
    kind = "hidden" if outside else "visible"
    limits = {"least": least, "most": most, "only": only}
    return SafeString(hidden + _bound({"of": of, "as": kind, **limits}))


@register.simple_tag
def holds(of: str, now: int | str, /, *, frail: bool = False) -> SafeString:
    """A value that effects rest on. A `frail` one is unknown after any tap that declares none."""
    bound = _bound({"of": of, "is": now, "as": "nothing", "frail": frail or None})
    return SafeString(f"<i hidden {bound}></i>")


def _within(now: int | str, least: int | None, most: int | None, only: int | str | None) -> bool:
    if only is not None or isinstance(now, str):
        return now == only
    return (least is None or now >= least) and (most is None or now <= most)


def _bound(binding: Mapping[str, Any]) -> SafeString:
    return SafeString(f"data-shows='{_json(binding)}'")
