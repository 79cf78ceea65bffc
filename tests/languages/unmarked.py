"""Finds text in the source that looks like English and is not marked for translation.

A line of Python or JavaScript that is meant so ends with the comment `not translated`, and a whole
file has a comment `Not translated: WHY`. In a template, such text stands under `translate="no"`.
"""

import ast
import re

from django.template.base import Lexer, TokenType

from sessions.screens.script_words import MARKED
from tests.languages.bare_english import WORD, Shown

EXEMPT = "not translated"
EXEMPT_FILE = re.compile(r"(?m)^(#|//) Not translated: ")
# A capitalised word, or two plain words in a row.
ENGLISH = re.compile(r"^[A-Z][a-z’]+(?:[ .,:!?…]|$)|(?<![\w.#-])[a-z’]{2,} [a-z’]{2,}(?![\w-])")

_MARKED_IN_TAG = re.compile(r"""_\((?:"[^"]*"|'[^']*')\)""")
_LITERAL_IN_TAG = re.compile(r"""(\w*)=?(?:"([^"]*)"|'([^']*)')""")
# These fill an attribute, or add some.
_BLOCK_IN_A_TAG = re.compile(r"(?s)\{% block (?:back|body_data) %\}.*?\{% endblock %\}")
_CLASSES = re.compile(r"class|look|kind")
_ENGLISH_FILTER = re.compile(r"\|(pluralize|title|lower|ordinal|date:[\"'](?!c[\"']|Y-m-d))")


def in_template(source):
    html, is_marked = "", False
    for token in Lexer(_BLOCK_IN_A_TAG.sub("", source)).tokenize():
        tag = token.contents.partition(" ")[0] if token.token_type is TokenType.BLOCK else ""
        if tag in ("blocktranslate", "endblocktranslate", "comment", "endcomment"):
            is_marked = not tag.startswith("end")
        if token.token_type is TokenType.TEXT:
            html += "" if is_marked else token.contents
        elif token.token_type is not TokenType.COMMENT:
            html += " "
            if tag not in ("translate", "blocktranslate"):
                yield from _in_tag(token.contents)
    yield from (" ".join(text.split()) for text in Shown(html).texts if WORD.search(text))


def _in_tag(contents):
    if found := _ENGLISH_FILTER.search(contents):
        yield found[0]
    for name, double, single in _LITERAL_IN_TAG.findall(_MARKED_IN_TAG.sub("", contents)):
        if ENGLISH.search(double or single) and not _CLASSES.search(name):
            yield double or single


_STRING_OR_COMMENT = re.compile(r"""//.*|/\*.*?\*/|'[^'\n]*'|"((?:[^"\\\n]|\\.)*)"|`([^`]*)`""")
_KEY_NAMES = {"Enter", "Escape", "Tab", "Backspace", "Delete", "Home", "End", "Shift", "Space"}
_SELECTOR = re.compile(r"^[.#\[:]|\w\[|, [.#\[]")


def in_script(source):
    lines = source.splitlines()
    rest = MARKED.sub(lambda call: "\n" * call[0].count("\n"), source)
    for found in _STRING_OR_COMMENT.finditer(rest):
        text = re.sub(r"\$\{[^}]*\}", "0", found[1] or found[2] or "")
        is_english = ENGLISH.search(text) and text not in _KEY_NAMES and not _SELECTOR.search(text)
        if is_english and not lines[rest.count("\n", 0, found.end())].endswith(EXEMPT):
            yield text


# What these are given is marked, or is for programmers and the host's terminal.
_CALLS_LEFT_ALONE = re.compile(
    r"msg|msg_in|plural|compile|sub|split|search|match|fullmatch|findall|execute"
    r"|debug|info|warning|error|exception|print|TypeVar|\w*Constraint"
    r"|(Type|Runtime|Lookup|Key|Assertion|NotImplemented|Command)Error|ImproperlyConfigured"
)
_FOR_PROGRAMMERS = {"description", "summary", "help", "tags", "examples", "pattern", "samesite"}
_MARKUP = re.compile(r"<\w[^<>]*>?")


def in_python(source):
    lines = source.splitlines()
    for node in _strings(ast.parse(source)):
        if ENGLISH.search(_MARKUP.sub("", node.value)) and not lines[node.end_lineno - 1].endswith(
            EXEMPT
        ):
            yield node.value


def _strings(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and not _is_left_alone(node, field, child):
                yield from _strings(child)


def _is_left_alone(parent, field, child):
    if field in ("annotation", "returns", "slice") or isinstance(parent, ast.Assert):
        return True
    if isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant):
        return True
    if isinstance(child, ast.Assign) and getattr(child.targets[0], "id", "") == "__all__":
        return True
    if isinstance(child, ast.keyword):
        return child.arg in _FOR_PROGRAMMERS
    if isinstance(parent, ast.Call) and field == "args":
        name = getattr(parent.func, "id", None) or getattr(parent.func, "attr", "")
        is_text = isinstance(child, ast.Constant | ast.JoinedStr)
        return is_text and bool(_CALLS_LEFT_ALONE.fullmatch(name))
    return False
