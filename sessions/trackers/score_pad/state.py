"""What is written on a pad."""

from typing import Literal

from pydantic import Field

from sessions.engine import Model, msg

from .points import Points, plain
from .settings import PadCounter, Settings, why_unplayable

MOST_ROUNDS = 200
MOST_REMATCHES = 1000

Outcome = Literal["won", "lost"]


class Column(Model):
    """One player's points by row, and their counters by place in the settings."""

    points: dict[int, Points] = {}
    counters: dict[int, int] = {}

    @property
    def total(self) -> float:
        return plain(sum(self.points.values()))


class Ending(Model):
    # What players who play together said. If they said nothing, the target decides.
    outcome: Outcome | None = None
    # Counts only while this player is level with the best.
    tie_winner: int | None = None


class Pad(Model):
    settings: Settings
    columns: list[Column]
    # The table's own.
    counters: dict[int, int] = {}
    ending: Ending | None = None
    rematches: int = Field(0, ge=0, lt=MOST_REMATCHES)

    @property
    def rows_used(self) -> int:
        return 1 + max((row for column in self.columns for row in column.points), default=-1)

    @property
    def most_rows(self) -> int:
        return len(self.settings.rows) or MOST_ROUNDS

    @property
    def rows(self) -> list[list[float | None]]:
        """Each player's points, in every named row or every round that has begun."""
        return [
            [plain(it.points[row]) if row in it.points else None for it in self.columns]
            for row in range(len(self.settings.rows) or self.rows_used)
        ]

    def row_name(self, row: int) -> str:
        names = self.settings.rows
        return names[row] if names else msg("Round {number}", number=row + 1)


def blank_pad(settings: Settings) -> Pad:
    def starts(counters: dict[int, PadCounter]) -> dict[int, int]:
        return {index: counter.start for index, counter in counters.items()}

    columns = [Column(counters=starts(settings.counters_per("player"))) for _ in settings.players]
    return Pad(settings=settings, columns=columns, counters=starts(settings.counters_per("table")))


def check(pad: Pad) -> None:
    settings = pad.settings
    if why := why_unplayable(settings):
        raise ValueError(why)
    if len(pad.columns) != len(settings.players):
        raise ValueError(msg("the pad needs one column for each player"))
    _check_counters(pad.counters, settings.counters_per("table"))
    for column in pad.columns:
        _check_counters(column.counters, settings.counters_per("player"))
        if not all(row in range(pad.most_rows) for row in column.points):
            raise ValueError(msg("points are written in a row that the pad does not have"))
    if pad.ending and pad.ending.tie_winner not in (None, *range(len(pad.columns))):
        raise ValueError(msg("a tie was won by a player who is not there"))
    if pad.ending and pad.ending.outcome and settings.wins != "together":
        raise ValueError(msg("only players who play together win or lose as one"))


def _check_counters(values: dict[int, int], counters: dict[int, PadCounter]) -> None:
    if values.keys() != counters.keys():
        raise ValueError(msg("the counters are not those that the pad was set up with"))
    for index, counter in counters.items():
        if not counter.least <= values[index] <= counter.most:
            raise ValueError(msg("{name} is outside its range", name=counter.name))
