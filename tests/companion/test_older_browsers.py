"""No test runs the oldest browsers, so the fallbacks that they need are looked for in the CSS."""

import re
from itertools import pairwise

import pytest

from tests.server import PROJECT

# Each is a declaration that some supported browser drops, and what must come just before it.
FALLBACKS = [
    (r"(mask|mask-image):", r"-webkit-mask"),
    (r'content: "[^"]*" /', r"content:"),
    (r"(align|justify)-\w+: safe ", r"(align|justify)-"),
]


@pytest.mark.parametrize(("newer", "fallback"), FALLBACKS)
def test_a_newer_declaration_follows_its_fallback(newer, fallback):
    bare = []
    for path in (PROJECT / "static").rglob("*.css"):
        rules = re.sub(r"/\*.*?\*/", "", path.read_text())
        declarations = [part.strip() for part in re.split("[;{}]", rules)]
        for before, declaration in pairwise(declarations):
            if re.match(newer, declaration) and not re.match(fallback, before):
                bare.append(f"{path.relative_to(PROJECT)}: {declaration}")
    assert bare == []
