from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from sessions.pages import devices
from sessions.pages.access import Page, page
from sessions.services import groups


def group_page(view: Page) -> Page:
    """For a route with `<group>`. The view gets the `Group`, and only its devices get the view."""

    @page
    @wraps(view)
    def serve(request: HttpRequest, group: str, **path: Any) -> HttpResponse:
        return view(request, groups.with_key(group, devices.token_of(request)), **path)

    return serve
