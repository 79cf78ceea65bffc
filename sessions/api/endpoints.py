"""What every JSON route shares: its method, its body, its token and its refusals."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse

from sessions.engine.parsing import read_object
from sessions.engine.refusals import NoSeat, Refusal, TooFast, TooLarge, WrongMethod
from sessions.pages.devices import COOKIE
from sessions.rates import client_of
from sessions.storage import refusing_storage_faults

Route = Callable[..., HttpResponse]


def json_route(method: str) -> Callable[[Route], Route]:
    def decorate(view: Route) -> Route:
        @wraps(view)
        def route(request: HttpRequest, **path: Any) -> HttpResponse:
            try:
                if request.method != method:
                    raise WrongMethod(f"This address takes {method}, not {request.method}.")
                tokens = token_of(request), request.COOKIES.get(COOKIE)
                with (
                    refusing_storage_faults(),
                    client_of(request).trying_code(path.get("code"), *tokens),
                ):
                    return view(request, **path)
            except Refusal as refusal:
                response = refused(refusal)
                if isinstance(refusal, WrongMethod):
                    response["Allow"] = method
                return response

        return route

    return decorate


def by_method(**routes: Route) -> Route:
    """One address with a route for each of several methods."""

    def route(request: HttpRequest, **path: Any) -> HttpResponse:
        if chosen := routes.get(request.method or ""):
            return chosen(request, **path)
        response = refused(
            WrongMethod(f"This address takes {' or '.join(routes)}, not {request.method}.")
        )
        response["Allow"] = ", ".join(routes)
        return response

    return route


def answer(document: dict[str, Any] | bytes, status: int = 200) -> HttpResponse:
    headers = {"Cache-Control": "no-store"}
    if isinstance(document, bytes):
        return HttpResponse(document, "application/json", status, headers=headers)
    return JsonResponse(document, status=status, headers=headers)


def refused(refusal: Refusal) -> HttpResponse:
    response = answer(refusal.as_json(), refusal.status)
    if isinstance(refusal, NoSeat):
        response["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.seconds
    return response


def body_of(request: HttpRequest) -> dict[str, Any]:
    try:
        return read_object(request.body)
    except RequestDataTooBig:
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        raise TooLarge(f"A request can hold up to {most:,} bytes.") from None


def bearer(authorization: str | None) -> str | None:
    scheme, _, token = (authorization or "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(request: HttpRequest) -> str | None:
    """A cookie never opens a seat in the API, which is why it needs no CSRF check."""
    return bearer(request.headers.get("Authorization"))


def passphrase_of(request: HttpRequest) -> str:
    """In a header, since an import's body is the file. Django reads headers as Latin-1."""
    return (
        request.headers.get("Companion-Passphrase", "").encode("latin-1").decode(errors="replace")
    )
