"""Finds every text that is marked for translation, in code, templates, scripts and fixtures."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from django.utils.translation.template import templatize

from sessions.paths import FIXTURES, ROOT
from sessions.screens import script_words

FOLDERS = ("sessions", "playbooks", "companion", "templates", "static", "fixtures")

# A fixture's strings are text, except in these files and under these keys.
DATA_FILES = {"boats", "demo", "example-playbook", "shapes", "suggested-cats"}
DATA_KEYS = {
    *("id", "slug", "format", "picture", "portrait", "mark", "colour", "track", "rule"),
    *("effect", "needs", "does", "counts", "pays_on_fate", "when", "chosen", "names"),
}

_NOTE = re.compile(r"(?:#|//) Translators: (.*)")
_STRING = r"""u?('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_CALL = re.compile(rf"(n?p?gettext|_)\({_STRING}(?:, {_STRING})?(?:, {_STRING})?")


class Text(NamedTuple):
    context: str
    text: str
    plural: str = ""
    # For translators, from a comment on the line above.
    note: str = ""


def source_files() -> list[Path]:
    return [
        file
        for folder in FOLDERS
        for file in sorted((ROOT / folder).rglob("*.*"))
        if file.suffix in (".py", ".html", ".svg", ".js") or file.is_relative_to(FIXTURES)
    ]


def texts_in(file: Path) -> Iterator[Text]:
    source = file.read_text("utf-8")
    if file.suffix == ".py":
        return _in_python(source)
    if file.suffix == ".js":
        return _in_script(source)
    if file.suffix == ".json":
        return _in_fixture(file, source)
    return _in_template(source)


def _note_above(lines: list[str], number: int) -> str:
    found = _NOTE.search(lines[number - 2]) if number > 1 else None
    return found[1].strip() if found else ""


def _in_python(source: str) -> Iterator[Text]:
    if not re.search(r"\b(msg|msg_in|plural)\(", source):
        return
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    lines = source.splitlines()
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        texts = [str(each.value) for each in call.args[:2] if isinstance(each, ast.Constant)]
        note = _note_above(lines, call.lineno)
        if name == "msg" and texts:
            yield Text("", texts[0], note=note)
        elif name == "msg_in" and len(texts) == 2:
            yield Text(texts[0], texts[1], note=note)
        elif name == "plural" and len(texts) == 2:
            yield Text("", texts[0], texts[1], note)


def _in_script(source: str) -> Iterator[Text]:
    lines = source.splitlines()
    for call in script_words.MARKED.finditer(source):
        note = _note_above(lines, source.count("\n", 0, call.start()) + 1)
        yield Text(*next(script_words.marked_in(call[0])), note)


def _in_template(source: str) -> Iterator[Text]:
    # Django turns a template into gettext calls, line for line.
    code = templatize(source)
    lines = source.replace("#}", "").splitlines()
    for call in _CALL.finditer(code):
        function, *strings = call.groups()
        texts = [ast.literal_eval(string) for string in strings if string]
        context = texts.pop(0) if "p" in function else ""
        note = _note_above(lines, code.count("\n", 0, call.start()) + 1)
        yield Text(context, texts[0], texts[1] if function.startswith("n") else "", note)


def _in_fixture(file: Path, source: str) -> Iterator[Text]:
    if file.stem in DATA_FILES:
        return
    context = file.parent.name
    if context in (FIXTURES.name, "playbooks"):
        context = file.stem if file.stem == "search-words" else "gray-city"
    for keys, text in _strings(json.loads(source), ()):
        is_data = DATA_KEYS.intersection(keys) or keys == ("options", "name")
        if not is_data and re.search(r"[A-Za-z]", text):
            yield Text(context, text, note=".".join(keys))


def _strings(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, str):
        yield keys, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _strings(item, (*keys, key))
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item, keys)
