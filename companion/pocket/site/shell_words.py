"""The shell's text in every language. It is shown before Python runs, so the page carries it all.

Django's own `translate` tag needs settings, so this module is a tag library with one of its own.
"""

import gettext
import io
from collections.abc import Mapping
from typing import TypedDict

from django.conf.global_settings import LANGUAGES_BIDI
from django.template import Context, Library, Node
from django.template.base import Parser, Token

from companion.languages.extracting import texts_in
from companion.languages.finding import code_of
from companion.pocket.site.contents import POCKET

register = Library()


class ShellLanguage(TypedDict):
    dir: str
    # By their English.
    words: dict[str, str]


def languages_of(catalogues: Mapping[str, bytes]) -> dict[str, ShellLanguage]:
    """By their codes, from compiled catalogues by their locales' names."""
    files = [POCKET / "templates/pocket/shell.html", *sorted((POCKET / "shell").glob("*.js"))]
    texts = [text for file in files for text in texts_in(file)]
    languages = {"en": ShellLanguage(dir="ltr", words={})}
    for locale, content in catalogues.items():
        code = code_of(locale)
        own = gettext.GNUTranslations(io.BytesIO(content))
        languages[code] = ShellLanguage(
            dir="rtl" if code.partition("-")[0] in LANGUAGES_BIDI else "ltr",
            words={
                it.text: own.pgettext(it.context, it.text) if it.context else own.gettext(it.text)
                for it in texts
            },
        )
    return languages


class _Text(Node):
    def __init__(self, english: str) -> None:
        self.english = english

    def render(self, context: Context) -> str:
        language: ShellLanguage | None = context.get("language")
        return language["words"].get(self.english, self.english) if language else self.english


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    """In English, unless the variable `language` holds another."""
    return _Text(token.split_contents()[1][1:-1])
