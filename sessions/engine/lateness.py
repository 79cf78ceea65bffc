"""Telling a command that was meant for an earlier screen from one that is simply not allowed.

`order.seen` is the version that the sender's screen showed. The entries after it are "missed".
"""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import ValidationError

from sessions.engine import changes, steps
from sessions.engine.changes import Change
from sessions.engine.log_lines import sentence_of
from sessions.engine.messages import msg, sentences
from sessions.engine.parsing import Order
from sessions.engine.party import Seat
from sessions.engine.position import Entry, Position, Status, parts_of
from sessions.engine.refusals import Overtaken, Refusal
from sessions.engine.rematch import Rematch
from sessions.engine.table_commands import PartyCommand, Redo, Undo
from sessions.engine.tracker import Tracker

REMATCH = Rematch.type_name()
# Far more than an evening's entries, autosaves and brush strokes included.
MOST_MISSED = 2000


def missed_versions(position: Position, order: Order) -> range:
    """Empty if the sender missed none, or too many to look through."""
    if order.seen is None or position.version - order.seen > MOST_MISSED:
        return range(0)
    return range(order.seen + 1, position.version + 1)


def could_be_late(position: Position, order: Order) -> bool:
    """If so, call `check_in_time`."""
    if order.seen is None or order.seen == position.version:
        return False
    if order.seen > position.version:
        return True
    if isinstance(order.command, PartyCommand | Undo | Redo):
        return False
    return isinstance(position.game, Tracker) or bool(_moment(position, order))


def check_in_time(position: Position, seat: Seat, order: Order, missed: Sequence[Entry]) -> None:
    """Refuses a command whose turn, phase or game another device has ended."""
    assert order.seen is not None
    if order.seen > position.version:
        raise Overtaken(msg("The table was put back to an earlier time, so nothing was applied."))
    if position.version - order.seen > MOST_MISSED:
        raise Overtaken(msg("The table has long since moved on, so nothing was applied."))
    missed = [entry for entry in missed if not _is_from_same_device(entry, seat, order)]
    if any(entry.type == REMATCH and entry.status is Status.STANDING for entry in missed):
        raise Overtaken(msg("Too late: a rematch has begun, so nothing was applied."))
    moment = _moment(position, order)
    for entry in missed:
        if changes.overlap(entry.changed, moment):
            if line := sentence_of(position, entry, seat.viewer):
                raise Overtaken(
                    msg(
                        "Too late: the table had moved on ({line}). Nothing was applied.", line=line
                    )
                )
            raise Overtaken(msg("Too late: the table had moved on. Nothing was applied."))


def _moment(position: Position, order: Order) -> list[str]:
    """The paths that say whose turn, or which phase, the command was meant for."""
    own = order.command.moment()
    return steps.in_game(list(position.game.moment if own is None else own))


def _is_from_same_device(entry: Entry, seat: Seat, order: Order) -> bool:
    """A device knows of its own earlier commands, whatever its screen showed."""
    if entry.seat != seat.id or not order.own_ids:
        return False
    return entry.order_id.startswith(order.own_ids)


def rival_actions(seat: Seat, missed: Sequence[Entry]) -> list[Entry]:
    return [
        entry
        for entry in missed
        if entry.seat not in (None, seat.id) and entry.status in (Status.STANDING, Status.STRUCK)
    ]


def was_allowed_before(
    position: Position,
    seat: Seat,
    order: Order,
    rival_changes: Sequence[list[Change]],
    context: steps.Context,
) -> bool:
    """Whether the rules accept the command without these changes, which come oldest first."""
    document = position.document
    try:
        for made in reversed(rival_changes):
            document = changes.reverted(document, made)
        state, party = parts_of(position.game, document)
        earlier = replace(position, state=state, party=party, document=document)
        steps.run(earlier, seat, order.command, context)
    except (Refusal, LookupError, TypeError, ValidationError):
        # Entries that were set aside keep no changes, so the earlier state may not be valid.
        return False
    return True


def beaten_by(rival: Entry, refusal: Refusal) -> Overtaken:
    too_late = msg("Too late: {who} got there first.", who=rival.facts["who"])
    return Overtaken(sentences(too_late, refusal.message))
