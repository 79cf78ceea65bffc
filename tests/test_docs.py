"""The manual stays true: its links lead somewhere and its example runs."""

import re
import subprocess
import sys

import pytest

from tests.server import PROJECT, clean_environment

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r'(?:\]\(|src=")(?!http|#)([^)"#]+)', page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text()
    assert [page for page in PAGES[1:] if str(page.relative_to(PROJECT)) not in readme] == []


def test_the_api_example_prints_what_it_says(server):
    (example,) = re.findall(r"```python\n(.*?)```", (PROJECT / "docs/api.md").read_text(), re.S)
    script = example.replace("http://127.0.0.1:8000", server.url)
    environment = clean_environment(no_proxy="127.0.0.1")
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed == example.rpartition("# ")[2]
