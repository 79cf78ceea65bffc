"""What the host's page and its API both do."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from companion.hosting import auto_backups, backup_files, database, health, restoring
from companion.hosting.backup_files import Backup
from sessions.engine.messages import as_sentence, filled, msg
from sessions.engine.refusals import AgainstTheRules, Malformed, Overtaken
from sessions.files import exporting
from sessions.live.db_threads import all_connections_closed
from sessions.models import Table
from sessions.services import listing, snapshots
from sessions.services.db_errors import refusing_storage_faults
from sessions.services.rate_limits import client_of

# For a backup that is being made when a restore is asked for.
WAIT_SECONDS = 10


def every_table() -> list[Table]:
    with refusing_storage_faults():
        tables = list(Table.objects.for_listing().latest_first())
        listing.fill_in_finished(tables)
        return tables


def export(request: HttpRequest, code: str) -> HttpResponse:
    """The file that the table's own host would get."""
    with refusing_storage_faults():
        snapshot = snapshots.current(code)
        party = snapshot.position.party
        return exporting.download(snapshot, party.seats[party.host], client_of(request))


@contextmanager
def _errors_as_refusal(attempt: str) -> Iterator[None]:
    """`attempt` is a message with a `{cause}`."""
    try:
        yield
    except database.FAULTS as error:
        cause = database.cause_of(error)
        raise AgainstTheRules(as_sentence(filled(attempt, {"cause": cause}))) from None


def back_up() -> Backup:
    if fault := health.fault(afresh=True):
        raise fault
    with _errors_as_refusal(msg("No backup was made: {cause}")):
        target = database.unused_name(database.backups_folder(), "companion")
        return backup_files.at(database.copy(database.live_file(), target, must_be_sound=True))


def download(backup: Backup) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, backup.name)}
    return HttpResponse(backup.path.read_bytes(), "application/vnd.sqlite3", headers=headers)


def upload(chunks: Iterable[bytes]) -> Backup:
    """Adds a checked file to the backups. It restores nothing."""
    folder = database.backups_folder()
    with _errors_as_refusal(msg("The file was not kept: {cause}")):
        folder.mkdir(mode=0o700, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".") as scratch:
            sent = Path(scratch) / "sent"
            with sent.open("wb") as file:
                file.writelines(chunks)
            if not database.holds_tables(sent) or not database.is_sound(sent):
                raise Malformed(
                    msg(
                        "That is not a backup of the companion, or it is damaged. "
                        "One table’s file opens with “Import a table or a group”, "
                        "on the home page."
                    )
                )
            database.pending_steps_of_file(sent)
            return backup_files.at(database.copy(sent, database.unused_name(folder, "uploaded")))


def restore(backup: Backup) -> None:
    if not auto_backups.one_at_a_time.acquire(timeout=WAIT_SECONDS):
        raise Overtaken(msg("Another backup or restore is under way. Try again shortly."))
    try:
        # A damaged file is moved aside. A sound one is overwritten in a transaction.
        with (
            all_connections_closed() if health.fault(afresh=True) else nullcontext(),
            _errors_as_refusal(msg("Nothing was restored: {cause}")),
        ):
            restoring.restore(backup.path)
        health.fault(afresh=True)
    finally:
        auto_backups.one_at_a_time.release()
