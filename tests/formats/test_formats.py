"""Every release opens what every release before it saved. Never edit a released sample."""

import gzip
import json
from pathlib import Path
from random import Random

import pytest

from sessions.games import all_games
from sessions.pages.devices import COOKIE
from tests.cast import Player, call, open_table
from tests.games.examples import play_at_random
from tests.groups.club import Club
from tests.safekeeping.tables import everyone_back, exported, imported, whole_log
from tests.server import Server

SAMPLES = Path(__file__).parent
DATABASES = sorted(SAMPLES.glob("*/database.sqlite3.gz"))
EXPORTS = sorted(SAMPLES.glob("*/*.json"))
OTHER_FILES = sorted(SAMPLES.glob("*/files"))


def test_there_are_samples_and_their_games_are_still_here():
    sampled = {json.loads(path.read_bytes())["game"] for path in EXPORTS}
    assert DATABASES and sampled and sampled <= set(all_games())


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_saved_export_opens_and_play_goes_on(db, path):
    file, host = json.loads(path.read_bytes()), imported(path.read_bytes())
    again = exported(host)
    assert (again["party"], again["log"]) == (file["party"], file["log"])
    assert list(play_at_random(file["game"], everyone_back(host), Random(1), 40))


@pytest.mark.parametrize("folder", OTHER_FILES, ids=lambda folder: folder.parent.name)
def test_a_saved_group_cat_and_playbook_open(db, folder):
    group, cat, playbook = (
        json.loads((folder / f"{name}.json").read_bytes()) for name in ("group", "cat", "playbook")
    )
    opened = call(None, "POST", "/api/v1/group-imports", group).json()
    again = Club(opened["group"], opened["token"]).read("/export")
    assert len(group["plays"]) == 2
    assert (again["people"], again["plays"]) == (group["people"], group["plays"])

    mc = open_table("gray-city")
    mc.do("add_playbook", playbook=playbook)
    assert json.loads(mc.page(f"playbooks/{playbook['slug']}.json")) == playbook
    made = mc.do("import_cat", file=cat)["cat"]
    assert json.loads(mc.page(f"cats/{made}/export")) == cat | {"id": made}


@pytest.mark.sqlite
@pytest.mark.parametrize("path", DATABASES, ids=lambda path: path.parent.name)
def test_a_saved_database_opens_with_its_seats_and_logs_and_play_goes_on(tmp_path, path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "companion.sqlite3").write_bytes(gzip.decompress(path.read_bytes()))
    recorded = 0
    with Server(tmp_path) as server:
        for table in map(json.loads, path.with_name("tables.jsonl").read_text().splitlines()):
            seats = enumerate(table["tokens"], 1)
            players = [Player(table["code"], seat, token, server) for seat, token in seats]
            assert players[0].document["version"] == table["version"]
            assert len(whole_log(players[0])) == table["log_lines"]
            plays = players[0].call("GET", "/plays").json()["plays"]
            assert all(play["headline"] and play["day"] for play in plays)
            recorded += len(plays)
            for player in players:
                cookie = {"Cookie": f"{COOKIE}={player.token}"}
                assert 'id="screen"' in server.http.get(f"/t/{player.code}/", headers=cookie).text
                assert player.send("undo").status_code in (200, 409, 422)
            assert list(play_at_random(table["game"], players, Random(1), 40))
    assert recorded
