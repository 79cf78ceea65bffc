"""A game that was written against version 0.1.0 plays without an edit."""

import shutil
import tarfile
from pathlib import Path

from sessions import engine
from sessions.pages.devices import COOKIE
from tests.cast import open_table
from tests.safekeeping.tables import exported, imported
from tests.server import PROJECT, Server

EXPORTED = """
    DISPLAY AgainstTheRules Chart Command Facts Game Line Model Name NotFound NotYours Parted Party
    Play Reader Refusal Result Screen Seat Slug Store Text TooLarge Tracker View Viewer once
    refuse_if
"""


def test_the_engine_still_exports_every_name():
    assert set(EXPORTED.split()) <= set(engine.__all__)


def test_the_released_mouse_hunt_plays(tmp_path):
    project = tmp_path / "project"
    shutil.copytree(PROJECT, project, ignore=shutil.ignore_patterns(".*", "tests", "docs"))
    with tarfile.open(Path(__file__).with_name("mouse-hunt-0.1.0.tar.gz")) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # From Python 3.11.4.
        archive.extractall(project)
    with Server(tmp_path, cwd=project) as server:
        host = open_table("mouse-hunt", {"players": ["Ana", "Ben"]}, server=server)

        def page(path):
            return server.http.get(path, headers={"Cookie": f"{COOKIE}={host.token}"}).text

        assert "settings.players[]" in page("/new/mouse-hunt/")
        assert "has no rules for this game" in page("/rules/mouse-hunt/")
        for player in (1, 0, 0):
            host.do("catch", player=player)
        assert host.document["undo"]["label"] == "Ana +1"
        host.do("undo")
        assert "Ana: 1" in page(f"/t/{host.code}/")
        assert "Ben: 1" in page(f"/t/{host.code}/display/")
        host.do("redo")
        host.do("catch", player=0)
        assert host.refused("catch", player=1).message == "Ana has already won."
        assert host.document["outcome"] == {"headline": "Ana wins", "detail": "", "players": []}
        assert "Ana wins" in page(f"/t/{host.code}/")
        host.do("rematch")
        assert "Ana wins" in page(f"/t/{host.code}/log/plays/")
        assert "Mice caught" in page(f"/t/{host.code}/log/plays/1/")
        assert host.log[1] == "Ana caught a mouse"
        assert imported(exported(host), server).log == host.log
