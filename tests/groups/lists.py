"""Lists of plays for tests."""

import json
from pathlib import Path
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile

from sessions.files.plays import reading
from sessions.files.plays.found import Reading
from tests.cast import committed

SAMPLES = Path(__file__).parent / "samples"
ROWS, COLUMNS, BG_STATS = (
    (SAMPLES / name).read_text("utf-8") for name in ("rows.csv", "columns.csv", "bg-stats.json")
)
# What each of the samples says.
RESULTS = [
    ("2026-03-04", "Skull", [("Ana", 2, 1, True), ("Ben", 1, 2, False)]),
    ("2026-03-04", "Hearts", [("Ana", -7.5, 1, True), ("Zoë", 26, 2, False)]),
    ("2026-03-25", "The Isle of Cats", [("Ben", 1250, 2, False), ("Zoë", 1312.25, 1, True)]),
]


def as_bytes(file):
    text = json.dumps(file) if isinstance(file, dict) else file
    return text.encode() if isinstance(text, str) else text


def read(file, **choices):
    return reading.plays_in(reading.opened(as_bytes(file)), Reading(**choices))


def standings(play):
    return [(it.name, it.score, it.rank, it.winner) for it in play.players]


def results(plays):
    return [(str(play.day), play.title, standings(play)) for play in plays]


def send(club, file, path="", **choices):
    return club.call("POST", f"/play-imports{path}?{urlencode(choices, True)}", as_bytes(file))


def imported(club, file, path="", **choices):
    response = send(club, file, path, **choices)
    assert response.status_code == 200, response.json()
    return response.json()


def previewed(club, file, **choices):
    return imported(club, file, "/preview", **choices)


def uploaded(club, file, path=None, **fields):
    form = {"file": SimpleUploadedFile("file", as_bytes(file)), **fields}
    with committed():
        return club.browser().post(path or f"/g/{club.key}/files/", form)
