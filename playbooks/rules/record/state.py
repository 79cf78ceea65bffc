"""The journal, the MC's edits of the chronicle, and when the players met whom."""

from typing import Annotated, Literal

from pydantic import Field

from playbooks.rules.cats.state import Serial
from playbooks.rules.story.state import MOST_EVENINGS
from playbooks.rules.texts import Notes, Paragraph
from sessions.engine import CopyOnRead, Model, Slug
from sessions.engine.data import NameOrBlank

MOST_JOURNAL_LINES = 5000

EveningNumber = Annotated[int, Field(ge=1, le=MOST_EVENINGS + 1)]


class JournalLine(Model):
    seat: Serial
    text: Paragraph
    evening: EveningNumber
    # The version of the log entry that added it.
    order: Serial


class Meeting(Model):
    """When the players first saw a character or a place: see `meetings.py`."""

    # 0 if that is not known.
    evening: int = Field(ge=0, le=MOST_EVENINGS + 1)
    # The version of that arrival's log entry, and its name then.
    since: Serial = 0
    name: NameOrBlank = ""
    # The `since` of each arrival that was taken back.
    taken_back: list[Serial] = []


class Record(CopyOnRead):
    # Undo can take a collection past the limit that commands keep: see `limits.py`.
    journal: dict[Slug, JournalLine] = Field({}, max_length=2 * MOST_JOURNAL_LINES)
    # The MC's own recaps, by the evening's number.
    recaps: dict[Slug, Notes] = Field({}, max_length=MOST_EVENINGS)
    # By the version of each log entry that the chronicle leaves out. A dict, so that each has a
    # path of its own for undo.
    struck: dict[Slug, Literal[True]] = {}
    meetings: dict[Slug, Meeting] = {}
