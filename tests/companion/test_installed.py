"""The project as others get it: as a wheel, and with a sixth game dropped in."""

import re
import shutil
import subprocess
import sys
import zipfile
from urllib.parse import urljoin

from sessions.games import all_games
from sessions.pages.devices import COOKIE
from tests.cast import open_table
from tests.games.examples import EXAMPLES
from tests.server import PROJECT, Server, clean_environment

ASSET = re.compile(r"""["'(](/static/[^"'#]+|\.\.?/[\w./-]+\.(?:js|css)|[\w-]+\.css)""")


def fetch_with_assets(server, path, headers, fetched):
    response = server.http.get(path, headers=headers)
    assert response.status_code == 200, path
    fetched.add(path)
    if not path.endswith((".png", ".min.js")):
        for asset in {urljoin(path, found) for found in ASSET.findall(response.text)}:
            if asset not in fetched:
                fetch_with_assets(server, asset, headers, fetched)


def test_the_wheel_serves_every_game_with_its_styles_and_scripts(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=PROJECT, check=True)
    installed = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(installed)
    # Run from the unpacked wheel, whose packages then come before the checkout's.
    with Server(tmp_path, cwd=installed) as server:
        fetched = set()
        for slug in all_games():
            host = open_table(slug, EXAMPLES[slug].SETTINGS[0], server=server)
            for path in ("/", f"/new/{slug}/", f"/t/{host.code}/"):
                fetch_with_assets(server, path, {"Cookie": f"{COOKIE}={host.token}"}, fetched)
    assert (installed / "sessions" / "templates" / "base.html").is_file()
    assert {"htmx-4.min.js", "outbox.js", "base.css"} <= {p.rpartition("/")[2] for p in fetched}


def test_the_example_game_passes_the_shared_suite_without_an_edit(tmp_path):
    project = tmp_path / "project"
    shutil.copytree(PROJECT, project, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    shutil.copytree(PROJECT / "docs" / "example", project, dirs_exist_ok=True)
    suite = [sys.executable, "-m", "pytest", "tests/games/test_every_game.py", "-k", "mouse-hunt"]
    done = subprocess.run(suite, cwd=project, env=clean_environment(), capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
