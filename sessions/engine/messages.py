"""Sentences as data: a gettext id with typed parameters, put into words only when shown.

    msg("{name} has left the story.", name=cat.name)
    plural("{name} has {count} coin.", "{name} has {count} coins.", cat.pool, name=cat.name)

A parameter is a whole number, text that somebody typed, or another message. `{n:+}` shows a
number's sign, and `{n:,}` groups its digits.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal, Self

from sessions.engine import languages
from sessions.engine.languages import ENGLISH, Translations, is_english, is_right_to_left

# A tuple is shown as a list with commas.
Parameter = int | str | tuple[str, ...]

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([+,c]))?\}")


class Message(str):
    """`str(message)`, and so a template, gives it in the reader's language.

    It is a `str` with the English as its value, so it goes wherever plain text did. Joining or
    formatting it gives plain text: pass it as a parameter instead.
    """

    id: str
    plural: str
    parameters: Mapping[str, Parameter]
    context: str

    def __new__(
        cls, id: str, plural: str, parameters: Mapping[str, Parameter], context: str = ""
    ) -> Self:
        message = super().__new__(cls, _in_words(ENGLISH, id, plural, parameters))
        message.id, message.plural, message.parameters = id, plural, parameters
        message.context = context
        return message

    def __str__(self) -> str:
        if not is_english():
            # The parameters of a message from a file may fit its English and not its translation.
            with suppress(KeyError, TypeError, ValueError):
                return _shown(languages.translations, self)
        return english(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.id, self.plural, self.parameters, self.context)


def msg(text: str, /, **parameters: Parameter) -> Message:
    return Message(text, "", parameters)


def msg_in(context: str, text: str, /, **parameters: Parameter) -> Message:
    """For English that has several meanings. The context tells them apart for a translator."""
    return Message(text, "", parameters, context)


def plural(one: str, many: str, count: int, /, **parameters: Parameter) -> Message:
    """Both forms can show the number as `{count}`."""
    if not isinstance(count, int):
        raise TypeError(f"“{one}” cannot count {count!r}")
    return Message(one, many, {"count": count, **parameters})


def from_fixture(context: str, text: str) -> Message:
    """Text that a fixture holds. Its context is its game's slug."""
    return Message(text, "", {}, context)


def filled(template: str, facts: Mapping[str, Any]) -> str:
    """A message or a plain format string, with each placeholder taken from `facts`."""
    if not isinstance(template, Message):
        return template.format_map(facts)
    parameters = {name: facts[name] for name in placeholders(template.id)}
    return Message(template.id, "", parameters, template.context)


def listed(items: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    """For names and other nouns. Separate events take `sentences`."""
    *others, final = [*items] or [""]
    if not others:
        return final
    if last == "or":
        return msg("{others} or {last}", others=tuple(others), last=final)
    return msg("{others} and {last}", others=tuple(others), last=final)


def with_commas(items: Iterable[str]) -> Message:
    return Message("{items}", "", {"items": tuple(items)})


def capitalised(text: str) -> Message:
    """With a capital first letter, in whichever language it is shown."""
    return Message("{text:c}", "", {"text": text})


def sentences(*parts: str | None) -> str:
    """One after another, less any that is empty. A full stop is added where one is missing."""
    told = [part for part in parts if part]
    if len(told) < 2:
        return told[0] if told else ""
    # By halves, so that a long run does not nest deeply.
    first, then = sentences(*told[: len(told) // 2]), sentences(*told[len(told) // 2 :])
    if first.endswith((".", "!", "?")):
        return msg("{first} {then}", first=first, then=then)
    return msg("{first}. {then}", first=first, then=then)


def as_sentence(text: str) -> str:
    """With a full stop, unless it has one."""
    return text if text.endswith((".", "!", "?")) else msg("{text}.", text=text)


def english(text: str) -> str:
    """For a value that is stored, compared or sent back."""
    return str.__str__(text)


def in_words(value: Any) -> Any:
    """Data with its messages in the reader's language, since a JSON encoder takes their English."""
    return value if is_english() else _with_words(value)


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


@lru_cache(maxsize=4096)
def placeholders(text: str) -> tuple[str, ...]:
    return tuple(name for name, _ in _PLACEHOLDER.findall(text))


def _with_words(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_words(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_with_words(item) for item in value]
    return str(value) if isinstance(value, Message) else value


def _in_words(
    language: Translations,
    one: str,
    many: str,
    parameters: Mapping[str, Parameter],
    context: str = "",
) -> str:
    if many:
        count: Any = parameters["count"]
        # A plural rule knows no negative numbers: French's would give "-54 point".
        text = language.ngettext(one, many, count if language is ENGLISH else abs(count))
    elif context and one:
        text = language.pgettext(context, one)
    else:
        text = language.gettext(one) if one else ""
    if not parameters:
        return text
    # Not `str.format`, which would let a message from a file reach into its parameters.
    return _PLACEHOLDER.sub(lambda at: _shown(language, parameters[at[1]], at[2]), text)


def _shown(language: Translations, value: Any, style: str | None = None) -> str:
    if style == "+" or (not style and isinstance(value, int) and value < 0):
        number = signed(value) if style else str(value)
        # Or the sign would be drawn on the wrong side of the digits.
        return f"\u200e{number}" if language is not ENGLISH and is_right_to_left() else number
    if style == ",":
        return format(value, ",d").replace(",", _shown(language, _BETWEEN_THOUSANDS))
    if style == "c":
        text = _shown(language, value)
        return text[:1].upper() + text[1:]
    if isinstance(value, Message):
        return _in_words(language, value.id, value.plural, value.parameters, value.context)
    if isinstance(value, tuple):
        return _shown(language, _BETWEEN_ITEMS).join(_shown(language, item) for item in value)
    if isinstance(value, str | int):
        return str(value)
    raise TypeError(f"A message cannot show {value!r}")


_BETWEEN_THOUSANDS = msg_in("between thousands", ",")
_BETWEEN_ITEMS = msg_in("between a list’s items", ", ")
