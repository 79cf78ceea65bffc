"""A group's statistics: its overview, one game, one person and a year in review."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from sessions.models import Group
from sessions.pages.groups.access import group_page
from sessions.screens import statistics as pictures
from sessions.services import statistics
from sessions.statistics.figures import Statistics


@group_page
def overview(request: HttpRequest, group: Group) -> HttpResponse:
    figures = statistics.overview(group, _year(request))
    review = figures.year or (figures.years[-1].year if figures.years else None)
    streaks = pictures.streaks(figures.people)
    return _show(request, group, "overview", figures, streaks=streaks, review_year=review)


@group_page
def game(request: HttpRequest, group: Group) -> HttpResponse:
    figures = statistics.game(group, request.GET.get("title", ""), _year(request))
    streaks, scores = pictures.streaks(figures.people), pictures.score_marks(figures)
    return _show(request, group, "game", figures, streaks=streaks, score_marks=scores)


@group_page
def person(request: HttpRequest, group: Group, person: str) -> HttpResponse:
    return _show(request, group, "person", statistics.person(group, person, _year(request)))


@group_page
def review(request: HttpRequest, group: Group, year: int) -> HttpResponse:
    figures = statistics.review(group, year)
    streaks = pictures.streaks(figures.people)
    longest = [it for it in streaks if it.longest_streak == streaks[0].longest_streak]
    podium = pictures.podium(figures.people)
    return _show(request, group, "review", figures, streaks=longest, podium=podium)


def _year(request: HttpRequest) -> int | None:
    try:
        return int(year) if (year := request.GET.get("year")) else None
    except ValueError:
        raise statistics.no_such_year() from None


def _show(
    request: HttpRequest, group: Group, name: str, figures: Statistics, **more: Any
) -> HttpResponse:
    context = {
        "group": group,
        "tab": "statistics",
        "figures": figures,
        "query": request.GET,
        "home": f"{group.url}statistics/",
        # Links keep the chosen year.
        "in_year": f"?year={figures.year}" if figures.year else "",
        "and_year": f"&year={figures.year}" if figures.year else "",
    }
    return render(request, f"groups/statistics/{name}.html", context | more)


urlpatterns = [
    path("", overview, name="statistics"),
    # A title may hold anything, such as a slash, so it is in the query.
    path("game/", game, name="game-statistics"),
    path("people/<slug:person>/", person, name="person-statistics"),
    path("review/<int:year>/", review, name="year-in-review"),
]
