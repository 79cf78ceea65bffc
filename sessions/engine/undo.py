"""Taking back a seat's last action and making it again, unless another action is in the way."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from sessions.engine import changes
from sessions.engine.changes import Change, Document
from sessions.engine.command_types import sendable
from sessions.engine.log_lines import sentence_of, undo_label_of
from sessions.engine.messages import msg, sentences
from sessions.engine.party import COMPUTER_NAME, Seat
from sessions.engine.position import Entry, Position, Status
from sessions.engine.refusals import AgainstTheRules, Overtaken
from sessions.engine.rematch import Rematch
from sessions.engine.steps import Context, Step, advance
from sessions.engine.table_commands import Redo, Undo

UNDO, REDO, REMATCH = Undo.type_name(), Redo.type_name(), Rematch.type_name()


def standing_actions(position: Position, seat: Seat) -> Iterator[Entry]:
    """This seat's actions in the present game, newest first."""
    for entry in reversed(position.recent):
        if (entry.seat == seat.id or entry.type == REMATCH) and entry.status is Status.STANDING:
            if entry.seat == seat.id:
                yield entry
            if entry.type == REMATCH:
                return


def entry_to_undo(position: Position, seat: Seat, meant: int | None = None) -> Entry:
    entry = next(standing_actions(position, seat), None)
    if meant is not None and (entry is None or entry.version != meant):
        raise Overtaken(msg("That is no longer your last action, so nothing was undone."))
    if entry is None:
        raise AgainstTheRules(msg("You have nothing to undo."))
    if entry.final:
        raise AgainstTheRules(entry.final)
    if why := _why_not_undo(position, seat, entry):
        raise Overtaken(why)
    return entry


def entry_to_redo(position: Position, seat: Seat, meant: int | None = None) -> Entry:
    entry, undone_at = _last_undone(position, seat)
    if meant is not None and (entry is None or entry.version != meant):
        raise Overtaken(msg("That is no longer what you last undid, so nothing was redone."))
    if entry is None:
        raise AgainstTheRules(msg("You have nothing to redo."))
    if why := position.game.why_settled(position.state, entry):
        raise Overtaken(why)
    if later := _first_in_the_way(position, entry, undone_at):
        label = _label(position, seat, entry)
        refusal = msg("“{label}” cannot be redone.", label=label)
        raise Overtaken(sentences(refusal, _who_acted(position, seat, later)))
    return entry


def _last_undone(position: Position, seat: Seat) -> tuple[Entry | None, int]:
    """With the version that undid it. Any new action of this seat ends the offer."""
    undone_at: dict[int, int] = {}
    for entry in reversed(position.recent):
        if entry.seat != seat.id or entry.status is Status.SILENT:
            continue
        if entry.type == UNDO and "entry" in entry.facts:
            undone_at.setdefault(entry.facts["entry"], entry.version)
        elif entry.status is not Status.ASIDE:
            break
    if undone_at:
        undone = {old.version: old for old in position.recent if old.status is Status.UNDONE}
        for version, when in undone_at.items():
            if version in undone and not undone[version].final:
                return undone[version], when
    return None, 0


def _why_not_undo(position: Position, seat: Seat, entry: Entry) -> str:
    if later := _undone_together(position, entry)[1]:
        label = _label(position, seat, entry)
        refusal = msg("“{label}” cannot be undone.", label=label)
        return sentences(refusal, _who_acted(position, seat, later))
    return position.game.why_settled(position.state, entry)


def undone_with(position: Position, entry: Entry) -> list[Entry]:
    """The entry and a computer player's answers to it, oldest first."""
    return _undone_together(position, entry)[0]


def _undone_together(position: Position, entry: Entry) -> tuple[list[Entry], Entry | None]:
    """With the first later entry that is in their way and cannot go with them."""
    together = [entry]
    for later in _maybe_in_the_way(position, entry, entry.version):
        if any(_is_in_the_way([later], each) for each in together):
            if later.final or not later.is_by_computer:
                return together, later
            together.append(later)
    return together, None


def _first_in_the_way(position: Position, entry: Entry, since: int) -> Entry | None:
    candidates = _maybe_in_the_way(position, entry, since)
    return next((later for later in candidates if _is_in_the_way([later], entry)), None)


def _maybe_in_the_way(position: Position, entry: Entry, since: int) -> list[Entry]:
    # All at once first, since every screen asks after every tap, and mostly nothing is.
    after = position.recent[bisect_right(position.recent, since, key=attrgetter("version")) :]
    return _net_changes(after) if after and _is_in_the_way(after, entry) else []


