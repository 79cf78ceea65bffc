"""The page that hands out a demo table's seats. Only `companion demo` gives it a route, and it
knows only the tokens that the same process has just made."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from companion import urls
from playbooks.demo import DemoTable
from sessions.engine import DISPLAY, NotFound
from sessions.pages import devices
from sessions.pages.access import page
from sessions.services import snapshots

PATH = "/demo/"


@page
def choose_seat(request: HttpRequest, table: DemoTable) -> HttpResponse:
    if request.method == "POST":
        if (token := table.tokens.get(request.POST.get("seat", ""))) is None:
            raise NotFound("The demo has no such seat.")
        request.COOKIES[devices.COOKIE] = token
        return redirect("table", code=table.code)
    position = snapshots.current(table.code).position
    cats = [cat for cat in position.view(DISPLAY)["cats"] if str(cat["seat"]) in table.tokens]
    return render(request, "gray-city/mc/demo.html", {"game": position.game, "cats": cats})


class Routes:
    """The usual routes, and this page."""

    def __init__(self, table: DemoTable) -> None:
        self.urlpatterns = [path(PATH[1:], choose_seat, {"table": table}), *urls.urlpatterns]
        self.handler404, self.handler500 = urls.handler404, urls.handler500


def open_to(table: DemoTable) -> None:
    settings.ROOT_URLCONF = Routes(table)
