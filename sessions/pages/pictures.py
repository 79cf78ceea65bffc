"""Pictures, to and from a device."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from sessions.files import pictures
from sessions.pages import devices
from sessions.pages.access import json_route, seated
from sessions.services.pictures import for_device
from sessions.web.responses import answer

A_YEAR = 365 * 24 * 3600


@json_route("POST")
def upload(request: HttpRequest, code: str) -> HttpResponse:
    use: pictures.Use = "portrait" if request.GET.get("use") == "portrait" else "handout"
    return answer({"picture": pictures.upload(request, *seated(request, code), use)}, 201)


@json_route("GET")
def show(request: HttpRequest, key: str) -> HttpResponse:
    """Its address names no table, so that a portrait's HTML is the same on every page."""
    response = pictures.served(for_device(devices.token_of(request), key))
    patch_cache_control(response, private=True, max_age=A_YEAR, immutable=True)
    return response
