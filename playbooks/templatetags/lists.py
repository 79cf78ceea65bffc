"""Text from the fixtures' lists, which is shown in the reader's language and sent in English."""

from collections.abc import Iterable

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from playbooks.rules.wording import fixture_text
from playbooks.rules.world.questions import sample_places
from sessions.engine import View
from sessions.engine.languages import is_english
from sessions.engine.messages import english
from sessions.templatetags.table import to_json

register = template.Library()

register.filter("fixture_text", fixture_text)


@register.filter
def fixture_texts(texts: Iterable[str]) -> list[str]:
    return [fixture_text(text) for text in texts]


@register.simple_tag
def kinds_of_place() -> list[str]:
    return fixture_texts(sample_places())


@register.simple_tag
def picked(**lists: Iterable[str]) -> SafeString:
    """For picked.js: what a field may hold, by the name in its `data-picked`."""
    if is_english():
        return SafeString("")
    pairs = {
        name: [(english(text), str(text)) for text in texts if str(text) != text]
        for name, texts in lists.items()
    }
    return format_html('<div id="picked" data-pairs="{}" hidden></div>', to_json(pairs))


@register.simple_tag
def picked_places(places: list[View]) -> SafeString:
    return picked(
        name=[place["name"] for place in places],
        kind=[*kinds_of_place(), *(place["kind"] for place in places)],
    )
