"""One server for a data folder, and where that server listens."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from companion.config.data_folder import data_folder


@dataclass(frozen=True)
class Listening:
    host: str
    port: int
    public_url: str = ""


def _record() -> Path:
    return data_folder() / "server.json"


@contextmanager
def claimed_folder() -> Iterator[bool]:
    """False if another server has it. The system frees the lock when its process dies."""
    lock = FileLock(data_folder() / "server.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        is_ours = False
    else:
        is_ours = True
        _record().unlink(missing_ok=True)
    try:
        yield is_ours
    finally:
        lock.release()


def record(listening: Listening) -> None:
    _record().write_text(json.dumps(asdict(listening)))


def recorded() -> Listening | None:
    """Of the server that is running, or that ran last."""
    try:
        return Listening(**json.loads(_record().read_text()))
    except (OSError, ValueError, TypeError):
        return None
