"""From bytes, as any editor may have saved them, to plain JSON values."""

import codecs
import json
import math
import re
from typing import Any

from sessions.engine.data import DEEPEST, TOO_DEEP
from sessions.engine.refusals import Malformed, TooLarge
from sessions.reading.places import Place, named, quoted

# Bytes alone do not bound memory: a few megabytes of empty lists would fill hundreds.
MOST_VALUES = 4_000_000
MOST_DIGITS = 30

_OTHER_FILES = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text",
    b"SQLite format 3": "a database (a backup is put back with “companion restore”)",
}
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class _Repeating(dict[str, Any]):
    """An object that gives one key two different values."""

    key: str


def json_object(content: bytes | str, most_bytes: int) -> dict[str, Any]:
    if len(content) > most_bytes:
        raise TooLarge(f"The file is too large: it can hold up to {most_bytes:,} bytes.")
    text = content if isinstance(content, str) else _text(content)
    value = _parsed(text.lstrip("\ufeff").rstrip("\x00\x1a \t\r\n"))
    if not isinstance(value, dict):
        raise Malformed("The file should hold one JSON object, in curly brackets.")
    check_values(value)
    return value


def _text(content: bytes) -> str:
    for signature, kind in _OTHER_FILES.items():
        if content.startswith(signature):
            raise Malformed(f"This is {kind}, not a JSON file.")
    encoding = json.detect_encoding(content)
    if encoding == "utf-8-sig":
        content, encoding = content.removeprefix(codecs.BOM_UTF8), "utf-8"
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        # An older code page cannot be told from its neighbours, and a guess would garble names.
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Malformed(
            f"Line {line} is not valid {encoding.upper()} text. "
            "Save the file again with the encoding UTF-8."
        ) from None


def _parsed(text: str) -> Any:
    if not text.strip():
        raise Malformed("The file is empty.")
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise TooLarge(f"The file is too large: it can hold up to {MOST_VALUES:,} values.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        return json.loads(text, object_pairs_hook=_object)
    except RecursionError:
        raise Malformed(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Malformed(f"The file is not valid JSON at {where}: {_cause(error)}.") from None
    except ValueError:
        raise Malformed("The file holds a number with thousands of digits.") from None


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
    if not rest or error.msg.startswith("Unterminated"):
        return "it ends too soon, so a part may have been cut off"
    if error.msg.startswith("Invalid control"):
        return "a text runs on without its closing quote (write a line break as \\n, a tab as \\t)"
    if "trailing comma" in error.msg or (before.endswith(",") and rest[0] in "]}"):
        return "there is a comma after the last item"
    if rest.startswith(("//", "/*", "#")):
        return "JSON cannot hold comments"
    if rest[0] in "'‘’“”„":
        return 'texts need straight double quotes (")'
    if not before and rest[0] == "<":
        return "it looks like a web page"
    if error.msg == "Extra data":
        return "more follows the closing bracket"
    expected = error.msg.removesuffix(" at").replace("Expecting", "expected")
    return f"{expected[0].lower()}{expected[1:]}, but found {quoted(rest.splitlines()[0][:20])}"


def check_values(holder: dict[str, Any] | list[Any], place: Place = ()) -> None:
    """Refuses what JSON's grammar allows but nothing can store or mean."""
    if len(place) >= DEEPEST:
        raise Malformed(TOO_DEEP)
    if isinstance(holder, _Repeating):
        raise Malformed(f"{named((*place, holder.key))} is given twice, with different values.")
    for step, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if fault := _fault(step) or _fault(value):
            raise Malformed(f"{named((*place, step))} {fault}.")
        if isinstance(value, dict | list):
            check_values(value, (*place, step))


def _fault(value: Any) -> str | None:
    if isinstance(value, str):
        if not value.isascii() and _HALF_A_CHARACTER.search(value):
            return "holds half of a character, such as a cut emoji"
    elif isinstance(value, int):
        if abs(value) >= 10**MOST_DIGITS:
            return "is far too large a number"
    elif isinstance(value, float) and not math.isfinite(value):
        return "should be an ordinary number"
    return None
