"""A message as JSON, for the database and for a table's file."""

from functools import cached_property
from typing import Any, Self

from pydantic import Field, model_validator

from sessions.engine.data import Line, Model
from sessions.engine.messages import Message, Parameter, msg

# Nested messages could otherwise multiply a small file into gigabytes.
LONGEST = 5000


class StoredMessage(Model):
    id: Line
    plural: Line = ""
    context: Line = Field("", exclude_if=lambda context: not context)
    parameters: dict[Line, "int | Line | StoredMessage | list[Line | StoredMessage]"] = Field(
        {}, max_length=20
    )

    @model_validator(mode="after")
    def _can_be_shown(self) -> Self:
        try:
            if len(self.message) <= LONGEST:
                return self
        except (KeyError, TypeError, ValueError):
            pass
        raise ValueError(msg("its parameters do not fit its text"))

    @cached_property
    def message(self) -> Message:
        return message_from(self.model_dump())


def as_data(message: Message) -> dict[str, Any]:
    data: dict[str, Any] = {"id": message.id}
    if message.plural:
        data["plural"] = message.plural
    if message.context:
        data["context"] = message.context
    if message.parameters:
        data["parameters"] = {name: _plain(value) for name, value in message.parameters.items()}
    return data


def message_from(data: dict[str, Any]) -> Message:
    parameters = {name: _typed(value) for name, value in data.get("parameters", {}).items()}
    return Message(data["id"], data.get("plural", ""), parameters, data.get("context", ""))


def _plain(value: Parameter) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return as_data(value) if isinstance(value, Message) else value


def _typed(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_typed, value))
    return message_from(value) if isinstance(value, dict) else value
