"""Long text that saves itself, where two people may be typing at once."""

from typing import Any, TypeVar

from pydantic import Field

from sessions.engine.command import Command, Play
from sessions.engine.data import TEXT_LENGTH, Model, Text
from sessions.engine.messages import msg, plural
from sessions.engine.refusals import TooLarge

S = TypeVar("S", bound=Model)

# It becomes part of the text, in the language of whoever saved last.
OTHER_VERSION = msg("— written at the same time —")


class TextCommand(Command[S]):
    text: Text
    base: Text | None = Field(
        None,
        description="The text as it stood when the edit began. With it, a change that someone "
        "else made meanwhile is kept. Without it, the text is replaced.",
    )

    def written_over(self, current: str, play: Play[Any]) -> str:
        """What the text becomes. Autosaves stay out of the way of undo."""
        if self.base is None:
            return self.text
        play.keep_silent()
        merged = merge(self.base, self.text, current)
        if len(merged) > TEXT_LENGTH:
            raise TooLarge(
                plural(
                    "Together the two versions pass {count:,} character.",
                    "Together the two versions pass {count:,} characters.",
                    TEXT_LENGTH,
                )
            )
        return merged


def merge(base: str, mine: str, theirs: str) -> str:
    """Both edits of `base`: in place when they touch different parts, else one after the other."""
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    first, second = sorted([_edit(base, theirs), _edit(base, mine)], key=lambda edit: edit[:2])
    (start, end, words), (later_start, later_end, later_words) = first, second
    if end < later_start:
        return base[:start] + words + base[end:later_start] + later_words + base[later_end:]
    if start == end == later_start == later_end:
        return f"{base[:start]}{words}\n{later_words}{base[end:]}"
    return f"{theirs}\n\n{OTHER_VERSION}\n{mine}"


def _edit(base: str, edited: str) -> tuple[int, int, str]:
    """The one stretch of `base` that was replaced, and what replaced it."""
    start = _shared_length(base, edited)
    tail = _shared_length(base[start:][::-1], edited[start:][::-1])
    return start, len(base) - tail, edited[start : len(edited) - tail]


def _shared_length(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))
