"""A file becomes a new table, whole or not at all."""

import threading

from django.utils import timezone

from sessions import files
from sessions.engine.party import Seat
from sessions.files.table_file import TABLE_FILE, TableFile, checked
from sessions.games import game_named
from sessions.models import Group
from sessions.services import groups, placing
from sessions.services.saving import save_imported
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest

# A large file takes many times its size in memory.
one_at_a_time = threading.RLock()


def import_file(
    content: bytes | TableFile,
    token: str,
    label: str = "",
    *,
    group: Group | None = None,
) -> tuple[Snapshot, Seat]:
    """The token takes the host's seat. The other players' seats are left free to be claimed.

    With no group, the table starts one. Plays that the group has already are not added again.
    """
    with one_at_a_time:
        file = content if isinstance(content, TableFile) else files.read(content, TABLE_FILE)
        game_named(file.game).before_import()
        table = checked(file)

        def join_group(snapshot: Snapshot) -> None:
            played_at = table.entries[-1].at if table.entries else timezone.now()
            records, own = dict(enumerate(file.plays)), group or groups.create([digest(token)])
            placing.put_in(own, snapshot, played_at=played_at, records=records)

        party = table.position.party
        snapshot = save_imported(
            table.position, table.entries, token, label, table.pictures, then=join_group
        )
        return snapshot, party.seats[party.host]
