"""The panels of the MC's lists, which the dashboard fetches once it has loaded."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from playbooks.rules.story.lists import mc_lists


@require_safe
@cache_control(max_age=24 * 3600, private=True)
def list_panels(request: HttpRequest, build: str) -> HttpResponse:
    """The address names the build and the language only so that the browser's copy fits them."""
    return render(request, "gray-city/mc/list_panels.html", {"lists": mc_lists()})
