"""Telling a command that was meant for an earlier screen from one that is simply not allowed."""

import json
from dataclasses import replace

from pydantic import ValidationError

from sessions import snapshots
from sessions.engine import changes, steps
from sessions.engine.parsing import Order
from sessions.engine.party import Seat
from sessions.engine.position import Entry, Status, parts_of
from sessions.engine.refusals import Overtaken, Refusal
from sessions.engine.table_commands import PartyCommand, Rematch, Undo
from sessions.engine.tracker import Tracker
from sessions.engine.wording import sentence_of
from sessions.models import LogEntry
from sessions.snapshots import Snapshot
from sessions.writing import context_for

REMATCH = Rematch.type_name()
# Far more than an evening's entries, autosaves and brush strokes included.
MOST_MISSED = 2000


def check_moment(snapshot: Snapshot, seat: Seat, order: Order) -> None:
    position = snapshot.position
    if order.seen is None or order.seen == position.version:
        return
    if order.seen > position.version:
        raise Overtaken("The table was put back to an earlier time, so nothing was applied.")
    if isinstance(order.command, PartyCommand | Undo):
        return
    own = order.command.moment()
    keys = steps.in_game(list(position.game.moment if own is None else own))
    if not keys and not isinstance(position.game, Tracker):
        return
    missed = _missed(snapshot, order.seen)
    if missed is None:
        raise Overtaken("The table has long since moved on, so nothing was applied.")
    if any(entry.type == REMATCH and entry.status is Status.STANDING for entry in missed):
        raise Overtaken("Too late: a rematch has begun, so nothing was applied.")
    for entry in missed:
        if changes.overlap(entry.changed, keys):
            what = sentence_of(position, entry, seat.viewer)
            raise Overtaken(
                f"Too late: the table had moved on{f' ({what})' if what else ''}. "
                "Nothing was applied."
            )


def who_got_there_first(snapshot: Snapshot, seat: Seat, order: Order) -> str | None:
    """The last other player to act, if the refused command was good on the screen it came from."""
    missed = _missed(snapshot, order.seen) if order.seen is not None else None
    rivals = [
        entry
        for entry in missed or []
        if entry.seat not in (None, seat.id) and entry.status in (Status.STANDING, Status.STRUCK)
    ]
    if not rivals:
        return None
    document = snapshot.position.document
    versions = [entry.version for entry in rivals]
    rows = LogEntry.objects.filter(table_id=snapshot.table_id, version__in=versions)
    try:
        for stored in rows.order_by("-version").values_list("changes", flat=True):
            document = changes.reverted(document, json.loads(stored))
        state, party = parts_of(snapshot.position.game, document)
        then = replace(snapshot.position, state=state, party=party, document=document)
        steps.run(then, seat, order.command, context_for(snapshot))
    except (Refusal, LookupError, TypeError, ValidationError):
        # Entries set aside keep no changes, so the earlier state cannot always be pieced together.
        return None
    return str(rivals[-1].facts["who"])


def _missed(snapshot: Snapshot, seen: int) -> list[Entry] | None:
    """The entries after `seen`, oldest first, or None if they are too many to look through."""
    position = snapshot.position
    if position.version - seen > MOST_MISSED:
        return None
    if position.version - seen <= len(position.recent):
        return [entry for entry in position.recent if entry.version > seen]
    rows = LogEntry.objects.filter(table_id=snapshot.table_id, version__gt=seen)
    return snapshots.entries(rows.order_by("version"))
