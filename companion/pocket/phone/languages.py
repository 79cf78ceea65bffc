"""Quicker translation, since one tap asks for the language and its words hundreds of times."""

from collections.abc import Callable
from functools import lru_cache
from types import SimpleNamespace

from django.utils.translation import trans_real

from sessions.engine import messages


class _Remembered:
    get_language = staticmethod(trans_real.get_language)
    get_language_bidi = staticmethod(trans_real.get_language_bidi)
    ngettext = staticmethod(trans_real.ngettext)

    def __init__(self, active: SimpleNamespace) -> None:
        self._active = active

    def gettext(self, message: str) -> str:
        return _looked_up(getattr(self._active, "value", None), trans_real.gettext, message)

    def pgettext(self, context: str, message: str) -> str:
        return _looked_up(
            getattr(self._active, "value", None), trans_real.pgettext, context, message
        )


@lru_cache(maxsize=8192, typed=True)
def _looked_up(catalogue: object, look_up: Callable[..., str], *texts: str) -> str:
    return look_up(*texts)


def speed_up() -> None:
    # Django keeps the language for each thread and task, which is slow. Here there is only one.
    active = SimpleNamespace()
    vars(trans_real)["_active"] = active
    messages.translations = _Remembered(active)
