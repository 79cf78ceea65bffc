import json
import subprocess
import sys
from pathlib import Path

import pytest

from sessions.games import all_games
from tests.server import PROJECT, clean_environment

pytestmark = pytest.mark.sweep

# A second Python from the same files, since the worker keeps its own to itself.
REPLAY = """async ([source, plans]) => {
    const { startPython } = await import(new URL("python.js", location));
    const { PATH } = await import(new URL("database.js", location));
    const { APP } = await import(new URL("site.js", location));
    const pyodide = await startPython();
    pyodide.FS.writeFile(PATH, "");
    pyodide.pyimport("companion.pocket.phone.entry").start(APP, true);
    pyodide.runPython(source);
    return pyodide.runPython("lambda text: play_all(json.loads(text))")(plans);
}"""


def test_the_same_seeded_commands_give_the_same_views_as_on_a_server(pocket):
    recording = subprocess.check_output(
        [sys.executable, "-m", "tests.browser.pocket.record"],
        cwd=PROJECT,
        env=clean_environment(DJANGO_SETTINGS_MODULE="tests.settings"),
    )
    plans, on_a_server = zip(*json.loads(recording), strict=True)
    assert {slug for slug, _, _ in plans} == set(all_games())
    source = Path(__file__).with_name("replay.py").read_text()
    in_the_pocket = json.loads(pocket.tab.workers[0].evaluate(REPLAY, [source, json.dumps(plans)]))
    for (slug, settings, _), theirs, ours in zip(plans, on_a_server, in_the_pocket, strict=True):
        assert len({views for _, _, views in theirs}) > 5, (slug, settings)
        assert ours == theirs, (slug, settings)
