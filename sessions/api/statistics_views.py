"""The API's routes for a group's statistics."""

from django.http import HttpRequest
from ninja import Router

from sessions.api.access import NEEDS_SEAT, member_of
from sessions.services import statistics
from sessions.statistics.figures import (
    GameStatistics,
    GroupStatistics,
    PersonStatistics,
    YearInReview,
)

router = Router()
PATH = "/groups/{group}/statistics"


@router.get(PATH, response=GroupStatistics, openapi_extra=NEEDS_SEAT)
def read_statistics(request: HttpRequest, group: str, year: int | None = None) -> GroupStatistics:
    """Plays and wins by person, game and year, with streaks and head to head."""
    return statistics.overview(member_of(request, group), year)


@router.get(PATH + "/game", response=GameStatistics, openapi_extra=NEEDS_SEAT)
def read_game_statistics(
    request: HttpRequest, group: str, title: str, year: int | None = None
) -> GameStatistics:
    """One game, with its scores, roles and modes. The title's case does not matter."""
    return statistics.game(member_of(request, group), title, year)


@router.get(PATH + "/people/{person}", response=PersonStatistics, openapi_extra=NEEDS_SEAT)
def read_person_statistics(
    request: HttpRequest, group: str, person: str, year: int | None = None
) -> PersonStatistics:
    """One person, game by game."""
    return statistics.person(member_of(request, group), person, year)


@router.get(PATH + "/review/{year}", response=YearInReview, openapi_extra=NEEDS_SEAT)
def read_year_in_review(request: HttpRequest, group: str, year: int) -> YearInReview:
    """A year's statistics, with its high points."""
    return statistics.review(member_of(request, group), year)
