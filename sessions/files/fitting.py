"""From JSON values to a model, forgiving the spellings that can mean only one thing.

The model's JSON Schema tells a field's name, whose case is forgiven, from a key that is data.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, repeat
from operator import is_
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from sessions.engine.data import SLUG_PATTERN
from sessions.engine.faults import Fault, describe_fault, did_you_mean
from sessions.engine.first_faults import FEW_VALUES, holds_more_than, impatient_validator
from sessions.engine.messages import msg, plural, sentences
from sessions.engine.refusals import Malformed
from sessions.files.places import Place, named, quoted

M = TypeVar("M", bound=BaseModel)
Schema = dict[str, Any]

MISTAKES_TOLD = 5

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")


def folded(name: str) -> str:
    """`homePoints`, `Home Points` and `HOME_POINTS` are all `home_points`."""
    return "".join(name.replace("_", "").replace("-", "").split()).casefold()


def fit(model: type[M], value: Any, place: Place = ()) -> M:
    """`place` is where the value lies in its file."""
    tidy = _shape_of(model).tidied(value, place)
    is_large = holds_more_than(FEW_VALUES, tidy)
    try:
        if is_large:
            impatient_validator(model).validate_python(tidy, strict=False)
        return model.model_validate(tidy, strict=False)
    except ValidationError as error:
        faults = error.errors(include_url=False)
        told = dict.fromkeys(_mistake(fault, tidy, place) for fault in faults[:MISTAKES_TOLD])
        more = 0 if is_large else len(faults) - MISTAKES_TOLD
        rest = plural("And {count:,} more.", "And {count:,} more.", more) if more > 0 else None
        raise Malformed(sentences(*told, rest)) from None


@cache
def _shape_of(model: type[BaseModel]) -> "_Shape":
    schema = model.model_json_schema()
    return _Shape([schema], schema.get("$defs", {}))


class _Shape:
    """All that a schema allows at one spot."""

    def __init__(self, schemas: Iterable[Any], definitions: Mapping[str, Schema]) -> None:
        self._definitions = definitions
        self._options = [option for schema in schemas for option in self._unfold(schema)]
        self._types = {option.get("type", "any") for option in self._options}
        self._fields = {name for option in self._options for name in option.get("properties", ())}
        self._by_fold = {folded(name): name for name in self._fields}
        self._has_data_keys = any(_data_values(option) for option in self._options)
        self._tuple_length = max((len(o.get("prefixItems", ())) for o in self._options), default=0)
        texts = [option for option in self._options if option.get("type") == "string"]
        words = [option.get("enum", [option.get("const")]) for option in texts]
        self._takes_any_text = [None] in words or "any" in self._types
        patterns = {option.get("pattern") for option in texts}
        self._is_slug = patterns == {SLUG_PATTERN} and "any" not in self._types
        self._words = {word for some in words for word in some if word is not None}
        folds = [folded(word) for word in self._words]
        self._word_by_fold = {folded(w): w for w in self._words if folds.count(folded(w)) == 1}
        self._is_number = bool(
            self._types & {"integer", "number"} and not self._types & {"boolean", "any"}
        )
        objects = [o for o in self._options if o.get("type", "object") == "object"]
        self._is_closed = bool(objects) and all(
            o.get("additionalProperties") is False and "properties" in o for o in objects
        )
        self._inner: dict[str | int | None, _Shape] = {}

    def _unfold(self, schema: Any) -> Iterator[Schema]:
        if not isinstance(schema, dict):
            return
        if "$ref" in schema:
            yield from self._unfold(self._definitions[schema["$ref"].rpartition("/")[2]])
        elif options := schema.get("anyOf") or schema.get("oneOf"):
            for option in options:
                yield from self._unfold(option)
        else:
            yield schema

    def tidied(self, value: Any, place: Place) -> Any:
        """Whatever needs no change is shared, since a copy would double a large file's memory."""
        if not self._options:
            return value
        if isinstance(value, dict):
            return value and self._tidied_object(value, place)
        if isinstance(value, list):
            return value and self._tidied_list(value, place)
        if isinstance(value, str) and self._is_slug:
            return value.strip().lower()
        if isinstance(value, str):
            return value if self._takes_any_text or value in self._words else self._meant(value)
        if isinstance(value, bool) and self._is_number:
            raise Malformed(
                msg("{place} should be a number, not true or false.", place=named(place))
            )
        return value

    def _tidied_list(self, value: list[Any], place: Place) -> list[Any]:
        firsts = map(self._inside, range(self._tuple_length))
        shapes = chain(firsts, repeat(self._inside(self._tuple_length)))
        tidy = [next(shapes).tidied(item, (*place, index)) for index, item in enumerate(value)]
        return value if all(map(is_, tidy, value)) else tidy

    def _tidied_object(self, value: dict[str, Any], place: Place) -> dict[str, Any]:
        tidy: dict[str, Any] = {}
        for key, item in value.items():
            is_as_meant = key in self._fields or self._has_data_keys
            name = key if is_as_meant else self._by_fold.get(folded(key), key)
            if name in tidy:
                raise Malformed(
                    msg("{place} is given twice, in two spellings.", place=named((*place, name)))
                )
            if name not in self._fields and self._is_closed:
                unknown = msg("{place} is not known here.", place=named((*place, key)))
                hint = did_you_mean(key[:60].lower(), self._fields.difference(value))
                raise Malformed(sentences(unknown, hint))
            inner = self._inside(name if name in self._fields else None)
            tidy[name] = inner.tidied(item, (*place, name))
        is_same = tidy.keys() == value.keys() and all(map(is_, tidy.values(), value.values()))
        return value if is_same else tidy

    def _meant(self, text: str) -> Any:
        if "integer" in self._types and _WHOLE_NUMBER.fullmatch(text.strip()):
            return int(text)
        return self._word_by_fold.get(folded(text), text)

    def _inside(self, step: str | int | None) -> "_Shape":
        """Of a field, of a list's item, or (None) of the value under a key that is data."""
        if step not in self._inner:
            schemas = [schema for option in self._options for schema in _within(option, step)]
            self._inner[step] = _Shape(schemas, self._definitions)
        return self._inner[step]


def _within(option: Schema, step: str | int | None) -> list[Any]:
    if isinstance(step, int):
        return option.get("prefixItems", [])[step : step + 1] or [option.get("items")]
    if step in option.get("properties", ()):
        return [option["properties"][step]]
    return _data_values(option)


def _data_values(option: Schema) -> list[Any]:
    schemas = [option.get("additionalProperties"), *option.get("patternProperties", {}).values()]
    return [schema for schema in schemas if schema]


def _mistake(fault: Fault, whole: Any, start: Place) -> str:
    place = named((*start, *_real_steps(fault["loc"], whole, fault["type"] == "missing")))
    if fault["loc"][-1:] == ("[key]",):
        place = msg("The key {place}", place=place)
    if isinstance(given := fault["input"], dict | list):
        return describe_fault(fault, place)
    return describe_fault(fault, place, "null" if given is None else quoted(given))


def _real_steps(steps: Place, value: Any, ends_missing: bool) -> Iterator[str | int]:
    """Pydantic adds steps of its own, such as the branch of a union that it tried."""
    for number, step in enumerate(steps, 1):
        is_item = isinstance(value, list) and isinstance(step, int) and step < len(value)
        if is_item or (isinstance(value, dict) and step in value):
            value = value[step]
            yield step
        elif ends_missing and number == len(steps):
            yield step
