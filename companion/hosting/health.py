"""Whether the database can be trusted, for `/healthz`, the host's page and automatic backups."""

import threading
import time
from dataclasses import dataclass
from pathlib import Path

from companion.hosting import database
from sessions.engine.refusals import Refusal
from sessions.models import Table
from sessions.services.db_errors import IS_DAMAGED, damaged, live_file, refusing_storage_faults

# Reading the whole file may take up to a fiftieth of the server's time, whoever asks for it.
REST_PER_CHECK = 50


@dataclass
class _Finding:
    is_sound: bool = True
    good_until: float = 0


_last = _Finding()
_checking = threading.Lock()


def fault(*, afresh: bool = False) -> Refusal | None:
    try:
        with refusing_storage_faults():
            Table.objects.exists()
    except Refusal as refusal:
        return refusal
    # An open connection answers from its cache, whatever has become of the file.
    if (file := live_file()) and not _is_sound(file, afresh):
        return damaged(IS_DAMAGED)
    return None


def _is_sound(file: Path, afresh: bool) -> bool:
    if (afresh or time.monotonic() >= _last.good_until) and _checking.acquire(blocking=afresh):
        try:
            started = time.monotonic()
            _last.is_sound = database.is_sound(file, "PRAGMA quick_check(1)")
            _last.good_until = started + REST_PER_CHECK * (time.monotonic() - started)
        finally:
            _checking.release()
    return _last.is_sound
