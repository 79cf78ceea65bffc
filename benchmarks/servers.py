"""A server in a process of its own, and what it uses."""

import http.client
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.wire import HOST, Failed

PROJECT = Path(__file__).resolve().parent.parent
FROM_SOURCE = (sys.executable, "-m", "companion")
START_SECONDS = 120


@dataclass
class Server:
    port: int
    data: Path
    process: psutil.Process
    seconds_to_first_page: float

    @property
    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6

    @property
    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system


def without_settings() -> dict[str, str]:
    ours = ("COMPANION_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


@contextmanager
def scratch() -> Iterator[Path]:
    """In the checkout: the system's temporary folder may be in memory, where syncs are free."""
    with tempfile.TemporaryDirectory(dir=PROJECT, prefix=".benchmark-") as folder:
        yield Path(folder)


@contextmanager
def companion(
    command: Sequence[str] = FROM_SOURCE, data: Path | None = None, folder: Path = PROJECT
) -> Iterator[Server]:
    with serving([*command, "serve", "--host", HOST], "/", data, folder) as server:
        yield server


@contextmanager
def serving(
    command: Sequence[str], page: str, data: Path | None = None, folder: Path = PROJECT
) -> Iterator[Server]:
    """`command` takes `--port` and `--data`. It never gets the host's own database or settings."""
    port = free_port()
    with scratch() as new_data:
        data, began = data or new_data, time.perf_counter()
        process = subprocess.Popen(
            [*command, "--port", str(port), "--data", str(data)],
            cwd=folder,
            env=without_settings() | {"NODE_ENV": "production"},
            stdout=subprocess.DEVNULL,
        )
        try:
            while not _answers(port, page):
                if process.poll() is not None or time.perf_counter() - began > START_SECONDS:
                    raise Failed(f"{' '.join(command)} did not start.")
                time.sleep(0.01)
            yield Server(port, data, psutil.Process(process.pid), time.perf_counter() - began)
        finally:
            process.kill()
            process.wait()


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def _answers(port: int, page: str) -> bool:
    connection = http.client.HTTPConnection(HOST, port, timeout=START_SECONDS)
    try:
        connection.request("GET", page)
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()
