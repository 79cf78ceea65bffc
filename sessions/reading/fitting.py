"""From JSON values to a model, forgiving the spellings that can mean only one thing.

The model's JSON Schema tells a field's name, whose case is forgiven, from a key that is data.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from sessions.engine.data import SLUG_PATTERN
from sessions.engine.refusals import Malformed
from sessions.reading.places import Place, named, quoted

M = TypeVar("M", bound=BaseModel)
Schema = dict[str, Any]

MISTAKES_TOLD = 5

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_PLAIN_WORDS = {
    "dict_type": "should be an object, in curly brackets",
    "model_type": "should be an object, in curly brackets",
    "model_attributes_type": "should be an object, in curly brackets",
    "list_type": "should be a list, in square brackets",
    "tuple_type": "should be a list, in square brackets",
    "string_type": "should be a text, in quotes",
    "int_type": "should be a whole number",
    "int_parsing": "should be a whole number",
    "int_from_float": "should be a whole number",
    "bool_type": "should be true or false",
    "bool_parsing": "should be true or false",
}


def folded(name: str) -> str:
    """`homePoints`, `Home Points` and `HOME_POINTS` are all `home_points`."""
    return re.sub(r"[\s_-]", "", name).casefold()


def fit(model: type[M], value: Any, place: Place = ()) -> M:
    """`place` is where the value lies in its file."""
    tidy = _shape_of(model).tidied(value, place)
    try:
        return model.model_validate(tidy, strict=False)
    except ValidationError as error:
        faults = error.errors(include_url=False)
        told = dict.fromkeys(_mistake(fault, tidy, place) for fault in faults[:MISTAKES_TOLD])
        more = len(faults) - MISTAKES_TOLD
        raise Malformed(" ".join(told) + (f" And {more:,} more." if more > 0 else "")) from None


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
        if not self._options:
            return value
        if isinstance(value, dict):
            return self._tidied_object(value, place)
        if isinstance(value, list):
            return [
                self._inside(min(index, self._tuple_length)).tidied(item, (*place, index))
                for index, item in enumerate(value)
            ]
        if isinstance(value, str) and self._is_slug:
            return value.strip().lower()
        if isinstance(value, str):
            return value if self._takes_any_text or value in self._words else self._meant(value)
        is_number = self._types & {"integer", "number"} and not self._types & {"boolean", "any"}
        if isinstance(value, bool) and is_number:
            raise Malformed(f"{named(place)} should be a number, not true or false.")
        return value

    def _tidied_object(self, value: dict[str, Any], place: Place) -> dict[str, Any]:
        tidy: dict[str, Any] = {}
        for key, item in value.items():
            is_as_meant = key in self._fields or self._has_data_keys
            name = key if is_as_meant else self._by_fold.get(folded(key), key)
            if name in tidy:
                raise Malformed(f"{named((*place, name))} is given twice, in two spellings.")
            if name not in self._fields and self._is_closed():
                guesses = get_close_matches(key[:60].lower(), self._fields - set(value), n=1)
                hint = f" Did you mean “{guesses[0]}”?" if guesses else ""
                raise Malformed(f"{named((*place, key))} is not known here.{hint}")
            inner = self._inside(name if name in self._fields else None)
            tidy[name] = inner.tidied(item, (*place, name))
        return tidy

    def _is_closed(self) -> bool:
        objects = [o for o in self._options if o.get("type", "object") == "object"]
        closed = (o.get("additionalProperties") is False and "properties" in o for o in objects)
        return bool(objects) and all(closed)

    def _meant(self, text: str) -> Any:
        if "integer" in self._types and _WHOLE_NUMBER.fullmatch(text.strip()):
            return int(text)
        matches = [word for word in self._words if folded(word) == folded(text)]
        return matches[0] if len(matches) == 1 else text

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


def _mistake(fault: Mapping[str, Any], whole: Any, start: Place) -> str:
    kind, given = fault["type"], fault["input"]
    place = (*start, *_real_steps(fault["loc"], whole, kind == "missing"))
    subject = f"The key {named(place)}" if fault["loc"][-1:] == ("[key]",) else named(place)
    if kind == "missing":
        return f"{subject} is missing."
    if kind == "extra_forbidden":
        return f"{subject} is not known here."
    if kind == "string_too_short" and fault["ctx"]["min_length"] == 1:
        return f"{subject} cannot be empty."
    message = fault["msg"].removeprefix("Value error, ").rstrip(".")
    should = re.fullmatch(r"(?:Input|String|List|Tuple|Dictionary|Set) (should .*)", message)
    if kind not in _PLAIN_WORDS and not should:
        return f"{subject}: {message[:400]}."
    wanted = _PLAIN_WORDS.get(kind) or (should[1] if should else "")
    if fault.get("ctx", {}).get("pattern") == SLUG_PATTERN:
        wanted = "should hold only lower-case letters, digits and hyphens"
    is_quotable = not isinstance(given, dict | list) and kind != "string_too_long"
    found = f", not {'null' if given is None else quoted(given)}" if is_quotable else ""
    return f"{subject} {wanted.replace(' after validation', '')}{found}."


def _real_steps(steps: Place, value: Any, ends_missing: bool) -> Iterator[str | int]:
    """Pydantic adds steps of its own, such as the branch of a union that it tried."""
    for number, step in enumerate(steps, 1):
        is_item = isinstance(value, list) and isinstance(step, int) and step < len(value)
        if is_item or (isinstance(value, dict) and step in value):
            value = value[step]
            yield step
        elif ends_missing and number == len(steps):
            yield step
