"""Reads the source, for the sentences that random play may never reach."""

import ast

import pytest

from sessions.engine import Refusal
from sessions.engine.messages import placeholders
from tests.server import PROJECT

TRACKERS = [path for path in (PROJECT / "sessions/trackers").iterdir() if path.name.isidentifier()]
FOLDERS = [
    *(PROJECT / "sessions" / name for name in ("engine", "services", "files", "commands.py")),
    *(path for path in TRACKERS if (path / "__init__.py").exists()),
    PROJECT / "playbooks/rules",
]
every_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


def names_of(kind):
    return {kind.__name__}.union(*map(names_of, kind.__subclasses__()))


SPEAKERS = names_of(Refusal) | {"ValueError", "refuse_if", "make_final", "Result"}


def nodes_in(folder):
    for path in folder.rglob("*.py") if folder.is_dir() else [folder]:
        for node in ast.walk(ast.parse(path.read_text())):
            yield f"{path.relative_to(PROJECT)}:{getattr(node, 'lineno', 0)}", node


def called(node):
    return getattr(node.func, "id", None) or getattr(node.func, "attr", None)


def is_bare_text(node):
    if isinstance(node, ast.IfExp):
        return is_bare_text(node.body) or is_bare_text(node.orelse)
    if isinstance(node, ast.BinOp):
        return is_bare_text(node.left) or is_bare_text(node.right)
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value
    return bool(is_text) or isinstance(node, ast.JoinedStr)


def spoken(node):
    if isinstance(node, ast.Call) and called(node) in SPEAKERS and node.args:
        return node.args[0]
    if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") in ("says", "label"):
        return node.value
    return None


@every_folder
def test_refusals_and_log_lines_are_messages(folder):
    assert [place for place, node in nodes_in(folder) if is_bare_text(spoken(node))] == []


@every_folder
def test_gettext_can_find_each_message_and_its_parameters_match(folder):
    faulty = []
    for place, node in nodes_in(folder):
        if not isinstance(node, ast.Call) or called(node) not in ("msg", "msg_in", "plural"):
            continue
        texts = node.args[: 1 if called(node) == "msg" else 2]
        given = {keyword.arg for keyword in node.keywords}
        if not all(isinstance(text, ast.Constant) for text in texts):
            faulty.append(place)
        # Without parameters, a `msg` is a template for `filled`.
        elif given and None not in given:
            wanted = {name for text in texts for name in placeholders(text.value)}
            if wanted - {"count"} != given - {"count"}:
                faulty.append(place)
    assert faulty == []
