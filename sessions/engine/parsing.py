"""From a request's JSON to typed values, or to a refusal that names the cause."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from sessions.engine.cleaning import as_typed
from sessions.engine.command import Command
from sessions.engine.command_types import sendable
from sessions.engine.data import DEEPEST, TOO_DEEP
from sessions.engine.faults import Fault, describe_fault, did_you_mean
from sessions.engine.first_faults import (
    FEW_VALUES,
    check_size,
    holds_more_than,
    impatient_validator,
)
from sessions.engine.game import AnyGame
from sessions.engine.messages import msg, msg_in, sentences
from sessions.engine.refusals import Malformed, TooLarge

M = TypeVar("M", bound=BaseModel)

# The fields that people most often fill in. Any other goes by its key.
_TYPED_FIELDS = {
    "name": msg_in("a form’s field", "“name”"),
    "title": msg_in("a form’s field", "“title”"),
    "text": msg_in("a form’s field", "“text”"),
    "players": msg_in("a form’s field", "“players”"),
}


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
    own_ids: str | None = Field(
        None,
        pattern=r"^[A-Za-z0-9_-]{4,32}$",
        description="What the ids of all this device's commands begin with. Earlier commands that "
        "were sent with the same `own_ids` never make this one late.",
    )


class FormFields(dict[str, Any]):
    """A command from a form, whose numbers and switches are written as text."""


@dataclass(frozen=True)
class Order:
    id: str
    seen: int | None
    command: Command[Any]
    own_ids: str | None = None

    @property
    def logged_id(self) -> str:
        """Kept for a device that asks to know its own commands, unless the entry names nobody."""
        is_kept = self.own_ids and not self.command.anonymous and self.id.isprintable()
        return self.id if is_kept else ""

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
        raise Malformed(msg("That is not valid JSON: {cause}.", cause=str(error))) from None
    if not isinstance(value, dict):
        raise Malformed(msg("Send a JSON object, in curly brackets."))
    check_size(value)
    _check_depth(value)
    typed: dict[str, Any] = as_typed(value)
    return typed


def _check_depth(value: dict[str, Any]) -> None:
    level: list[Any] = [value]
    for _ in range(DEEPEST):
        inside = (item for at in level for item in (at.values() if isinstance(at, dict) else at))
        if not (level := [item for item in inside if isinstance(item, dict | list)]):
            return
    raise Malformed(TOO_DEEP)


def read_order(game: AnyGame, body: Mapping[str, Any]) -> Order:
    strict = not isinstance(body, FormFields)
    outside = {key: body[key] for key in Envelope.model_fields if key in body}
    envelope = parse(Envelope, outside, strict=strict)
    commands = sendable(game)
    if envelope.type not in commands:
        unknown = msg("{game} has no command “{name}”.", game=game.title, name=envelope.type)
        raise Malformed(sentences(unknown, did_you_mean(envelope.type, commands)))
    arguments = {key: value for key, value in body.items() if key not in Envelope.model_fields}
    command = parse(commands[envelope.type], arguments, strict=strict)
    return Order(envelope.id, envelope.seen, command, envelope.own_ids)


def parse(model: type[M], value: Any, *, strict: bool = True) -> M:
    check_size(value)
    try:
        text = json.dumps(value)
        if holds_more_than(FEW_VALUES, value):
            impatient_validator(model).validate_json(text, strict=strict)
        return model.model_validate_json(text, strict=strict)
    except RecursionError:
        raise Malformed(TOO_DEEP) from None
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False)
        too_long = any(fault["type"] == "string_too_long" for fault in faults)
        long_text = too_long and faults[0].get("ctx", {}).get("max_length", 0) > 1000
        raise (TooLarge if long_text else Malformed)(explain(faults)) from None


def explain(faults: Sequence[Fault]) -> str:
    return sentences(*(describe_fault(fault, _place_of(fault)) for fault in faults[:3]))


def _place_of(fault: Fault) -> str:
    place = ".".join(str(step)[:40] for step in fault["loc"])
    return _TYPED_FIELDS.get(place) or (place and f"“{place}”")
