"""Taking back a seat's last action, unless a later one rests on it."""

from collections.abc import Collection

from sessions.engine import changes
from sessions.engine.changes import Change
from sessions.engine.party import Seat
from sessions.engine.position import Entry, Position, Status
from sessions.engine.refusals import AgainstTheRules, Overtaken
from sessions.engine.steps import Context, Step, advance
from sessions.engine.table_commands import Undo
from sessions.engine.wording import label_of, sentence_of

UNDO = Undo.type_name()


def last_action(position: Position, seat: Seat) -> Entry | None:
    for entry in reversed(position.recent):
        if entry.seat == seat.id and entry.status is Status.STANDING:
            return entry
    return None


def entry_to_undo(position: Position, seat: Seat, meant: int | None = None) -> Entry:
    entry = last_action(position, seat)
    if meant is not None and (entry is None or entry.version != meant):
        raise Overtaken("That is no longer your last action, so nothing was undone.")
    if entry is None:
        raise AgainstTheRules("You have nothing to undo.")
    if entry.final:
        raise AgainstTheRules(entry.final)
    for later in reversed(position.recent):
        if later.version == entry.version:
            break
        if _in_the_way(later, entry):
            who = later.facts.get("who", "Someone")
            what = sentence_of(position, later, seat.viewer)
            raise Overtaken(
                f"{who} has acted on this since{f' ({what})' if what else ''}, "
                "so it cannot be undone."
            )
    return entry


def _in_the_way(later: Entry, entry: Entry) -> bool:
    if later.status is Status.UNDONE or later.type == UNDO:
        return False
    return changes.overlap(later.changed + later.depends, entry.changed) or changes.overlap(
        later.changed, entry.depends
    )


def take_back(
    position: Position, seat: Seat, undone: Entry, its_changes: list[Change], context: Context
) -> Step:
    document = changes.reverted(position.document, its_changes)
    made = list(changes.between(position.document, document))
    entry = Entry(
        version=position.version + 1,
        seat=seat.id,
        type=UNDO,
        facts={"who": seat.name, "type": undone.type, "facts": undone.facts},
        at=context.now,
        changed=changes.keys_of(made),
        depends=[],
        final="",
        status=Status.ASIDE,
    )
    settled = {undone.version: Status.UNDONE}
    result = {"undone": undone.version}
    return Step(advance(position, document, entry, settled), entry, made, result, settled)


def offer(
    position: Position, seat: Seat, only: Collection[str] | None = None
) -> dict[str, object] | None:
    """What the Undo button names. Whether it is still possible is settled on the tap."""
    entry = last_action(position, seat)
    if entry is None:
        return None
    label = label_of(position, entry.type, entry.facts, seat.viewer) or "your last action"
    final = entry.final
    if not final and only is not None and entry.type not in only:
        final = f"“{label}” was on another screen. Undo it there."
    return {"entry": entry.version, "label": label, "final": final}
