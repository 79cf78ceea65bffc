"""The log in a table's file: each entry as a line, and each line as a checked entry again."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AwareDatetime, Field

from sessions.engine.cleaning import printable
from sessions.engine.command import Facts
from sessions.engine.command_types import loggable
from sessions.engine.data import TEXT_LENGTH, Line, Model, Slug
from sessions.engine.faults import cause_of
from sessions.engine.first_faults import holds_more_than
from sessions.engine.log_lines import is_worded, sentence_of, upgraded_facts, worded_facts
from sessions.engine.messages import msg, plural
from sessions.engine.party import DISPLAY, Viewer
from sessions.engine.position import Entry, Position, Status
from sessions.engine.refusals import AgainstTheRules, Malformed
from sessions.engine.table_commands import Redo, Undo
from sessions.files.fitting import fit
from sessions.files.places import Place, named

MOST_FACTS = 1000
LARGEST_NUMBER = 10**12
# A line is worded on trial for this many players, besides its author, the host and the display.
TRIAL_READERS = 6

Version = Annotated[int, Field(ge=1, le=1_000_000_000)]
Sentence = Annotated[str, Field(max_length=2 * TEXT_LENGTH)]
Moment = Annotated[
    AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))
]


class FileLine(Model):
    version: Version
    seat: int | None = None
    type: Slug
    at: Moment
    text: Sentence = Field(min_length=1, description="As the host read it.")
    public: Sentence | None = Field(
        None, description="What everyone else reads, if that differs. Empty: nothing."
    )
    struck: bool = False
    facts: Facts | None = Field(
        None,
        description="The entry's data, from which it is worded after an import. Without it, "
        "`text` and `public` are shown as they stand.",
    )


class _UndoFacts(Model):
    who: Line
    # Version 0.1.0 did not store it.
    entry: Version | None = None
    type: Slug
    facts: Facts


def line_of(position: Position, entry: Entry, host: Viewer) -> dict[str, Any] | None:
    """None if the host may not read the entry."""
    if not (text := sentence_of(position, entry, host)):
        return None
    line: dict[str, Any] = {
        "version": entry.version,
        "seat": entry.seat,
        "type": entry.type,
        # The first one's time tells a table from another that opened in the same second.
        "at": entry.at.isoformat(timespec="auto" if entry.version == 1 else "seconds"),
        "text": text,
    }
    if (public := sentence_of(position, entry, DISPLAY)) != text:
        line["public"] = public or ""
    if entry.status in (Status.UNDONE, Status.STRUCK):
        line["struck"] = True
    facts = _exported_facts(position, entry.type, entry.facts, host)
    if facts is not None and not holds_more_than(MOST_FACTS, facts):
        line["facts"] = facts
    return line


def _exported_facts(position: Position, kind: str, facts: Facts, host: Viewer) -> Facts | None:
    game = position.game
    if is_worded(facts):
        return None
    command = loggable(game)[kind]
    if command in (Undo, Redo):
        inner = _exported_facts(position, facts["type"], facts["facts"], host)
        return None if inner is None else facts | {"facts": inner}
    if command in game.commands:
        return game.exported_facts(kind, facts, position.state, host)
    return facts


def entries_of(log: Sequence[FileLine], facts_version: int, position: Position) -> list[Entry]:
    """Oldest first. Facts are checked by wording them, as the table's readers will."""
    party = position.party
    readers = {DISPLAY}
    if position.game.views_differ:
        readers |= {Viewer(party.host), *(seat.viewer for seat in party.players[:TRIAL_READERS])}
    return [
        _entry(line, _text_only(line, position))
        if line.facts is None
        else _tried(line, facts_version, position, readers, ("log", index, "facts"))
        for index, line in enumerate(log)
    ]


def _entry(line: FileLine, facts: Facts) -> Entry:
    # Undo passes over both.
    status = Status.STRUCK if line.struck else Status.ASIDE
    return Entry(line.version, line.seat, line.type, facts, line.at, [], [], "", status)


def _text_only(line: FileLine, position: Position) -> Facts:
    party = position.party
    who = "" if line.seat is None else party.seats[line.seat].name
    public = line.text if line.public is None else line.public
    return worded_facts(who, party.host, line.text, public)


def _tried(
    line: FileLine, version: int, position: Position, readers: set[Viewer], place: Place
) -> Entry:
    facts = _well_formed(line, position, place)
    try:
        entry = _entry(line, upgraded_facts(position.game, line.type, facts, version))
        for reader in readers | {Viewer(line.seat)}:
            sentence_of(position, entry, reader)
    except Exception as error:
        # A game's wording may assume whatever its command gives, so any failure is the file's.
        missing = cause_of(error).strip("'") if type(error) is KeyError else ""
        if missing.isidentifier() and missing not in str(facts):
            message = msg("{place} is missing.", place=named((*place, missing)))
        else:
            message = msg(
                "{place} does not fit an entry of the type “{type}”.",
                place=named(place),
                type=line.type,
            )
        raise Malformed(message) from None
    return entry


def _well_formed(line: FileLine, position: Position, place: Place) -> Facts:
    """What the framework itself relies on, whatever the game."""
    command = loggable(position.game).get(line.type)
    if command is None:
        raise AgainstTheRules(
            msg(
                "{place} is for “{type}”, which is no command of this game.",
                place=named(place),
                type=line.type,
            )
        )
    if holds_more_than(MOST_FACTS, line.facts):
        raise Malformed(
            plural(
                "{place} can hold up to {count:,} value.",
                "{place} can hold up to {count:,} values.",
                MOST_FACTS,
                place=named(place),
            )
        )
    facts: Facts = _cleaned(line.facts, place)
    if line.seat is not None and not isinstance(facts.get("who"), str):
        raise Malformed(msg("{place} should be a name.", place=named((*place, "who"))))
    if command in (Undo, Redo):
        return fit(_UndoFacts, facts, place).model_dump(exclude_none=True)
    return facts


def _cleaned(value: Any, place: Place) -> Any:
    if isinstance(value, dict):
        if is_worded(value):
            raise Malformed(msg("{place} holds a key that is reserved.", place=named(place)))
        return {printable(key): _cleaned(item, (*place, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item, (*place, index)) for index, item in enumerate(value)]
    if isinstance(value, str):
        if len(value) > TEXT_LENGTH:
            raise Malformed(msg("{place} is too long.", place=named(place)))
        return printable(value)
    if value is not None and abs(value) > LARGEST_NUMBER:
        raise Malformed(msg("{place} is far too large a number.", place=named(place)))
    return value
