import re

import pytest

from companion.languages.extracting import source_files
from tests.languages import unmarked
from tests.server import PROJECT

FINDERS = {
    ".html": unmarked.in_template,
    ".svg": unmarked.in_template,
    ".js": unmarked.in_script,
    ".py": unmarked.in_python,
}
# The command line, the API's description and the database's own names are in English.
IN_ENGLISH = re.compile(
    r"companion/(cli|config|languages|management|pocket/site)/|/migrations/|api/openapi"
    r"|^static/.*\.svg"
)


def unmarked_text():
    for file in source_files():
        name = file.relative_to(PROJECT).as_posix()
        source = file.read_text()
        is_exempt = IN_ENGLISH.search(name) or unmarked.EXEMPT_FILE.search(source)
        if file.suffix in FINDERS and not is_exempt:
            yield from (f"{name}: {text[:90]}" for text in FINDERS[file.suffix](source))


def test_all_text_is_marked():
    found = list(unmarked_text())
    assert not found, "\n".join(["", *found])


@pytest.mark.parametrize(
    ("suffix", "source", "expected"),
    [
        (".html", '<p title="Close">{{ n }} coins {% translate "Toss" %}</p>', ["Close", "coins"]),
        (".html", '{% include "a.html" with title="Seats" more=_("Log") %}', ["Seats"]),
        (".html", "{{ n|pluralize }}<b translate='no'>BG Stats</b>", ["|pluralize"]),
        (".js", 'tell(msg("Saved.")); tell(`No coin is ${left}`); // Not so.', ["No coin is 0"]),
        (
            ".py",
            'a = msg("It is {how}.", how="very late"); b = f"Round {n}"',
            ["very late", "Round "],
        ),
        (".py", 'a = "Round 1"  # not translated', []),
    ],
)
def test_unmarked_text_is_noticed(suffix, source, expected):
    assert list(FINDERS[suffix](source)) == expected
