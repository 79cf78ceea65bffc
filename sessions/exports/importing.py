"""A file becomes a new table, whole or not at all."""

import threading
from collections.abc import Iterator
from typing import Any

from django.db import DataError, IntegrityError, connection

from sessions import files, snapshots
from sessions.engine.party import Party, Seat
from sessions.engine.position import Position, Status
from sessions.engine.refusals import AgainstTheRules
from sessions.engine.wording import worded_facts
from sessions.exports.table_file import TABLE_FILE, FileLine, checked
from sessions.models import Credential, LogEntry, Table
from sessions.seating import new_table
from sessions.snapshots import Snapshot
from sessions.tokens import digest
from sessions.transactions import writing
from sessions.writing import dump

# A large file takes many times its size in memory.
_one_at_a_time = threading.Lock()

_COLUMNS = [field for field in LogEntry._meta.fields if field.name not in ("id", "table")]


def import_table(content: bytes, token: str) -> tuple[Snapshot, Seat]:
    """The token takes the host's seat. The other players' seats are left free to be claimed."""
    with _one_at_a_time:
        sound = checked(files.read(content, TABLE_FILE))
        party = sound.position.party
        # Made ready beforehand, since every other table waits while this one is written.
        rows = list(_rows(sound.log, party))
        try:
            with writing():
                table = _save_table(sound.position)
                _save_log(table, rows)
                Credential.objects.create(table=table, seat=party.host, token_hash=digest(token))
                return snapshots.locked(table.code), party.seats[party.host]
        except (IntegrityError, DataError, OverflowError):
            raise AgainstTheRules("“state” holds a value that is out of its range.") from None


def _save_table(position: Position) -> Table:
    game = position.game
    table = new_table(game)
    table.version = position.version
    table.party = dump(position.document["party"])
    table.summary = game.summary(position.state, position.party)
    if game.store:
        game.store.save(table.pk, None, position.state)
    else:
        table.state = dump(position.document["game"])
    table.save()
    return table


def _rows(log: list[FileLine], party: Party) -> Iterator[list[Any]]:
    """Plain values, since a model for each of a long campaign's entries takes seconds."""
    defaults = {field.name: field.get_default() for field in _COLUMNS}
    stored_time = connection.ops.adapt_datetimefield_value
    for line in log:
        who = "Someone" if line.seat is None else party.seats[line.seat].name
        public = line.text if line.public is None else line.public
        columns = defaults | {
            "version": line.version,
            "seat": line.seat,
            "type": line.type,
            "facts": dump(worded_facts(who, party.host, line.text, public)),
            "at": stored_time(line.at),
            # Undo passes over both.
            "status": (Status.STRUCK if line.struck else Status.ASIDE).value,
            "order_key": f"imported-{line.version}",
        }
        yield list(columns.values())


def _save_log(table: Table, rows: list[list[Any]]) -> None:
    quote = connection.ops.quote_name
    names = ["table_id", *(str(field.column) for field in _COLUMNS)]
    statement = (
        f"INSERT INTO {quote(LogEntry._meta.db_table)} ({', '.join(map(quote, names))}) "
        f"VALUES ({', '.join(['%s'] * len(names))})"
    )
    with connection.cursor() as cursor:
        cursor.executemany(statement, [(table.pk, *row) for row in rows])
