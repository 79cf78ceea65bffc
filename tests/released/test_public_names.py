"""The manual's list of public names is true and, for the engine, whole."""

import importlib
import re

from django.template import engines

from sessions import engine
from tests.server import PROJECT

MANUAL = (PROJECT / "docs/public-names.md").read_text()


def rows(section):
    """Each row of a section's table, as its first cell and the names in its second."""
    text = MANUAL.split(f"## {section}\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (.*) \| (`.*) \|$", text, re.M)
    assert cells
    return [(first, re.findall(r"`(.*?)`", second)) for first, second in cells]


def test_every_python_name_imports_and_the_engine_exports_no_other():
    listed = {(first.split("`")[1], name) for first, names in rows("Python") for name in names}
    assert [it for it in listed if not hasattr(importlib.import_module(it[0]), it[1])] == []
    assert {name for module, name in listed if module == "sessions.engine"} == set(engine.__all__)


def test_every_tag_filter_and_shared_template_exists():
    (_, tags), (_, filters), (_, rules), (_, shared) = rows("Templates")
    django = engines["django"].engine
    assert set(tags) <= {tag for library in django.template_builtins for tag in library.tags}
    assert set(filters) <= set(django.template_libraries["direction"].filters)
    assert set(rules) <= set(django.template_libraries["rules"].tags)
    assert [name for name in shared if not (PROJECT / "templates/shared" / name).exists()] == []


def test_every_script_exports_its_names():
    for module, names in rows("JavaScript"):
        source = (PROJECT / "static" / module.strip("`")).read_text()
        assert set(names) <= set(re.findall(r"^export (?:function|const) (\w+)", source, re.M))
