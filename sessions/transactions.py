"""Taking turns at the database, and sharing one sync to disk among the commands that wait."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import connection, transaction

from sessions.engine.refusals import Refusal
from sessions.storage import refusing_storage_faults

T = TypeVar("T")

# SQLite makes a waiting writer poll, and under load some never get a turn. Here they queue.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    queue: AbstractContextManager[Any] = (
        _sqlite_writer if connection.vendor == "sqlite" else nullcontext()
    )
    with queue, refusing_storage_faults(), transaction.atomic():
        yield


@dataclass
class _Job:
    work: Callable[[], Any]
    result: Any = None
    error: Exception | None = None
    is_done: bool = False
    called: threading.Event = field(default_factory=threading.Event)


_line: list[_Job] = []
_line_lock = threading.Lock()


def committed(work: Callable[[], T]) -> T:
    """Does `work` in a transaction, and returns once that is on disk.

    SQLite has one writer, so the first in line works for all who wait, and commits once.
    `work` may be run again, and must refuse before it writes.
    """
    if connection.vendor != "sqlite":
        with writing():
            return work()
    job = _Job(work)
    with _line_lock:
        _line.append(job)
        is_first = _line[0] is job
    if not is_first:
        job.called.wait()
    if not job.is_done:
        _lead()
    if job.error:
        raise job.error
    result: T = job.result
    return result


def _lead() -> None:
    batch = _line.copy()
    try:
        if not _commit(batch) and len(batch) > 1:
            for job in batch:  # One job's fault is not the others'.
                _commit([job])
    finally:
        with _line_lock:
            del _line[: len(batch)]
            for job in batch:
                job.is_done = True
            for job in batch + _line[:1]:
                job.called.set()


def _commit(batch: list[_Job]) -> bool:
    try:
        with writing():
            for job in batch:
                try:
                    job.result, job.error = job.work(), None
                except Refusal as refusal:
                    job.error = refusal
    except Exception as fault:
        for job in batch:
            job.error = fault
        return False
    return True
