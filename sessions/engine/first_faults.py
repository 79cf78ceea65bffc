"""Finding the first faults in a large value, without listing them all.

Pydantic reports every fault, at about a kilobyte each, and a megabyte of JSON can hold a million.
So a large value first goes through a copy of its model's validator, in which every list, dict
and object gives up at its first faulty item or unknown key.
"""

from functools import cache, partial
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import SchemaValidator, core_schema

from sessions.engine.messages import plural
from sessions.engine.refusals import TooLarge

# Up to here, listing every fault costs little, and helps whoever wrote the value by hand.
FEW_VALUES = 1000
# A request's values are copied several times on their way to a rule. No game's come near this.
MOST_IN_A_REQUEST = 50_000

_COLLECTIONS = ("list", "tuple", "set", "frozenset", "dict")
# These hold a schema's data, which may look like a schema.
_NOT_SCHEMAS = ("default", "expected", "metadata", "serialization", "config")


def holds_more_than(most: int, value: Any) -> bool:
    """Counts values at every depth, and stops as soon as it knows."""
    waiting = [value]
    while waiting and most >= 0:
        if isinstance(holder := waiting.pop(), dict | list):
            most -= len(holder)
            waiting += holder.values() if isinstance(holder, dict) else holder
    return most < 0


def check_size(request: Any) -> None:
    if holds_more_than(MOST_IN_A_REQUEST, request):
        raise TooLarge(
            plural(
                "A request can hold up to {count:,} value.",
                "A request can hold up to {count:,} values.",
                MOST_IN_A_REQUEST,
            )
        )


@cache
def impatient_validator(model: type[BaseModel]) -> SchemaValidator:
    """It refuses what the model refuses, with fewer faults."""
    return SchemaValidator(_impatient(model.__pydantic_core_schema__))


def _impatient(schema: Any) -> Any:
    if isinstance(schema, list | tuple):
        return type(schema)(map(_impatient, schema))
    if not isinstance(schema, dict):
        return schema
    # A mapping from a model's field names, or a union's tags, has no type of its own.
    kind = schema["type"] if isinstance(schema.get("type"), str) else None
    copy = {
        key: part if kind and key in _NOT_SCHEMAS else _impatient(part)
        for key, part in schema.items()
    }
    if kind in _COLLECTIONS:
        return copy | {"fail_fast": True}
    if kind == "model" and not any(map(copy.get, ("root_model", "custom_init", "post_init"))):
        return _impatient_model(copy)
    return copy


class _Fields:
    """Stands in for a model's class. Given the real one, pydantic would use its usual validator."""

    __slots__ = (
        "__dict__",
        "__pydantic_extra__",
        "__pydantic_fields_set__",
        "__pydantic_private__",
    )

    __pydantic_extra__: dict[str, Any] | None
    __pydantic_fields_set__: set[str]


def _impatient_model(schema: Any) -> Any:
    model, config = schema["cls"], schema.get("config", {})
    is_closed = config.get("extra_fields_behavior") == "forbid"
    if is_closed:
        config = config | {"extra_fields_behavior": "allow"}
    ref = schema.pop("ref", None)
    return core_schema.no_info_after_validator_function(
        partial(_built, model, is_closed), schema | {"cls": _Fields, "config": config}, ref=ref
    )


def _built(model: type[BaseModel], is_closed: bool, fields: _Fields) -> BaseModel:
    if is_closed and fields.__pydantic_extra__:
        unknown = next(iter(fields.__pydantic_extra__))
        raise ValidationError.from_exception_data(
            model.__name__, [{"type": "extra_forbidden", "loc": (unknown,), "input": None}]
        )
    return model.model_construct(fields.__pydantic_fields_set__, **vars(fields))
