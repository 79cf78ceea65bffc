"""A file becomes a new table, whole or not at all."""

import threading

from sessions import files
from sessions.engine.party import Seat
from sessions.files.table_file import TABLE_FILE, checked
from sessions.games import game_named
from sessions.services.saving import save_imported
from sessions.services.snapshots import Snapshot

# A large file takes many times its size in memory.
_one_at_a_time = threading.Lock()


def import_file(content: bytes, token: str, label: str = "") -> tuple[Snapshot, Seat]:
    """The token takes the host's seat. The other players' seats are left free to be claimed."""
    with _one_at_a_time:
        file = files.read(content, TABLE_FILE)
        game_named(file.game).before_import()
        table = checked(file)
        party = table.position.party
        snapshot = save_imported(table.position, table.entries, token, label, table.pictures)
        return snapshot, party.seats[party.host]
