from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed

from sessions.web.requests import is_for_an_api
from sessions.web.responses import wrong_method

Handler = Callable[[HttpRequest], HttpResponse]


def wrong_methods_as_json(get_response: Handler) -> Handler:
    """django-ninja answers them in plain text, and has no handler for it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if isinstance(response, HttpResponseNotAllowed) and is_for_an_api(request.path):
            return wrong_method(request.method or "", sorted(response["Allow"].split(", ")))
        return response

    return middleware
