import re

from tests.server import PROJECT

FRAMEWORK = ("sessions", "companion", "playbooks", "templates", "static")
OWN = ("sessions/trackers/score_pad/", "templates/score-pad/", "static/score-pad/")
# A language's one catalogue holds every game's words.
NOT_SOURCE = {"__pycache__", "locale"}


def test_only_the_pads_own_folders_name_it():
    naming = [
        path.relative_to(PROJECT).as_posix()
        for folder in FRAMEWORK
        for path in (PROJECT / folder).rglob("*")
        if path.is_file()
        and NOT_SOURCE.isdisjoint(path.relative_to(PROJECT).parts)
        and re.search(rb"(?i)score[-_]?pad", path.read_bytes())
    ]
    assert "sessions/trackers/score_pad/__init__.py" in naming
    assert [path for path in naming if not path.startswith(OWN)] == []
