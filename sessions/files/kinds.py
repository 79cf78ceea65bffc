"""The kinds of file, and reading a file as its kind."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, Field

from sessions.engine.messages import listed, msg, sentences
from sessions.engine.refusals import Malformed
from sessions.files.decoding import check_length, check_values, json_object
from sessions.files.fitting import fit, folded
from sessions.files.places import quoted

M = TypeVar("M", bound=BaseModel)
N = TypeVar("N", bound=BaseModel)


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
    # A sentence on where it is opened, for whoever brings it to the wrong place.
    belongs: str = ""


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


def read_either(content: bytes, kind: Kind[M], other: Kind[N]) -> M | N:
    """Whatever does not call itself the other kind is read as the first."""
    value = json_object(content, max(kind.most_bytes, other.most_bytes))
    if folded(fit(_Heading, value).format or "") == folded(other.format):
        return _as_kind(value, other)
    return _as_kind(value, kind)


def check(content: bytes) -> str:
    """What a sound file of any registered kind holds."""
    value = json_object(content, most_bytes())
    name = fit(_Heading, value).format
    if (kind := _kinds.get(folded(name or ""))) is None:
        known = listed((f"“{each.format}”" for each in _kinds.values()), "or")
        if name is None:
            raise Malformed(msg("“format” is missing. It should be {known}.", known=known))
        raise Malformed(
            msg("“format” is {found}. It should be {known}.", found=quoted(name), known=known)
        )
    check_length(content, kind.most_bytes)
    model = _as_kind(value, kind)
    return f"{kind.title}: {kind.describe(model)}" if kind.describe else kind.title


def most_bytes() -> int:
    return max((kind.most_bytes for kind in _kinds.values()), default=Kind.most_bytes)


def check_version(field: str, found: int, newest: int) -> None:
    if found > newest:
        raise Malformed(
            msg(
                "This file is from a newer release: its “{field}” is {found}, "
                "and this one reads up to {newest}. Upgrade the companion.",
                field=field,
                found=found,
                newest=newest,
            )
        )


def kind_of(value: dict[str, Any]) -> Kind[Any] | None:
    return _kinds.get(folded(fit(_Heading, value).format or ""))


def misplaced(value: dict[str, Any], wanted: str) -> str | None:
    """If the file is of a registered kind, what it is and where it belongs."""
    if not (other := kind_of(value)):
        return None
    mistake = msg("This is {other}, not {kind}.", other=other.title, kind=wanted)
    return sentences(mistake, other.belongs)


def _check_format(found: str | None, kind: Kind[M]) -> None:
    if found is None:
        raise Malformed(
            msg(
                "This is not {kind}: “format” is missing. Expected “{format}”.",
                kind=kind.title,
                format=kind.format,
            )
        )
    if folded(found) == folded(kind.format):
        return
    if mistake := misplaced({"format": found}, kind.title):
        raise Malformed(mistake)
    raise Malformed(
        msg(
            "This is not {kind}: “format” is {found}, not “{format}”.",
            kind=kind.title,
            found=quoted(found),
            format=kind.format,
        )
    )


def _as_kind(value: dict[str, Any], kind: Kind[M]) -> M:
    heading = fit(_Heading, value)
    _check_format(heading.format, kind)
    check_version("format_version", heading.format_version, kind.version)
    tidy = {"format": kind.format, "format_version": heading.format_version}
    declared = {name: item for name, item in tidy.items() if name in kind.model.model_fields}
    rest = {key: item for key, item in value.items() if folded(key) not in _HEADING_KEYS}
    return fit(kind.model, declared | rest)
