"""The reader's language, which Django keeps for each thread."""

from collections.abc import Callable
from typing import TypeVar

from django.utils import translation

T = TypeVar("T")


def in_this_language(work: Callable[[], T]) -> Callable[[], T]:
    """For work that another thread may do."""
    language = translation.get_language()

    def run() -> T:
        if translation.get_language() == language:
            return work()
        with translation.override(language):
            return work()

    return run
