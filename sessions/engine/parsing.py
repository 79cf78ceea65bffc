"""From a stranger's JSON to typed values, or to a refusal that names the cause."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from sessions.engine.catalogue import sendable
from sessions.engine.command import Command
from sessions.engine.data import DEEPEST, TOO_DEEP
from sessions.engine.game import AnyGame
from sessions.engine.refusals import Malformed, TooLarge

M = TypeVar("M", bound=BaseModel)


class Envelope(BaseModel):
    id: str = Field(
        min_length=1,
        max_length=64,
        description="Your own text for this intention. Sent again, it changes nothing.",
    )
    type: str = Field(max_length=64)
    seen: int | None = Field(
        None,
        ge=0,
        le=2**31 - 1,
        description="The version you were looking at. With it, a command meant for a turn, "
        "phase or toss that has since passed is refused with 409.",
    )


@dataclass(frozen=True)
class Order:
    id: str
    seen: int | None
    command: Command[Any]

    @property
    def fingerprint(self) -> str:
        arguments = self.command.model_dump(mode="json", exclude_defaults=True)
        content = json.dumps([self.command.type_name(), arguments], sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()[:32]


def read_object(body: bytes | str) -> dict[str, Any]:
    try:
        value = json.loads(body)
    except RecursionError:
        raise Malformed(TOO_DEEP) from None
    except ValueError as error:
        raise Malformed(f"That is not valid JSON: {error}.") from None
    if not isinstance(value, dict):
        raise Malformed("Send a JSON object, in curly brackets.")
    _check_depth(value)
    return value


def _check_depth(value: dict[str, Any]) -> None:
    level: list[Any] = [value]
    for _ in range(DEEPEST):
        inside = (item for at in level for item in (at.values() if isinstance(at, dict) else at))
        if not (level := [item for item in inside if isinstance(item, dict | list)]):
            return
    raise Malformed(TOO_DEEP)


def read_order(game: AnyGame, body: Mapping[str, Any]) -> Order:
    envelope = parse(Envelope, {key: body[key] for key in Envelope.model_fields if key in body})
    commands = sendable(game)
    if envelope.type not in commands:
        guesses = get_close_matches(envelope.type, commands, n=1)
        hint = f" Did you mean “{guesses[0]}”?" if guesses else ""
        raise Malformed(f"{game.title} has no command “{envelope.type}”.{hint}")
    arguments = {key: value for key, value in body.items() if key not in Envelope.model_fields}
    return Order(envelope.id, envelope.seen, parse(commands[envelope.type], arguments))


def parse(model: type[M], value: Any, *, strict: bool = True) -> M:
    try:
        return model.model_validate_json(json.dumps(value), strict=strict)
    except RecursionError:
        raise Malformed(TOO_DEEP) from None
    except ValidationError as error:
        too_long = any(fault["type"] == "string_too_long" for fault in error.errors())
        long_text = too_long and error.errors()[0].get("ctx", {}).get("max_length", 0) > 1000
        raise (TooLarge if long_text else Malformed)(explain(error)) from None


def explain(error: ValidationError) -> str:
    return " ".join(_fault(fault) for fault in error.errors()[:3])


def _fault(fault: Mapping[str, Any]) -> str:
    place = ".".join(str(step)[:40] for step in fault["loc"])
    if fault["type"] == "missing":
        return f"“{place}” is missing."
    if fault["type"] == "extra_forbidden":
        return f"“{place}” is not known here."
    if fault["type"] == "string_too_short" and fault["ctx"]["min_length"] == 1:
        return f"“{place}” cannot be empty."
    message = fault["msg"].removeprefix("Value error, ").rstrip(".")
    for pydantic_subject in ("Input", "String", "List"):
        if place and message.startswith(f"{pydantic_subject} should"):
            return f"“{place}”{message.removeprefix(pydantic_subject)}."
    return f"“{place}”: {message}." if place else f"{message}."
