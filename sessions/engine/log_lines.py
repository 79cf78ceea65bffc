"""Entries are data. They become sentences here, for one reader at a time."""

from collections.abc import Callable
from typing import Any

from sessions.engine.command import Facts, Reader
from sessions.engine.command_types import loggable
from sessions.engine.direction import in_order
from sessions.engine.game import AnyGame
from sessions.engine.languages import language
from sessions.engine.messages import filled
from sessions.engine.party import COMPUTER_NAME, Viewer
from sessions.engine.position import Entry, Position, Status
from sessions.engine.table_commands import Redo, Undo

# Keys of facts that hold finished text, which no game's code words again.
_WORDED, _WORDED_LABEL = "already worded", "already labelled"  # not translated
# Facts of these names hold one typed text each, which keeps its own reading order.
_TYPED = ("who", "name", "title", "text", "words", "goal", "question")


def worded_facts(who: str, reader: int, text: str, public: str) -> Facts:
    """For a line that was imported without its facts. Only `reader` gets `text`."""
    return {"who": who, _WORDED: public} | ({} if text == public else {"for": [reader, text]})


def is_worded(facts: Facts) -> bool:
    return _WORDED in facts


def keep_english(facts: Facts, sentence: str, label: str) -> Facts:
    """For `upgrade_facts`: an entry that everyone may read, whose facts held English."""
    return {"who": facts["who"], _WORDED: sentence, _WORDED_LABEL: label}


def upgraded_facts(game: AnyGame, type_name: str, facts: Facts, version: int) -> Facts:
    if version >= game.facts_version or is_worded(facts):
        return facts
    if loggable(game).get(type_name) in (Undo, Redo) and "facts" in facts:
        return facts | {"facts": upgraded_facts(game, facts["type"], facts["facts"], version)}
    facts = game.upgrade_facts(type_name, facts, version)
    return upgraded_facts(game, type_name, facts, version + 1)


def sentence_of(position: Position, entry: Entry, viewer: Viewer) -> str | None:
    return _worded(_sentence, position, entry, viewer)


def undo_label_of(position: Position, entry: Entry, viewer: Viewer) -> str | None:
    return _worded(_entry_label, position, entry, viewer)


def label_of(position: Position, type_name: str, facts: Facts, viewer: Viewer) -> str | None:
    return _label(type_name, facts, Reader(position.game, position.state, viewer))


class _WatchedReader(Reader[Any]):
    was_consulted = False

    def __getattribute__(self, name: str) -> Any:
        if name in ("state", "viewer"):
            object.__setattr__(self, "was_consulted", True)
        return super().__getattribute__(name)


def _worded(
    word: Callable[[Entry, Reader[Any]], str | None],
    position: Position,
    entry: Entry,
    viewer: Viewer,
) -> str | None:
    """Text that was made without a look at the reader or the state is kept, for all readers."""
    if (key := (word.__name__, language())) in entry.wording:
        return entry.wording[key]
    reader = _WatchedReader(position.game, position.state, viewer)
    text = word(entry, reader)
    if not reader.was_consulted:
        entry.wording[key] = text
    return text


def _sentence(entry: Entry, reader: Reader[Any]) -> str | None:
    facts = entry.facts
    if entry.status is Status.SILENT:
        return None
    if is_worded(facts):
        seat, text = facts.get("for", (0, ""))
        return _in_order((text if reader.viewer.seat == seat else facts[_WORDED]) or None, facts)
    if entry.is_by_computer:
        facts = facts | {"who": COMPUTER_NAME}
    command = loggable(reader.game)[entry.type]
    if command in (Undo, Redo):
        label = _label(facts["type"], facts["facts"], reader)
        return _in_order(
            label and filled(command.says, {"who": facts["who"], "label": label}), facts
        )
    return _in_order(command.sentence(facts, reader), facts)


def _entry_label(entry: Entry, reader: Reader[Any]) -> str | None:
    return _label(entry.type, entry.facts, reader)


def _label(type_name: str, facts: Facts, reader: Reader[Any]) -> str | None:
    if is_worded(facts):
        return _in_order(facts.get(_WORDED_LABEL), facts)
    command = loggable(reader.game)[type_name]
    if command.sentence(facts, reader) is None:
        return None
    return _in_order(command.undo_label(facts, reader), facts)


def _in_order(sentence: str | None, facts: Facts) -> str | None:
    typed = (facts[name] for name in _TYPED if isinstance(facts.get(name), str))
    return sentence and in_order(sentence, typed)
