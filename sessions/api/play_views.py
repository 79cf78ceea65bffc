"""The API's routes for plays, which are finished games."""

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from sessions.api.access import NEEDS_SEAT, seated
from sessions.engine.plays import PlayData, worded
from sessions.models import PlayRecord
from sessions.services import plays, tables_in_groups

router = Router()


class PlayAnswer(PlayData):
    """With its sentences in the reader's language."""

    headline: str
    detail: str


class PlaysAnswer(BaseModel):
    plays: list[PlayAnswer] = Field(description="Newest first.")


def play_answer(play: PlayRecord) -> PlayAnswer:
    data = plays.data_of(play)
    for line in data.lines:
        line.label = str(worded(line.label))
    if chart := data.chart:
        chart.title, chart.labels = (
            str(worded(chart.title)),
            [str(worded(it)) for it in chart.labels],
        )
        for series in chart.series:
            series.name = str(worded(series.name))
    sentences = {"headline": str(play.headline), "detail": str(play.detail)}
    return PlayAnswer.model_construct(**dict(data) | sentences)


@router.get("/tables/{code}/plays", response=PlaysAnswer, openapi_extra=NEEDS_SEAT)
def read_table_plays(request: HttpRequest, code: str) -> PlaysAnswer:
    """The games that were finished at this table."""
    snapshot, _ = seated(request, code)
    found = tables_in_groups.plays_at(snapshot).with_players()
    return PlaysAnswer(plays=[play_answer(play) for play in found])
