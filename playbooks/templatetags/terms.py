"""`|with_terms:glossary` makes the game's words in a text tappable, each the first time."""

import re
from functools import lru_cache

from django import template
from django.utils.html import conditional_escape, escape
from django.utils.safestring import SafeString

from playbooks.learning.forms import spellings
from playbooks.learning.terms import Glossary, Term

register = template.Library()

# Nothing is linked inside these.
_MARKUP = r"<(?P<tag>a|button|h\d)\b.*?</(?P=tag)>|<[^>]*>"
_ENTITY = r"&#?\w+;"
# Chinese and Japanese put no space between words, so a term may touch their letters.
_LETTER = r"[^\W\u3040-\u9fff]"


@register.filter
def with_terms(text: str, glossary: Glossary) -> SafeString:
    """Takes plain text, or HTML from a `{% filter %}` block. A page that uses it includes
    `learn/terms.html`."""
    words = tuple((word, term.id) for term in glossary or () for word in spellings(term.words))
    return _linked(conditional_escape(text), words)


@register.filter
def other_than(glossary: Glossary, term: Term) -> Glossary:
    return tuple(each for each in glossary if each is not term)


@lru_cache(maxsize=1024)
def _linked(html: str, words: tuple[tuple[str, str], ...]) -> SafeString:
    ids = {escape(word).casefold(): term_id for word, term_id in reversed(words)}
    seen = set()

    def link(found: re.Match[str]) -> str:
        term_id = ids.get((found["word"] or "").casefold())
        if term_id is None or term_id in seen:
            return found[0]
        seen.add(term_id)
        return f'<a class="term" href="#term-{term_id}">{found[0]}</a>'

    return SafeString(_pattern(frozenset(word for word, _ in words)).sub(link, html))


@lru_cache(maxsize=256)
def _pattern(words: frozenset[str]) -> re.Pattern[str]:
    forms = "|".join(
        f"(?i:{re.escape(escape(word))})" if word.islower() else re.escape(escape(word))
        for word in sorted(words, key=len, reverse=True)
    )
    word = f"(?<!{_LETTER})(?P<word>{forms or '(?!)'})(?!{_LETTER})"
    return re.compile(f"{_MARKUP}|{word}|{_ENTITY}", re.S)
