from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed

from sessions.web.responses import wrong_method

Handler = Callable[[HttpRequest], HttpResponse]


def wrong_methods_as_json(get_response: Handler) -> Handler:
    """django-ninja answers them in plain text, and has no handler for it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if isinstance(response, HttpResponseNotAllowed) and request.path.startswith("/api/"):
            return wrong_method(request.method or "", sorted(response["Allow"].split(", ")))
        return response

    return middleware
