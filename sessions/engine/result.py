"""How a finished game came out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Chart:
    """Each series has one value for each label. Lines show a course, bars a make-up."""

    title: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[int]]
    kind: Literal["lines", "bars"] = "lines"


@dataclass(frozen=True)
class Result:
    headline: str
    chart: Chart
    detail: str = ""