def _is_in_the_way(later: Sequence[Entry], entry: Entry) -> bool:
    changed = {key for each in later for key in each.changed}
    touched = changed.union(*(each.depends for each in later))
    return changes.overlap(touched, entry.changed) or changes.overlap(changed, entry.depends)


def _net_changes(entries: Sequence[Entry]) -> list[Entry]:
    """These entries, less each pair in which one takes the other back."""
    net: dict[int, Entry] = {}
    for entry in entries:
        action = entry.facts["entry"] if _is_undo_or_redo(entry) else entry.version
        if net.pop(action, None) is None:
            net[action] = entry
    # An undo stored by version 0.1.0 does not name its action, so neither of the two was paired.
    return [
        entry
        for entry in net.values()
        if _is_undo_or_redo(entry) or (entry.type != UNDO and entry.status is not Status.UNDONE)
    ]


def _is_undo_or_redo(entry: Entry) -> bool:
    return entry.type in (UNDO, REDO) and entry.facts.keys() >= {"entry", "type", "facts"}


def _who_acted(position: Position, seat: Seat, later: Entry) -> str:
    what = sentence_of(position, later, seat.viewer)
    if later.seat == seat.id:
        if what:
            return msg("You changed it since: {what}", what=what)
        return msg("You have typed over it since.")
    who = COMPUTER_NAME if later.is_by_computer else later.facts.get("who") or msg("Someone")
    if what:
        return msg("{who} has acted on it since: {what}", who=who, what=what)
    return msg("{who} has acted on it since.", who=who)


def _label(position: Position, seat: Seat, entry: Entry) -> str:
    return undo_label_of(position, entry, seat.viewer) or str(msg("your last action"))


def take_back(
    position: Position,
    seat: Seat,
    undone: Sequence[Entry],
    their_changes: Sequence[list[Change]],
    context: Context,
) -> Step:
    """`undone` comes from `undone_with`. After a redo, the computer answers afresh."""
    action, document = undone[0], position.document
    for its_changes in reversed(their_changes):
        document = changes.reverted(document, its_changes)
    entry, made = _entry(UNDO, position, seat, action, document, context)
    settled = {each.version: Status.UNDONE for each in undone}
    result = {"undone": action.version}
    return Step(advance(position, document, entry, settled), entry, made, result, settled)


def make_again(
    position: Position, seat: Seat, action: Entry, its_changes: list[Change], context: Context
) -> Step:
    """The action's own entry stands again, so the log and the chronicle tell it once."""
    document = changes.applied(position.document, its_changes)
    entry, made = _entry(REDO, position, seat, action, document, context)
    entry = replace(entry, depends=action.depends)
    settled = {action.version: Status.STANDING}
    result = {"redone": action.version}
    return Step(advance(position, document, entry, settled), entry, made, result, settled)


def withdrawal(position: Position, seat: Seat, context: Context) -> Step:
    """Stands in for a command that was undone before it arrived, so that it can never count."""
    version = position.version + 1
    entry = Entry(version, seat.id, UNDO, {}, context.now, [], [], "", Status.SILENT)
    return Step(advance(position, position.document, entry, {}), entry, [], {"undone": None}, {})


def _entry(
    kind: str, position: Position, seat: Seat, action: Entry, document: Document, context: Context
) -> tuple[Entry, list[Change]]:
    made = list(changes.between(position.document, document))
    facts = {"who": seat.name, "entry": action.version, "type": action.type, "facts": action.facts}
    entry = Entry(
        version=position.version + 1,
        seat=seat.id,
        type=kind,
        facts=facts,
        at=context.now,
        changed=changes.keys_of(made),
        depends=[],
        final="",
        status=Status.ASIDE,
        order_id=context.order_id,
    )
    return entry, made


def offer(
    position: Position, seat: Seat, only: Collection[str] | None = None
) -> dict[str, object] | None:
    """What the Undo button names, and why it would be refused."""
    entry = next(standing_actions(position, seat), None)
    if entry is None:
        return None
    label = _label(position, seat, entry)
    final = entry.final or _why_not_undo(position, seat, entry)
    if not final and only is not None and entry.type not in only:
        final = msg("“{label}” was on another screen. Undo it there.", label=label)
    return {"entry": entry.version, "label": label, "final": str(final)}


def redo_offer(
    position: Position, seat: Seat, only: Collection[str] | None = None
) -> dict[str, object] | None:
    """What the Redo button names, while it can be used."""
    entry, undone_at = _last_undone(position, seat)
    if entry is None or sendable(position.game)[REDO] is not Redo:
        return None
    if only is not None and entry.type not in only:
        return None
    is_settled = position.game.why_settled(position.state, entry)
    if is_settled or _first_in_the_way(position, entry, undone_at):
        return None
    return {"entry": entry.version, "label": _label(position, seat, entry)}
