"""The API's routes for plays, which are finished games."""

from functools import partial
from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, BeforeValidator, Field

from sessions.api.access import NEEDS_SEAT, member_of, seated
from sessions.engine import entered_plays
from sessions.engine.messages import msg
from sessions.engine.parsing import parse
from sessions.engine.plays import PlayData, worded
from sessions.engine.refusals import NotFound
from sessions.files.plays.bg_stats import send_url
from sessions.models import Group, PlayRecord
from sessions.services import entering, play_lists, plays, tables_in_groups
from sessions.services.todays_names import with_todays_names
from sessions.web.requests import time_zone_of

router = Router()

NewPlay = Annotated[entered_plays.NewPlay, BeforeValidator(partial(parse, entered_plays.NewPlay))]
PlayChange = Annotated[
    entered_plays.PlayChange, BeforeValidator(partial(parse, entered_plays.PlayChange))
]


class PlayAnswer(PlayData):
    """With its sentences in the reader's language."""

    headline: str
    detail: str


class OnePlayAnswer(PlayAnswer):
    bg_stats_url: str = Field(description="Opens this play in the BG Stats app.")


class PlaysAnswer(BaseModel):
    plays: list[PlayAnswer] = Field(description="Newest first.")


class PlaysPage(PlaysAnswer):
    count: int = Field(description="On all pages.")
    page: int
    pages: int


def play_answer(play: PlayRecord) -> PlayAnswer:
    data = plays.as_shown(play)
    for line in data.lines:
        line.label = str(worded(line.label))
    if chart := data.chart:
        chart.title, chart.labels = (
            str(worded(chart.title)),
            [str(worded(it)) for it in chart.labels],
        )
        for series in chart.series:
            series.name = str(worded(series.name))
    sentences: dict[str, Any] = {
        "headline": str(with_todays_names(play.headline, play)),
        "detail": str(with_todays_names(play.detail, play)),
    }
    return PlayAnswer.model_construct(**dict(data) | sentences)


@router.get("/tables/{code}/plays", response=PlaysAnswer, openapi_extra=NEEDS_SEAT)
def read_table_plays(request: HttpRequest, code: str) -> PlaysAnswer:
    """The games that were finished at this table."""
    snapshot, _ = seated(request, code)
    found = tables_in_groups.plays_at(snapshot).with_players()
    return PlaysAnswer(plays=[play_answer(play) for play in found])


@router.get("/groups/{group}/plays", response=PlaysPage, openapi_extra=NEEDS_SEAT)
def list_plays(
    request: HttpRequest,
    group: str,
    game: str = "",
    person: str = "",
    page: int = 1,
    deleted: bool = False,
) -> PlaysPage:
    """A group's plays. `game` is a title, and `person` an id. `deleted` lists those instead."""
    found = play_lists.matching(member_of(request, group), game, person, deleted=deleted)
    shown = play_lists.page_of(found, page)
    return PlaysPage(
        plays=[play_answer(play) for play in shown] if shown.number == page else [],
        count=shown.paginator.count,
        page=page,
        pages=shown.paginator.num_pages,
    )


@router.post("/groups/{group}/plays", response={201: PlayAnswer}, openapi_extra=NEEDS_SEAT)
def enter_play(request: HttpRequest, group: str, body: NewPlay) -> PlayAnswer:
    """Enter a play afterwards. It is today's unless `day` is given, and the highest score wins."""
    return play_answer(entering.enter(member_of(request, group), body, time_zone_of(request)))


@router.get("/groups/{group}/plays/{play}", response=OnePlayAnswer, openapi_extra=NEEDS_SEAT)
def read_play(request: HttpRequest, group: str, play: str) -> OnePlayAnswer:
    """One play."""
    found = _counted(member_of(request, group), play)
    return OnePlayAnswer(**dict(play_answer(found)), bg_stats_url=send_url(found))


@router.patch("/groups/{group}/plays/{play}", response=PlayAnswer, openapi_extra=NEEDS_SEAT)
def change_play(request: HttpRequest, group: str, play: str, body: PlayChange) -> PlayAnswer:
    """Change what is given. A player whose score stands keeps their lines and their chart."""
    found = member_of(request, group)
    return play_answer(entering.edit(found, _counted(found, play).uid, body))


@router.delete("/groups/{group}/plays/{play}", response=PlayAnswer, openapi_extra=NEEDS_SEAT)
def delete_play(request: HttpRequest, group: str, play: str) -> PlayAnswer:
    """Take a play out of the lists and the statistics. It can be restored."""
    found = plays.with_uid(member_of(request, group), play)
    plays.set_deleted(found, is_deleted=True)
    return play_answer(found)


@router.post("/groups/{group}/plays/{play}/restore", response=PlayAnswer, openapi_extra=NEEDS_SEAT)
def restore_play(request: HttpRequest, group: str, play: str) -> PlayAnswer:
    """Bring back a deleted play."""
    found = plays.with_uid(member_of(request, group), play)
    plays.set_deleted(found, is_deleted=False)
    return play_answer(found)


def _counted(group: Group, uid: str) -> PlayRecord:
    play = plays.with_uid(group, uid)
    if play.is_deleted:
        raise NotFound(msg("This play was deleted. It can be restored."))
    return play
