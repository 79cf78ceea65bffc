"""How a finished game came out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from pydantic import Field

from sessions.engine.data import Line, Model, Slug
from sessions.engine.messages import msg_in


@dataclass(frozen=True)
class Chart:
    """Each series has one value for each label. Lines show a course, bars a make-up."""

    title: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[float]]
    kind: Literal["lines", "bars"] = "lines"


class Standing(Model):
    """How one player did."""

    name: Line
    role: Slug | None = Field(None, description="In a game whose players differ, such as `ghost`.")
    score: int | float | None = Field(None, description="Null in a game that keeps none.")
    rank: int = Field(ge=1, le=1000, description="A tie ranks 1, 1, 3.")
    winner: bool


def ranks(merits: Sequence[Any]) -> list[int]:
    """The highest ranks first, and equals share a rank."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def as_points(value: float | None) -> str:
    """With no needless decimals, and a true minus sign."""
    if value is None:
        return ""
    # Adding 0 turns -0.0 into 0.0.
    text = str(value) if isinstance(value, int) else format(round(value, 6) + 0, ".15g")
    return with_decimal_mark(text.replace("-", "−"))


def with_decimal_mark(number: str) -> str:
    """A number such as "7.5", for a reader whose language may write "7,5"."""
    whole, _, fraction = number.partition(".")
    if not fraction:
        return number
    return msg_in("a decimal number", "{whole}.{fraction}", whole=whole, fraction=fraction)


@dataclass(frozen=True)
class ScoreLine:
    """One row of a score sheet, with each player's points in seating order."""

    label: str
    points: Sequence[float | None]


@dataclass(frozen=True)
class Result:
    headline: str
    chart: Chart | None
    detail: str = ""
    # In seating order.
    players: Sequence[Standing] = ()
    lines: Sequence[ScoreLine] = ()
    # What was played, if not the game's own title.
    title: str = ""
    # The variant or difficulty, as a slug of `Game.mode_names`. Statistics compare these.
    mode: str = ""
    # False if nobody can win or lose, as in an evening of storytelling.
    is_contest: bool = True


@dataclass(frozen=True)
class EndedPlay:
    """A play that a table's state remembers. `day` is unknown for the one that has just ended."""

    result: Result
    day: date | None = None
