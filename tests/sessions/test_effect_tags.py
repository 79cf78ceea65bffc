import json
from html.parser import HTMLParser

from django.template import Context, Template

TYPED = 'O\'Malley "<b>" &amp; \u2028 co'


def attributes(source, **context):
    found = {}
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attrs: found.update(attrs)
    parser.feed(Template(f"<button {source}>").render(Context(context)))
    return found


def test_typed_text_stays_text_in_effects_and_values():
    source = """{% shows "name" typed %} {% effects %}
        {% effect "a" least=1 why=typed %}
        {% effect "b" by=-1 %}
    {% endeffects %}"""
    assert {name: json.loads(it) for name, it in attributes(source, typed=TYPED).items()} == {
        "data-shows": {"of": "name", "is": TYPED},
        "data-effects": [{"of": "a", "least": 1, "why": TYPED}, {"of": "b", "by": -1}],
    }
