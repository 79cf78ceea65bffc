"""A file becomes a table, whole or not at all."""

import threading
from contextlib import nullcontext

from django.utils import timezone

from sessions import files
from sessions.files import copies
from sessions.files.table_file import TABLE_FILE, TableFile, checked
from sessions.files.updating import Arrival, Records, arrive
from sessions.games import game_named
from sessions.models import Group
from sessions.services import groups, placing
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest
from sessions.services.transactions import writing

# A large file takes many times its size in memory.
one_at_a_time = threading.RLock()


def import_file(
    content: bytes | TableFile,
    token: str,
    label: str = "",
    *,
    group: Group | None = None,
    update: bool = False,
) -> Arrival:
    """The token takes the host's seat. The other players' seats are left free to be claimed.

    With no group, the table starts one. Plays that the group has already are not added again.
    With `update`, a copy of the table that the token hosts is not doubled, and its group stands.
    """
    with one_at_a_time:
        file = content if isinstance(content, TableFile) else files.read(content, TABLE_FILE)
        game_named(file.game).before_import()
        table = checked(file)

        def place(snapshot: Snapshot, of_copy: Group | None, records: Records) -> None:
            played_at = table.entries[-1].at if table.entries else timezone.now()
            own = of_copy or group or groups.create([digest(token)])
            placing.put_in(own, snapshot, played_at=played_at, records=records)

        codes = copies.copies_among(copies.hosted_with(token), table) if update else []
        # A new table is prepared outside its transaction, so that other tables wait less.
        with writing() if codes else nullcontext():
            return arrive(table, dict(enumerate(file.plays)), codes, token, label, place)
