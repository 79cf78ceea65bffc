"""Six devices at a table, and the time from a tap until the last of them has its outcome."""

import asyncio
import json
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator

from benchmarks.games import DEVICES, Command, Game, Tap, with_id
from benchmarks.wire import HOST, Failed, Socket


class Table(ABC):
    """Every command raises the table's version by one, and every push names its version."""

    version_pattern = re.compile(rb'"version":(\d+)')

    def __init__(self, taps: Iterator[Tap]) -> None:
        self.taps = taps
        self.sockets = [Socket(self.heard) for _ in range(DEVICES)]
        self.version = 0

    @abstractmethod
    async def connect(self, device: int) -> None: ...

    @abstractmethod
    async def send(self, device: int, command: Command) -> None: ...

    async def sit_down(self, version: int) -> None:
        self._expect(version)
        for device in range(DEVICES):
            await self.connect(device)
        await self._all_shown

    async def tap(self) -> float:
        device, command = next(self.taps)
        self._expect(self.version + 1)
        began = time.perf_counter()
        await self.send(device, command)
        return await self._all_shown - began

    def _expect(self, version: int) -> None:
        self.version = version
        self._behind = set(self.sockets)
        self._all_shown: asyncio.Future[float] = asyncio.get_running_loop().create_future()

    def heard(self, socket: Socket, message: bytes) -> None:
        found = self.version_pattern.search(message)
        if found and int(found[1]) >= self.version:
            self._behind.discard(socket)
            if not self._behind and not self._all_shown.done():
                self._all_shown.set_result(time.perf_counter())

    def leave(self) -> None:
        for socket in self.sockets:
            socket.close()


class OurTable(Table):
    def __init__(self, game: Game) -> None:
        super().__init__(game.taps)
        self.game = game

    def leave(self) -> None:
        super().leave()
        self.game.http.close()


class Pages(OurTable):
    """As a browser does it: a POST whose answer has HTML, and HTML over each page's socket."""

    stamp_pattern = re.compile(rb'"stamp":"([^"]+)"')
    stamp = ""

    def heard(self, socket: Socket, message: bytes) -> None:
        if found := self.stamp_pattern.search(message):
            self.stamp = found[1].decode()
        super().heard(socket, message)

    async def connect(self, device: int) -> None:
        game, port = self.game, self.game.http.port
        headers = {**game.cookies(device), "Origin": f"http://{HOST}:{port}"}
        await self.sockets[device].open(port, f"/t/{game.code}/play/live", headers)

    async def send(self, device: int, command: Command) -> None:
        game = self.game
        body = with_id({"seen": self.version - 1, "own_ids": "bench", **command})
        screen = {"Companion-Screen": "play", "Companion-Shown": self.stamp}
        headers = {**game.cookies(device), **screen}
        await game.http.request("POST", f"/t/{game.code}/commands", headers, body)


class ApiByHttp(OurTable):
    async def connect(self, device: int) -> None:
        game = self.game
        await self.sockets[device].open(game.http.port, f"{game.path}/live", game.bearer(device))

    async def send(self, device: int, command: Command) -> None:
        game = self.game
        body = with_id(command)
        await game.http.request("POST", f"{game.path}/commands", game.bearer(device), body)


class ApiBySocket(ApiByHttp):
    async def send(self, device: int, command: Command) -> None:
        self._reply: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self.sockets[device].send(json.dumps(with_id(command)).encode())
        if b'"error"' in (reply := await self._reply):
            raise Failed(reply.decode())

    def heard(self, socket: Socket, message: bytes) -> None:
        if not message.startswith(b'{"id"'):
            super().heard(socket, message)
        elif not self._reply.done():
            self._reply.set_result(message)
