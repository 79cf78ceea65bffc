"""What every reader of plays is given, and what it finds."""

from dataclasses import dataclass, field
from typing import Literal

from sessions.engine.data import Model
from sessions.engine.messages import msg
from sessions.engine.plays import PlayData
from sessions.engine.refusals import Malformed, TooLarge

DateOrder = Literal["day-first", "month-first", "year-first"]
DecimalMark = Literal["point", "comma"]

MOST_PLAYS = 50_000


class Reading(Model):
    """What a file may leave unsaid."""

    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None
    # For times that have no offset. Empty is UTC.
    time_zone: str = ""


@dataclass
class Found:
    source: Literal["companion-csv", "spreadsheet", "bg-stats"]
    plays: list[PlayData]
    # Sentences on what was left out or assumed.
    notes: list[str] = field(default_factory=list)
    # The ids of a sheet's plays that name no winner, and of those that give ranks.
    won_by_score: set[str] = field(default_factory=set)
    ranked: set[str] = field(default_factory=set)


class Ambiguous(Malformed):
    """`setting` is the field of `Reading` that settles it. `options` words each of its values."""

    def __init__(self, message: str, setting: str, options: dict[str, str]) -> None:
        super().__init__(message)
        self.code, self.setting, self.options = f"needs_{setting}", setting, options


def check_count(plays: int) -> None:
    if plays > MOST_PLAYS:
        raise TooLarge(
            msg(
                "The file has {count:,} plays, and one import takes up to {most:,}. Split it.",
                count=plays,
                most=MOST_PLAYS,
            )
        )
