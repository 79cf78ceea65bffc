"""A play, which is one finished game, as data: for storing, for files and for the API."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, AwareDatetime, Field, StringConstraints, model_validator

from sessions.engine.data import LINE_LENGTH, Line, Model, Name, NameOrBlank, Slug, Text
from sessions.engine.messages import Message, msg
from sessions.engine.result import Chart, Result, ScoreLine, Standing
from sessions.engine.stored_messages import StoredMessage, as_data

MOST_PLAYERS = 50
MOST_LINES = 1000
MOST_MINUTES = 100_000
YEARS = range(1970, 3000)


def _in_living_memory(day: date) -> date:
    if day.year not in YEARS:
        raise ValueError(
            msg("its year is not from {first} to {last}", first=YEARS[0], last=YEARS[-1])
        )
    return day


Day = Annotated[date, AfterValidator(_in_living_memory)]
# Stays the same through exports and imports, so that nothing is doubled.
Uid = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
# A message that can be translated, or text that somebody typed.
Words = Line | StoredMessage


def stored(text: str) -> Words:
    return StoredMessage(**as_data(text)) if isinstance(text, Message) else text[:LINE_LENGTH]


def worded(words: Words) -> str:
    return words.message if isinstance(words, StoredMessage) else words


class LineData(Model):
    label: Words
    points: list[int | float | None] = Field(max_length=MOST_PLAYERS)

    @property
    def line(self) -> ScoreLine:
        return ScoreLine(worded(self.label), self.points)


class SeriesData(Model):
    name: Words
    values: list[int | float]


class ChartData(Model):
    title: Words
    kind: Literal["lines", "bars"] = "lines"
    labels: list[Words]
    series: list[SeriesData] = Field(max_length=MOST_PLAYERS)

    @classmethod
    def of(cls, chart: Chart) -> Self:
        series = [SeriesData(name=stored(it), values=list(chart.series[it])) for it in chart.series]
        labels = list(map(stored, chart.labels))
        return cls(title=stored(chart.title), kind=chart.kind, labels=labels, series=series)

    def renamed(self, names: Mapping[str, str | None]) -> Self | None:
        """A series whose new name is None is left out, and with the last one goes the chart."""
        new = (
            names.get(it.name, it.name) if isinstance(it.name, str) else it.name
            for it in self.series
        )
        series = [
            SeriesData(name=name, values=each.values)
            for name, each in zip(new, self.series, strict=True)
            if name is not None
        ]
        return self.model_copy(update={"series": series}) if series else None

    @property
    def chart(self) -> Chart:
        series = {worded(each.name): each.values for each in self.series}
        return Chart(worded(self.title), list(map(worded, self.labels)), series, self.kind)


class PlayData(Model):
    id: Uid
    game: Slug | None = Field(None, description="Null if the app did not follow it.")
    title: Name
    mode: NameOrBlank = ""
    ended_at: Annotated[AwareDatetime, AfterValidator(_in_living_memory)]
    day: Day = Field(description="By the clocks at the table. Statistics go by this.")
    has_time: bool = Field(True, description="If false, only the day is known.")
    minutes: int | None = Field(None, ge=0, le=MOST_MINUTES)
    is_contest: bool = Field(True, description="If false, nobody could win or lose.")
    headline: Words = ""
    detail: Words = ""
    notes: Text = ""
    players: list[Standing] = Field([], max_length=MOST_PLAYERS, description="In seating order.")
    lines: list[LineData] = Field([], max_length=MOST_LINES)
    chart: ChartData | None = None

    @model_validator(mode="after")
    def _lines_fit_players(self) -> Self:
        if any(len(line.points) != len(self.players) for line in self.lines):
            raise ValueError(msg("each of “lines” needs points for every player"))
        return self

    @classmethod
    def of(cls, result: Result, *, id: str, game: str, title: str, at: datetime, day: date) -> Self:
        return cls(
            id=id,
            game=game,
            title=result.title or title,
            mode=result.mode,
            ended_at=at,
            day=day,
            is_contest=result.is_contest,
            headline=stored(result.headline),
            detail=stored(result.detail),
            players=list(result.players),
            lines=[LineData(label=stored(it.label), points=list(it.points)) for it in result.lines],
            chart=ChartData.of(result.chart) if result.chart else None,
        )

    @property
    def result(self) -> Result:
        return Result(
            worded(self.headline),
            self.chart.chart if self.chart else None,
            worded(self.detail),
            self.players,
            [each.line for each in self.lines],
            self.title,
            self.mode,
            self.is_contest,
        )
