"""Entries are data. They become sentences here, for one reader at a time."""

from sessions.engine.catalogue import loggable
from sessions.engine.command import Facts, Reader
from sessions.engine.party import Viewer
from sessions.engine.position import Entry, Position, Status
from sessions.engine.table_commands import Undo

_WORDED = "already worded"


def worded_facts(who: str, reader: int, text: str, public: str) -> Facts:
    """For an imported entry, which no game's code ever reads. Only `reader` gets `text`."""
    return {"who": who, _WORDED: public} | ({} if text == public else {"for": [reader, text]})


def sentence_of(position: Position, entry: Entry, viewer: Viewer) -> str | None:
    if entry.status is Status.SILENT:
        return None
    if _WORDED in entry.facts:
        reader, text = entry.facts.get("for", (0, ""))
        return (text if viewer.seat == reader else entry.facts[_WORDED]) or None
    command = loggable(position.game)[entry.type]
    if command is Undo:
        label = label_of(position, entry.facts["type"], entry.facts["facts"], viewer)
        return label and Undo.says.format(who=entry.facts["who"], label=label)
    return command.sentence(entry.facts, Reader(position.game, position.state, viewer))


def label_of(position: Position, type_name: str, facts: Facts, viewer: Viewer) -> str | None:
    command = loggable(position.game)[type_name]
    reader = Reader(position.game, position.state, viewer)
    return None if command.sentence(facts, reader) is None else command.undo_label(facts, reader)
