import json
import socket
from concurrent.futures import ThreadPoolExecutor

from websockets.sync.client import connect

from tests.scaling.watching import shown
from tests.sessions.evening import Evening


def test_a_phone_that_stops_reading_holds_up_nobody_and_then_skips_to_the_newest(server):
    evening, line = Evening(server), socket.socket()
    mc = evening.mc
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", server.port))
    address = f"ws://127.0.0.1:{server.port}/api/v1/tables/{mc.code}/live"
    headers = {"Authorization": f"Bearer {mc.token}"}
    # 12 MB in all: far more than the buffers between the two hold.
    notes = [f"{number:02}{'🐾' * 49_000}" for number in range(60)]
    with (
        connect(address, sock=line, additional_headers=headers, max_queue=1) as asleep,
        evening.ana.socket() as awake,
    ):
        for text in notes:
            version = mc.send("mc_notes", text=text).json()["version"]
            shown(awake, version)
        heard = []
        while version not in heard:
            heard.append(json.loads(asleep.recv(30))["version"])
    assert heard == sorted(heard) and len(heard) < len(notes)


def test_racing_commands_are_each_counted_once_and_answered_with_their_own_version(server):
    evening = Evening(server)
    pool, before = evening.pool(evening.kite), evening.mc.document["version"]
    with ThreadPoolExecutor(16) as threads:
        taps = [
            threads.submit(evening.ana.send, "adjust", cat=evening.kite, pool=1) for _ in range(48)
        ]
    versions = sorted(tap.result().json()["version"] for tap in taps)
    assert versions == list(range(before + 1, before + 49))
    assert evening.pool(evening.kite) == pool + 48
