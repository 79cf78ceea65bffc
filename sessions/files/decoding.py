"""From bytes, as any editor may have saved them, to plain JSON values."""

import codecs
import json
import math
import re
from typing import Any

from sessions.engine.data import DEEPEST, TOO_DEEP
from sessions.engine.messages import filled, msg, plural
from sessions.engine.refusals import Malformed, TooLarge
from sessions.files.places import Place, named, quoted

# Bytes alone do not bound memory: a few megabytes of empty lists would fill hundreds.
MOST_VALUES = 4_000_000
MOST_DIGITS = 30

_FAR_TOO_LARGE = 10**MOST_DIGITS
_HOLDERS = (dict, list)
_OTHER_FILES = {
    b"PK\x03\x04": msg("a zip archive or an office document"),
    b"\xd0\xcf\x11\xe0": msg("an office document"),
    b"\x1f\x8b": msg("a gzip archive"),
    b"%PDF": msg("a PDF"),
    b"\x89PNG": msg("a picture"),
    b"\xff\xd8\xff": msg("a picture"),
    b"{\\rtf": msg("rich text"),
    b"SQLite format 3": msg("a database (a backup is put back with “companion restore”)"),
}
# By a word of the parser's own message.
_MISTAKES = {
    "value": msg("expected value"),
    "property": msg("expected property name enclosed in double quotes"),
    "','": msg("expected ',' delimiter"),
    "':'": msg("expected ':' delimiter"),
    "uXXXX": msg("invalid \\uXXXX escape"),
    "escape": msg("invalid \\escape"),
}
_MARKDOWN_FENCE = re.compile(r"(\s*)```(?:json)?", re.IGNORECASE)
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class OtherFile(Malformed):
    """A well-known kind of file that is not JSON."""

    def __init__(self, kind: str) -> None:
        super().__init__(msg("This is {kind}, not a JSON file.", kind=kind))
        self.kind = kind


class _Repeating(dict[str, Any]):
    """An object that gives one key two different values."""

    key: str


def check_length(content: bytes | str, most_bytes: int) -> None:
    if len(content) > most_bytes:
        raise TooLarge(
            plural(
                "The file is too large: it can hold up to {count:,} byte.",
                "The file is too large: it can hold up to {count:,} bytes.",
                most_bytes,
            )
        )


def json_object(content: bytes | str, most_bytes: int) -> dict[str, Any]:
    check_length(content, most_bytes)
    text = content if isinstance(content, str) else text_of(content)
    text = text.lstrip("\ufeff").rstrip("\x00\x1a \t\r\n")
    if fence := _MARKDOWN_FENCE.match(text):  # As copied from a chat or a forum.
        text = fence[1] + text[fence.end() :].removesuffix("```")
    value = _parsed(text)
    if not isinstance(value, dict):
        raise Malformed(msg("The file should hold one JSON object, in curly brackets."))
    check_values(value)
    return value


def fits(text: str, most_bytes: int) -> bool:
    """Whether JSON is small enough to be read again."""
    return len(text.encode()) <= most_bytes and not _has_too_many_values(text)


def _has_too_many_values(text: str) -> bool:
    return sum(map(text.count, ",[{")) > MOST_VALUES


def other_kind(content: bytes) -> str | None:
    """What the file is, if it is plainly no text."""
    return next((kind for start, kind in _OTHER_FILES.items() if content.startswith(start)), None)


def text_of(content: bytes) -> str:
    if kind := other_kind(content):
        raise OtherFile(kind)
    encoding = json.detect_encoding(content)
    if encoding == "utf-8-sig":
        content, encoding = content.removeprefix(codecs.BOM_UTF8), "utf-8"
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        # An older code page cannot be told from its neighbours, and a guess would garble names.
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Malformed(
            msg(
                "Line {line} is not valid {encoding} text. "
                "Save the file again with the encoding UTF-8.",
                line=line,
                encoding=encoding.upper(),
            )
        ) from None


def _parsed(text: str) -> Any:
    if not text.strip():
        raise Malformed(msg("The file is empty."))
    if _has_too_many_values(text):
        raise TooLarge(
            plural(
                "The file is too large: it can hold up to {count:,} value.",
                "The file is too large: it can hold up to {count:,} values.",
                MOST_VALUES,
            )
        )
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        return json.loads(text, object_pairs_hook=_object)
    except RecursionError:
        raise Malformed(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise Malformed(
            msg(
                "The file is not valid JSON at line {line}, column {column}: {cause}.",
                line=error.lineno,
                column=error.colno,
                cause=_cause(error),
            )
        ) from None
    except ValueError:
        raise Malformed(msg("The file holds a number with thousands of digits.")) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) < len(pairs):
        for key, value in pairs:
            if value is not values[key] and value != values[key]:
                repeating = _Repeating(values)
                repeating.key = key
                return repeating
    return values


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not rest or error.msg.startswith("Unterminated"):  # not translated
        return msg("it ends too soon, so a part may have been cut off")
    if error.msg.startswith("Invalid control"):  # not translated
        return msg(
            "a text runs on without its closing quote (write a line break as \\n, a tab as \\t)"
        )
    is_comma = "trailing comma" in error.msg  # not translated
    if is_comma or (before.endswith(",") and rest[0] in "]}"):
        return msg("there is a comma after the last item")
    if rest.startswith(("//", "/*", "#")):
        return msg("JSON cannot hold comments")
    if rest[0] in "'‘’“”„":
        return msg('texts need straight double quotes (")')
    if not before and rest[0] == "<":
        return msg("it looks like a web page")
    if error.msg == "Extra data":  # not translated
        return msg("more follows the closing bracket")
    cause = next((it for word, it in _MISTAKES.items() if word in error.msg), error.msg)
    found = quoted(rest.splitlines()[0][:20])
    return msg("{cause}, but found {found}", cause=cause, found=found)


def check_values(holder: dict[str, Any] | list[Any], place: Place = ()) -> None:
    """Refuses what JSON's grammar allows but nothing can store or mean."""
    if len(place) >= DEEPEST:
        raise Malformed(TOO_DEEP)
    if isinstance(holder, _Repeating):
        raise Malformed(
            msg("{place} is given twice, with different values.", place=named((*place, holder.key)))
        )
    has_keys = isinstance(holder, dict)
    for step, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        is_holder = isinstance(value, _HOLDERS)
        if fault := (has_keys and _fault(step)) or (not is_holder and _fault(value)):
            raise Malformed(filled(fault, {"place": named((*place, step))}))
        if is_holder and (value or len(place) + 1 >= DEEPEST):
            check_values(value, (*place, step))


def _fault(value: Any) -> str | None:
    if isinstance(value, str):
        if not value.isascii() and _HALF_A_CHARACTER.search(value):
            return msg("{place} holds half of a character, such as a cut emoji.")
    elif isinstance(value, int):
        if abs(value) >= _FAR_TOO_LARGE:
            return msg("{place} is far too large a number.")
    elif isinstance(value, float) and not math.isfinite(value):
        return msg("{place} should be an ordinary number.")
    return None
