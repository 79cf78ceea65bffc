"""Commands that wait for SQLite at the same time share one commit, and so one sync to disk.

With a commit for each, the benchmark's saturated API rows lose a fifth to a quarter of their rate.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import connection

from sessions.engine.refusals import Refusal
from sessions.services.languages import in_this_language
from sessions.services.transactions import writing

T = TypeVar("T")


@dataclass
class _Job:
    work: Callable[[], Any]
    result: Any = None
    error: Exception | None = None
    is_done: bool = False
    may_continue: threading.Event = field(default_factory=threading.Event)


_queue: list[_Job] = []
_queue_lock = threading.Lock()


def run(work: Callable[[], T]) -> T:
    """Does `work` in a transaction, and returns once that is on disk.

    SQLite has one writer, so the first thread in the queue runs every waiting job and commits once.
    `work` may be run again, and must refuse before it writes.
    """
    if connection.vendor != "sqlite":
        with writing():
            return work()
    job = _Job(in_this_language(work))
    with _queue_lock:
        _queue.append(job)
        is_first = _queue[0] is job
    if not is_first:
        job.may_continue.wait()
    if not job.is_done:
        _commit_queue()
    if job.error:
        raise job.error
    result: T = job.result
    return result


def _commit_queue() -> None:
    batch = _queue.copy()
    try:
        if not _commit(batch) and len(batch) > 1:
            for job in batch:  # Again, one by one, so that only the faulty job fails.
                _commit([job])
    finally:
        with _queue_lock:
            del _queue[: len(batch)]
            for job in batch:
                job.is_done = True
            for job in batch + _queue[:1]:
                job.may_continue.set()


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
