"""Plays every game at random on a real server, and keeps the database and each kind of file."""

import gzip
import json
import os
import shutil
import tempfile
import tomllib
from pathlib import Path
from random import Random

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.cast import call, open_table  # noqa: E402
from tests.games.examples import EXAMPLES, play_at_random, seat_party  # noqa: E402
from tests.groups.club import new_club  # noqa: E402
from tests.groups.tables import finished_table  # noqa: E402
from tests.playbooks.random_cats import EXAMPLE, TRAVELLER  # noqa: E402
from tests.safekeeping.running import succeeds  # noqa: E402
from tests.safekeeping.tables import whole_log  # noqa: E402
from tests.server import PROJECT, Server  # noqa: E402

# A game with more commands gets a longer sample.
TURNS_FOR_A_COMMAND = 2


def play(slug, number, server, folder):
    players, _ = seat_party(slug, EXAMPLES[slug].SETTINGS[number], server)
    schemas = server.http.get("/api/v1/openapi.json").json()["components"]["schemas"]
    turns = TURNS_FOR_A_COMMAND * len(schemas[f"{slug}.any-command"]["oneOf"])
    list(play_at_random(slug, players, Random(number), turns))
    host = players[0]
    if (export := host.call("GET", "/export")).status_code == 200:
        (folder / f"{slug}-{number}.json").write_bytes(export.content)
    return {
        "game": slug,
        "code": host.code,
        "version": host.document["version"],
        "log_lines": len(whole_log(host)),
        "tokens": [player.token for player in players],
    }


def save_other_files(server, folder):
    folder.mkdir()
    club = new_club("Tuesdays", server)
    finished_table(club)
    players = [{"name": "Ana", "score": 7.5}, {"name": "Cy", "score": 3}]
    entered = club.call("POST", "/plays", {"title": "Skull", "players": players})
    assert entered.status_code == 201, entered.text
    (folder / "group.json").write_bytes(club.call("GET", "/export").content)

    mc = open_table("gray-city", server=server)
    mc.do("add_playbook", playbook=EXAMPLE)
    cat = mc.do("import_cat", file=TRAVELLER)["cat"]
    paths = {"cat": f"cats/{cat}/export", "playbook": f"playbooks/{EXAMPLE['slug']}.json"}
    for name, path in paths.items():
        file = call(server, "GET", f"/t/{mc.code}/{path}", token=mc.token).raise_for_status()
        (folder / f"{name}.json").write_bytes(file.content)


def main():
    release = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
    with tempfile.TemporaryDirectory() as scratch, Server(scratch) as server:
        (draft := Path(scratch) / "samples").mkdir()
        tables = [
            play(slug, number, server, draft)
            for slug, examples in EXAMPLES.items()
            for number in range(len(examples.SETTINGS))
        ]
        save_other_files(server, draft / "files")
        (draft / "tables.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in tables))
        succeeds("backup", backup := Path(scratch) / "backup", "--data", server.data)
        (draft / "database.sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes(), mtime=0))
        described = gzip.compress(server.http.get("/api/v1/openapi.json").content, mtime=0)
        (PROJECT / f"tests/released/openapi-{release}.json.gz").write_bytes(described)
        folder = Path(__file__).parent / release
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(draft, folder)
    print(f"Saved {len(tables)} tables in {folder}")


if __name__ == "__main__":
    main()
