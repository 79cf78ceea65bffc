"""The commands and hooks of the journal and the chronicle's edits, for `GrayCity`."""

import zlib
from collections.abc import Container

from typing_extensions import TypedDict

from playbooks.rules.city import City
from playbooks.rules.limits import check_count
from playbooks.rules.record import editing, journal
from playbooks.rules.record.state import MOST_JOURNAL_LINES, Record
from sessions.engine import Command, Party, Seat, msg, once, reused

COMMANDS: tuple[type[Command[City]], ...] = (
    journal.Journal,
    journal.EditJournal,
    journal.RemoveJournal,
    editing.EditRecap,
    editing.Strike,
)


class JournalLineView(TypedDict):
    id: str
    seat: int
    by: str
    text: str
    evening: int


class RecordView(TypedDict):
    """`journal` has the open evening and the one before it, and `recap` is the MC's words on that
    one. `stamp` changes with every edit of the chronicle."""

    journal: list[JournalLineView]
    recap: str
    stamp: int


def view(city: City, party: Party) -> RecordView:
    """Becomes `view.record`. It is the same for everyone."""
    record, ended = city.record, len(city.story.evenings)

    def build() -> RecordView:
        lately = [
            (it.order, key, it)
            for key, it in record.journal.items()
            if it.evening >= ended and str(it.order) not in record.struck
        ]
        return {
            "journal": [
                {
                    "id": key,
                    "seat": it.seat,
                    "by": party.name_of(party.seats[it.seat]),
                    "text": it.text,
                    "evening": it.evening,
                }
                for _, key, it in sorted(lately)
            ],
            "recap": record.recaps.get(str(ended), ""),
            "stamp": _stamp(record),
        }

    return reused(city, "record", (record, ended, party), build)


@once
def _stamp(record: Record) -> int:
    texts = sorted((key, line.text) for key, line in record.journal.items())
    return zlib.crc32(repr([texts, sorted(record.recaps.items()), sorted(record.struck)]).encode())


def merged(city: City, seat: Seat, into: Seat) -> None:
    for line in city.record.journal.values():
        if line.seat == seat.id:
            line.seat = into.id


def check(city: City, party: Party) -> None:
    check_count(len(city.record.journal), MOST_JOURNAL_LINES, msg("journal lines"))
    if any(line.seat not in party.seats for line in city.record.journal.values()):
        raise ValueError(msg("a journal line was written by a seat that is not at the table"))


def without_secrets(record: Record, known: Container[str]) -> Record:
    """`known` has the ids of the characters and places that the players can see."""
    meetings = {
        key: it.model_copy(update={"taken_back": []})
        for key, it in record.meetings.items()
        if key in known
    }
    return record.model_copy(update={"meetings": meetings})
