"""A seat's drafts of playbooks. Writing one makes no log entry, and wakes no phone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from playbooks.models.drafts import PlaybookDraft
from playbooks.rules.cats import editions, homebrew
from playbooks.rules.cats.playbook import Playbook
from sessions import models
from sessions.engine import AgainstTheRules, Seat, msg
from sessions.engine.refusals import TooLarge
from sessions.services import snapshots
from sessions.services.snapshots import Snapshot
from sessions.services.transactions import writing

MOST_OPEN = 20
MOST_CLOSED = 20
MOST_BYTES = 200_000
MOST_VISITS = 100


@dataclass(frozen=True)
class Change:
    visit: str
    step: int
    # The version of the draft that the visit opened. Empty for a new draft.
    base: str
    # It waited on the device, and the page that made it is gone.
    is_late: bool


def of_seat(table_id: int, number: int) -> QuerySet[PlaybookDraft]:
    return PlaybookDraft.objects.filter(seat__table=table_id, seat__number=number).defer("fields")


def changed_in(visit: str, rows: Iterable[PlaybookDraft]) -> PlaybookDraft | None:
    return next((row for row in rows if visit in row.steps), None)


def fingerprint(playbook: Playbook) -> str:
    """Without the slug, which the table may change."""
    return editions.fingerprint(homebrew.with_slug(playbook, ""))


def keep(snapshot: Snapshot, seat: Seat, change: Change, **columns: str) -> bool:
    """True if the draft had been changed or closed elsewhere, which the writer should hear."""
    if len(columns["fields"]) > MOST_BYTES:
        raise TooLarge(msg("This draft is too long to keep. Shorten its longest texts."))
    with writing():
        snapshots.locked(snapshot.code)
        rows = list(of_seat(snapshot.table_id, seat.id))
        old = changed_in(change.visit, rows) or changed_in(change.base.partition(".")[0], rows)
        if old and change.step <= old.steps.get(change.visit, 0):
            return False
        row = _row_for(change, old, _seat_id(snapshot.table_id, seat.id))
        stays_closed = bool(old and old.is_closed and change.is_late)
        open_ones = [it for it in rows if not it.is_closed]
        if not stays_closed and row not in open_ones and len(open_ones) >= MOST_OPEN:
            raise AgainstTheRules(
                msg(
                    "You can keep only {most} drafts. Put one away on the editor’s first page.",
                    most=MOST_OPEN,
                )
            )
        row.visit, row.is_closed, row.changed_at = change.visit, stays_closed, timezone.now()
        row.steps = dict(sorted(row.steps.items())[-MOST_VISITS:]) | {change.visit: change.step}
        for name, value in columns.items():
            setattr(row, name, value)
        row.save()
        _drop_oldest_closed(row.seat_id)
    return stays_closed or (old is not None and old is not row)


def _row_for(change: Change, old: PlaybookDraft | None, seat_id: int) -> PlaybookDraft:
    """A change that has not seen the draft's last one gets a row of its own, so both are kept."""
    if old and (old.visit == change.visit or old.version == change.base):
        return old
    # A visit leads to one draft only.
    if old and old.steps.pop(change.visit, None):
        old.save(update_fields=["steps"])
    return PlaybookDraft(seat_id=seat_id)


def put_away(snapshot: Snapshot, seat: Seat, visit: str) -> None:
    with writing():
        snapshots.locked(snapshot.code)
        if row := changed_in(visit, of_seat(snapshot.table_id, seat.id)):
            _close(row)


def close_saved(table_id: int, playbooks: Iterable[Playbook]) -> None:
    """Done as the table gains them, since a tap on Save may arrive long after its page is gone."""
    rows = PlaybookDraft.objects.filter(seat__table=table_id, is_closed=False)
    for row in rows.filter(fingerprint__in=[fingerprint(it) for it in playbooks]):
        _close(row)


def _close(row: PlaybookDraft) -> None:
    row.is_closed, row.changed_at = True, timezone.now()
    row.save(update_fields=["is_closed", "changed_at"])
    _drop_oldest_closed(row.seat_id)


def _drop_oldest_closed(seat_id: int) -> None:
    closed = PlaybookDraft.objects.filter(seat=seat_id, is_closed=True)
    closed.filter(pk__in=list(closed.values_list("pk", flat=True)[MOST_CLOSED:])).delete()


def follow_merge(table_id: int, number: int, into: int, **_: Any) -> None:
    of_seat(table_id, number).update(seat=_seat_id(table_id, into))


def follow_import(old: Snapshot, new: Snapshot, number: int, **_: Any) -> bool:
    """True if other seats have drafts. Those stay, since anybody can take their new seats."""
    of_seat(old.table_id, number).update(seat=_seat_id(new.table_id, new.position.party.host))
    return PlaybookDraft.objects.filter(seat__table=old.table_id).exists()


def _seat_id(table_id: int, number: int) -> int:
    return models.Seat.objects.get(table=table_id, number=number).pk
