"""Plays every game at random on a real server, and keeps the database and the exports."""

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

from tests.games.examples import EXAMPLES, play_at_random, seat_party  # noqa: E402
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


def main():
    release = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
    with tempfile.TemporaryDirectory() as scratch, Server(scratch) as server:
        (draft := Path(scratch) / "samples").mkdir()
        tables = [
            play(slug, number, server, draft)
            for slug, examples in EXAMPLES.items()
            for number in range(min(2, len(examples.SETTINGS)))
        ]
        (draft / "tables.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in tables))
        succeeds("backup", backup := Path(scratch) / "backup", "--data", server.data)
        (draft / "database.sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes(), mtime=0))
        folder = Path(__file__).parent / release
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(draft, folder)
    print(f"Saved {len(tables)} tables in {folder}")


if __name__ == "__main__":
    main()
