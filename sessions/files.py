"""Files that people bring: read however they were saved, or refused with the cause and its place.

A file is a JSON object. Its `format` names its kind, and `format_version` (1 if left out) the
edition. A kind's model may declare those two fields or leave them to the reader.

    PLAYBOOK = files.register(files.Kind("gray-city-playbook", "a playbook", Playbook))
    playbook = files.read(uploaded_bytes, PLAYBOOK)

Register a kind in a module that is imported at startup, and `companion check` knows it.
Every mistake is raised as a `Refusal`. Nothing here knows Django.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, Field

from sessions.engine.refusals import Malformed
from sessions.engine.words import listed
from sessions.reading.decoding import check_values, json_object
from sessions.reading.fitting import fit, folded
from sessions.reading.places import quoted

__all__ = ["Kind", "check", "fit", "read", "register"]

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class Kind(Generic[M]):
    format: str
    # With its article, for messages: "a playbook".
    title: str
    model: type[M]
    # The newest `format_version` that this release reads.
    version: int = 1
    most_bytes: int = 1_000_000
    # For `companion check`: a few words on a file's content. It may refuse what the types allow.
    describe: Callable[[M], str] | None = None


class _Heading(BaseModel):
    format: str | None = None
    format_version: int = Field(1, ge=1)


_HEADING_KEYS = {folded(name): name for name in _Heading.model_fields}
_kinds: dict[str, Kind[Any]] = {}


def register(kind: Kind[M]) -> Kind[M]:
    _kinds[folded(kind.format)] = kind
    return kind


def read(content: bytes | str | dict[str, Any], kind: Kind[M]) -> M:
    """Takes a file's bytes, its text, or an object that came inside other JSON."""
    if isinstance(content, dict):
        check_values(content)
        return _as_kind(content, kind)
    return _as_kind(json_object(content, kind.most_bytes), kind)


def check(content: bytes) -> str:
    """What a sound file of any registered kind holds."""
    value = json_object(content, most_bytes())
    name = fit(_Heading, value).format
    if (kind := _kinds.get(folded(name or ""))) is None:
        known = listed((f"“{each.format}”" for each in _kinds.values()), "or")
        found = "missing" if name is None else quoted(name)
        raise Malformed(f"“format” is {found}. It should be {known}.")
    model = read(content, kind)
    return f"{kind.title}: {kind.describe(model)}" if kind.describe else kind.title


def most_bytes() -> int:
    return max((kind.most_bytes for kind in _kinds.values()), default=Kind.most_bytes)


def _as_kind(value: dict[str, Any], kind: Kind[M]) -> M:
    heading = fit(_Heading, value)
    if heading.format is None:
        raise Malformed(f"This is not {kind.title}: “format” is missing. Expected “{kind.format}”.")
    if folded(heading.format) != folded(kind.format):
        if other := _kinds.get(folded(heading.format)):
            raise Malformed(f"This is {other.title}, not {kind.title}.")
        raise Malformed(
            f"This is not {kind.title}: “format” is {quoted(heading.format)}, not “{kind.format}”."
        )
    if heading.format_version > kind.version:
        raise Malformed(
            f"This file is from a newer release: its “format_version” is {heading.format_version}, "
            f"and this one reads up to {kind.version}. Upgrade the companion."
        )
    tidy = {"format": kind.format, "format_version": heading.format_version}
    declared = {name: item for name, item in tidy.items() if name in kind.model.model_fields}
    rest = {key: item for key, item in value.items() if folded(key) not in _HEADING_KEYS}
    return fit(kind.model, declared | rest)
