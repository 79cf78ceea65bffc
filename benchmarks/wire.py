"""Bare HTTP and WebSocket clients. A library's would take a good share of the server's cores."""

import asyncio
import gzip
import json
import re
import time
from collections.abc import Callable, Mapping
from typing import Any

HOST = "127.0.0.1"
# Servers close a connection that has idled for five seconds.
IDLE_SECONDS = 3
TEXT, PING, PONG = 1, 9, 10

Headers = Mapping[str, str]


class Failed(Exception):
    """The server refused, or hung up."""


def _head(method: str, port: int, path: str, headers: Headers) -> bytes:
    lines = [f"{method} {path} HTTP/1.1", f"Host: {HOST}:{port}"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode()


class Http:
    """One connection, kept alive."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used = 0.0

    async def request(self, method: str, path: str, headers: Headers, body: Any = None) -> bytes:
        if self._streams is None or time.monotonic() - self._used > IDLE_SECONDS:
            self.close()
            self._streams = await asyncio.open_connection(HOST, self.port)
        reader, writer = self._streams
        content = b"" if body is None else json.dumps(body).encode()
        own = {"Content-Type": "application/json", "Content-Length": str(len(content))}
        writer.write(_head(method, self.port, path, {**headers, **own}) + content)
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: *(\d+)", head, re.IGNORECASE)
        answer = await reader.readexactly(int(length[1]) if length else 0)
        self._used = time.monotonic()
        if b"content-encoding: gzip" in head.lower():
            answer = gzip.decompress(answer)
        if not head.startswith(b"HTTP/1.1 2"):
            raise Failed(f"{method} {path}: {head[9:12].decode()} {answer[:300]!r}")
        return answer

    async def post(self, path: str, body: Any, headers: Headers | None = None) -> Any:
        return json.loads(await self.request("POST", path, headers or {}, body))

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None


class Socket(asyncio.Protocol):
    """Hands each message to `heard`, unparsed."""

    def __init__(self, heard: Callable[["Socket", bytes], None]) -> None:
        self._heard = heard
        self._buffer = bytearray()
        self._opened = asyncio.get_running_loop().create_future()

    async def open(self, port: int, path: str, headers: Headers) -> None:
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_connection(lambda: self, HOST, port)
        upgrade = {
            "Upgrade": "websocket",
            "Connection": "Upgrade",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": "A" * 22 + "==",
        }
        self._transport.write(_head("GET", port, path, {**headers, **upgrade}))
        if not (head := await self._opened).startswith(b"HTTP/1.1 101"):
            raise Failed(f"{path}: {head[:100]!r}")

    def send(self, message: bytes, kind: int = TEXT) -> None:
        size = len(message)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        # A mask of zeros leaves the message as it is.
        self._transport.write(bytes([0x80 | kind]) + length + bytes(4) + message)

    def close(self) -> None:
        self._transport.close()

    def data_received(self, data: bytes) -> None:
        buffer = self._buffer
        buffer += data
        if not self._opened.done():
            head, found, rest = buffer.partition(b"\r\n\r\n")
            if not found:
                return
            buffer[:] = rest
            self._opened.set_result(head)
        while len(buffer) >= 2:
            start = {126: 4, 127: 10}.get(buffer[1], 2)
            end = start + (buffer[1] if start == 2 else int.from_bytes(buffer[2:start]))
            if len(buffer) < end:
                return
            kind, message = buffer[0] & 0x0F, bytes(buffer[start:end])
            del buffer[:end]
            if kind == TEXT:
                self._heard(self, message)
            elif kind == PING:
                self.send(message, PONG)
