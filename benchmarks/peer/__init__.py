"""boardgame.io with its flat-file store, measured by the same client."""

import itertools
import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.games import Command, castle_round
from benchmarks.servers import Server, scratch, serving
from benchmarks.tables import Table
from benchmarks.wire import Failed, Http, Socket

# Later releases of node-persist queue their writes, and a move then takes a second.
PACKAGES = ("boardgame.io@0.50", "node-persist@3.1.0")
PLAYERS = 4


@contextmanager
def installed() -> Iterator[Path]:
    if not (npm := shutil.which("npm")):
        raise Failed("Measuring boardgame.io needs Node.js and npm.")
    with scratch() as folder:
        options = ["--prefix", str(folder), "--ignore-scripts", "--no-audit", "--loglevel=error"]
        subprocess.run([npm, "install", *options, *PACKAGES], check=True, stdout=subprocess.DEVNULL)
        for script in Path(__file__).parent.glob("*.js"):
            shutil.copy(script, folder)
        yield folder / "server.js"


@contextmanager
def server(script: Path, synced: bool) -> Iterator[Server]:
    with serving(["node", str(script), *(["--synced"] if synced else [])], "/games") as running:
        yield running


class PeerTable(Table):
    """Four players and two onlookers, who speak Socket.IO as boardgame.io's own client does."""

    version_pattern = re.compile(rb'"_stateID":(\d+)')

    def __init__(self, port: int, match: str, credentials: list[str]) -> None:
        super().__init__(itertools.cycle(castle_round()))
        self.port, self.match, self.credentials = port, match, credentials

    async def connect(self, device: int) -> None:
        await self.sockets[device].open(self.port, "/socket.io/?EIO=4&transport=websocket", {})
        self.sockets[device].send(b"40/castle,")

    def heard(self, socket: Socket, message: bytes) -> None:
        if message == b"2":
            socket.send(b"3")
        elif message.startswith(b"40"):
            device = self.sockets.index(socket)
            seat = (str(device), self.credentials[device]) if device < PLAYERS else (None, None)
            _emit(socket, "sync", self.match, *seat, PLAYERS)
        else:
            super().heard(socket, message)

    async def send(self, device: int, command: Command) -> None:
        move = {
            "type": command["type"],
            "args": [command.get("action")],
            "playerID": str(device),
            "credentials": self.credentials[device],
        }
        action = {"type": "MAKE_MOVE", "payload": move}
        _emit(self.sockets[device], "update", action, self.version - 1, self.match, str(device))


def _emit(socket: Socket, *event: object) -> None:
    socket.send(b"42/castle," + json.dumps(event).encode())


async def seat_table(port: int) -> Table:
    http = Http(port)
    match = (await http.post("/games/castle/create", {"numPlayers": PLAYERS}))["matchID"]
    seats = [
        await http.post(f"/games/castle/{match}/join", {"playerName": f"Seat {number + 1}"})
        for number in range(PLAYERS)
    ]
    http.close()
    table = PeerTable(port, match, [seat["playerCredentials"] for seat in seats])
    await table.sit_down(0)
    return table
