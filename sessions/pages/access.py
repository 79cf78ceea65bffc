"""What every page shares: the device's cookie, finding its seat, and showing a refusal."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control

from sessions import snapshots
from sessions.engine.party import Seat
from sessions.engine.refusals import Refusal
from sessions.pages import devices
from sessions.rates import client_of
from sessions.snapshots import Snapshot
from sessions.storage import refusing_storage_faults

Page = Callable[..., HttpResponse]


def page(view: Page) -> Page:
    @wraps(view)
    def serve(request: HttpRequest, **path: Any) -> HttpResponse:
        try:
            with refusing_storage_faults(), trying_code(request, path.get("code")):
                response = view(request, **path)
        except Refusal as refusal:
            response = problem(request, refusal.message, refusal.status)
        devices.remember(request, response)
        if not response.has_header("Cache-Control"):
            patch_cache_control(response, private=True, no_cache=True)
        return response

    return serve


def trying_code(request: HttpRequest, code: str | None) -> AbstractContextManager[None]:
    return client_of(request).trying_code(code, devices.token_of(request))


def problem(request: HttpRequest, message: str, status: int) -> HttpResponse:
    return render(request, "problem.html", {"message": message}, status=status)


def seated(request: HttpRequest, code: str) -> tuple[Snapshot, Seat]:
    snapshot = snapshots.current(code)
    return snapshot, snapshot.seat_of(devices.token_of(request))
