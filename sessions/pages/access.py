"""What every page shares: the device's cookie, finding its seat, and showing a refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control

from sessions.engine.party import Seat
from sessions.engine.refusals import Refusal
from sessions.pages import devices
from sessions.services import snapshots
from sessions.services.rate_limits import RateKind, client_of
from sessions.services.snapshots import Snapshot
from sessions.web.requests import guarded
from sessions.web.responses import refused, wrong_method

Page = Callable[..., HttpResponse]


def page(view: Page) -> Page:
    @wraps(view)
    def serve(request: HttpRequest, **path: Any) -> HttpResponse:
        try:
            with guarded(request, path.get("code")):
                response = view(request, **path)
        except Refusal as refusal:
            response = problem(request, refusal.message, refusal.status)
        devices.remember(request, response)
        if not response.has_header("Cache-Control"):
            patch_cache_control(response, private=True, no_cache=True)
        return response

    return serve


def json_route(method: str) -> Callable[[Page], Page]:
    """For what a page's scripts call, where a refusal is JSON."""

    def decorate(view: Page) -> Page:
        @wraps(view)
        def serve(request: HttpRequest, **path: Any) -> HttpResponse:
            if request.method != method:
                return wrong_method(request.method or "", [method])
            try:
                with guarded(request, path.get("code")):
                    return view(request, **path)
            except Refusal as refusal:
                return refused(refusal)

        return serve

    return decorate


def problem(request: HttpRequest, message: str, status: int) -> HttpResponse:
    return render(request, "problem.html", {"message": message}, status=status)


def status_of(refusal: Refusal | None) -> int:
    """For a form that is shown again with its refusal."""
    return refusal.status if refusal else 200


def seated(request: HttpRequest, code: str) -> tuple[Snapshot, Seat]:
    snapshot = snapshots.current(code)
    return snapshot, snapshot.seat_of(devices.token_of(request))


def admit(request: HttpRequest, kind: RateKind) -> None:
    """Before a form makes a table or a group."""
    client = client_of(request)
    client.check_passphrase(request.POST.get("passphrase", ""))
    client.spend(kind)
