"""A record's sentences keep the names of their day, so that a merge can be taken back."""

from collections.abc import Mapping
from typing import Any

from sessions.engine.messages import Message
from sessions.models import PlayRecord

# Parameters that hold a number as text. A player may be called "2".
FIGURES = ("points", "total", "target")


def with_todays_names(sentence: str, play: PlayRecord) -> str:
    """For showing only. Plain text stays as it is, since nothing marks the names in it."""
    if not isinstance(sentence, Message):
        return sentence
    names = {it.name: it.shown_name for it in reversed(play.players.all()) if it.name}
    return _renamed(sentence, names)


def _renamed(message: Message, names: Mapping[str, str]) -> Message:
    def today(value: Any) -> Any:
        if isinstance(value, Message):
            return _renamed(value, names)
        return tuple(map(today, value)) if isinstance(value, tuple) else names.get(value, value)

    parameters = {
        key: it if key in FIGURES else today(it) for key, it in message.parameters.items()
    }
    return Message(message.id, message.plural, parameters, message.context)
