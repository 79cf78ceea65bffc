"""Sends a megabyte of faults, in each of many shapes, to a server that is capped at 1 GB.

With `-s`, it prints what each refusal cost.
"""

import json
import re
import resource
import sys
import time
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase, digits

import pytest
from django.conf import settings

from tests.cast import open_table
from tests.safekeeping.tables import exported
from tests.server import PROJECT

ROOM = 990_000
HERE = "the faults go here"


def items(item, room=ROOM):
    return f"[{','.join([item] * (room // (len(item) + 1)))}]"


def entries(value, room=ROOM, letters=ascii_lowercase + digits, length=4):
    keys = islice(product(letters, repeat=length), room // (len(value) + length + 4))
    return "{" + ",".join(f'"{"".join(key)}":{value}' for key in keys) + "}"


def planted(holder, place, faults):
    """The holder as JSON, with the faults at a place such as `party.seats`."""
    spot = whole = json.loads(json.dumps(holder))
    *steps, last = (int(step) if step.isdigit() else step for step in place.split("."))
    for step in steps:
        spot = spot[step]
    spot[last] = HERE
    return json.dumps(whole).replace(f'"{HERE}"', faults)


def shapes(server):
    """Gives the MC's seat, and each shape's path and body by its name."""
    mc = open_table("gray-city", server=server)
    city, ghosts = exported(mc), exported(open_table("ghosts", server=server))
    playbook = json.loads((PROJECT / "fixtures" / "example-playbook.json").read_bytes())
    cat = {"format": "gray-city-cat", "homebrew": playbook}
    add = {"id": "1", "type": "add_playbook", "playbook": playbook}
    bring = {"id": "1", "type": "import_cat", "file": cat}
    answer = {"id": "1", "type": "answer", "question": 1}
    park = {"game": "ghostland", "name": "Ana", "settings": {}}
    imports, commands = "/api/v1/imports", f"/api/v1/tables/{mc.code}/commands"
    read, tables = f"/t/{mc.code}/read", "/api/v1/tables"
    empties, nested = items("{}"), items("[" * 20 + "]" * 20)
    return mc, {
        name: (path, planted(*body))
        for name, (path, *body) in {
            "log of empty objects": (imports, ghosts, "log", empties),
            "log of numbers": (imports, ghosts, "log", items("0")),
            "log of nested lists": (imports, ghosts, "log", nested),
            "log of half lines": (imports, ghosts, "log", items('{"at":0}')),
            "seats": (imports, ghosts, "party.seats", entries("{}")),
            "past games": (imports, ghosts, "party.past_games", entries("{}")),
            "unknown keys in a table": (imports, ghosts, "party", entries("0")),
            "moves": (imports, ghosts, "state.match.moves", items('""')),
            "guesses": (imports, ghosts, "state.match.guesses", entries('""')),
            "dicts in a dict": (imports, ghosts, "state.match.tally", entries(entries("-1", 900))),
            "cats": (imports, city, "state.cats", entries("{}")),
            "strokes": (imports, city, "state.world.strokes", entries("{}")),
            "a playbook’s talents": (f"{read}/playbook", playbook, "talents", empties),
            "a cat’s tracks": (f"{read}/cat", cat, "tracks", entries("[]")),
            "a cat’s playbook": (f"{read}/playbook", cat, "homebrew.keys", empties),
            "add_playbook": (commands, add, "playbook.talents", empties),
            "import_cat": (commands, bring, "file.homebrew.keys", empties),
            "import_cat, fewer values": (commands, bring, "file.tracks", entries("{}", 440_000)),
            "arguments": (commands, answer, "picks", entries("0")),
            "nested arguments": (commands, answer, "picks", nested),
            "arguments, fewer values": (commands, answer, "picks", entries("0", length=17)),
            "unknown settings": (tables, park, "settings", entries("0", length=17)),
            "settings": (tables, park, "settings.ghosts", items('{"name":0,"kills":""}')),
        }.items()
    }


def send(seat, path, body):
    csrf = "a" * 32
    headers = {
        "Authorization": f"Bearer {seat.token}",
        "Cookie": f"{settings.CSRF_COOKIE_NAME}={csrf}",
        "X-CSRFToken": csrf,
    }
    return seat.server.http.post(path, content=body, headers=headers)


def test_a_fault_in_the_playbook_that_a_cat_carries_is_named(server):
    mc = open_table("gray-city", server=server)
    answer = send(mc, f"/t/{mc.code}/read/playbook", '{"format": "gray-city-cat", "homebrw": {}}')
    assert "Did you mean “homebrew”?" in answer.json()["error"]["message"]


def megabytes(process, name):
    return int(re.search(rf"{name}:\s*(\d+)", (process / "status").read_text())[1]) * 0.001024


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the server's memory from /proc.")
def test_a_megabyte_of_faults_is_refused_in_under_fifty(own_server):
    mc, requests = shapes(own_server)
    process, costs = Path(f"/proc/{own_server.process.pid}"), {}
    resource.prlimit(own_server.process.pid, resource.RLIMIT_AS, (10**9, 10**9))
    for name, (path, body) in requests.items():
        (process / "clear_refs").write_text("5")  # Forgets the peak so far.
        before, start = megabytes(process, "VmRSS"), time.monotonic()
        answer = send(mc, path, body)
        seconds, costs[name] = time.monotonic() - start, megabytes(process, "VmHWM") - before
        message = answer.json()["error"]["message"]
        print(f"{name:28}{costs[name]:4.0f} MB {seconds:5.2f} s  {message[:80]}")
        assert answer.status_code in (400, 413) and "bytes" not in message and len(message) < 1000
    assert {name: cost for name, cost in costs.items() if cost >= 50} == {}
