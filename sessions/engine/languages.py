"""The reader's language, as far as the engine knows of it."""

import gettext
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Translations(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


ENGLISH = gettext.NullTranslations()
# The `sessions` app replaces this with Django's, which follows the reader's language.
translations: Translations = ENGLISH


def language() -> object:
    """Tells one language from another, for whoever keeps finished text."""
    get_language = getattr(translations, "get_language", None)
    return get_language() if get_language else translations


def is_english() -> bool:
    return language() in ("en", ENGLISH)


def is_right_to_left() -> bool:
    return bool(getattr(translations, "get_language_bidi", bool)())


def cache_by_language(maxsize: int) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """`lru_cache`, for a function whose result holds finished text."""

    def decorate(function: Callable[..., T]) -> Callable[..., T]:
        @lru_cache(maxsize, typed=True)
        def cached(_language: object, /, *arguments: Any, **named: Any) -> T:
            return function(*arguments, **named)

        @wraps(function)
        def in_this_language(*arguments: Any, **named: Any) -> T:
            return cached(language(), *arguments, **named)

        return in_this_language

    return decorate
