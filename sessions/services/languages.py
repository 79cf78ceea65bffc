"""The reader's language, which Django keeps for each thread and task.

One tap asks for it hundreds of times. Django holds it in asgiref's `Local`, with which a tap makes
a sixth more Python calls than with a plain context variable.
"""

from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache
from typing import TypeVar

from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import trans_real

from sessions.engine import languages

T = TypeVar("T")

_catalogue: ContextVar[object] = ContextVar("catalogue", default=None)
_code: ContextVar[str] = ContextVar("code", default="en")


class _Active:
    """In place of Django's private `trans_real._active`."""

    @property
    def value(self) -> object:
        if (catalogue := _catalogue.get()) is None:
            raise AttributeError("value")
        return catalogue

    @value.setter
    def value(self, catalogue: object) -> None:
        _catalogue.set(catalogue)
        _code.set(getattr(catalogue, "to_language", lambda: "en")())

    @value.deleter
    def value(self) -> None:
        self.value = None


class _Remembered:
    """Django's translations, for the engine's messages."""

    get_language = staticmethod(_code.get)
    get_language_bidi = staticmethod(trans_real.get_language_bidi)
    ngettext = staticmethod(trans_real.ngettext)

    def gettext(self, message: str) -> str:
        return _looked_up(_catalogue.get(), trans_real.gettext, message)

    def pgettext(self, context: str, message: str) -> str:
        return _looked_up(_catalogue.get(), trans_real.pgettext, context, message)


@lru_cache(maxsize=8192, typed=True)
def _looked_up(catalogue: object, look_up: Callable[..., str], *texts: str) -> str:
    return look_up(*texts)


def set_up() -> None:
    vars(trans_real)["_active"] = _Active()
    languages.translations = _Remembered()


def in_this_language(work: Callable[[], T]) -> Callable[[], T]:
    """For work that another thread may do."""
    language = _code.get()

    def run() -> T:
        if _code.get() == language:
            return work()
        with translation.override(language):
            return work()

    return run


def language_asked_for(accept_language: str, cookie_header: str = "") -> str:
    """As Django's middleware picks it, for what never reaches that."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(cookie_header)
    request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    return translation.get_language_from_request(request)
