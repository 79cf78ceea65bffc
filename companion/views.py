"""The server's own answers, outside any table."""

from django.conf import settings
from django.core.exceptions import (
    DisallowedHost,
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.http import HttpRequest, HttpResponse

from companion.hosting import health
from sessions.engine.messages import msg
from sessions.engine.refusals import Malformed, NotFound, Refusal, TooLarge
from sessions.pages.access import problem
from sessions.pages.table import SCREEN_HEADER
from sessions.paths import STATIC
from sessions.web.requests import is_for_an_api
from sessions.web.responses import refused


class StalePage(Refusal):
    status = 403
    code = "stale_page"


class ServerFault(Refusal):
    status = 500
    code = "server_fault"


def healthz(request: HttpRequest) -> HttpResponse:
    if fault := health.fault():
        return refused(fault)
    return HttpResponse("ok", content_type="text/plain")


def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker can only answer for the addresses below its own."""
    script = (STATIC / "js" / "service-worker.js").read_bytes()
    return HttpResponse(script, "text/javascript", headers={"Cache-Control": "no-cache"})


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = msg("That did not come from one of this site’s pages. Allow cookies, and reload.")
    return explain(request, StalePage(message))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    refusal: Refusal = Malformed(msg("The request could not be read."))
    if isinstance(exception, DisallowedHost):
        refusal = Malformed(
            msg("This server answers at {address}.", address=settings.PUBLIC_URL)
            if settings.PUBLIC_URL
            else msg("This server answers at another address.")
        )
    elif isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        refusal = TooLarge(msg("That form holds too much to be read."))
    return explain(request, refusal)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        message = msg("The API has no such address. /api/v1/openapi.json lists them.")
        return refused(NotFound(message))
    return problem(request, msg("There is no page at this address."), 404)


def server_error(request: HttpRequest) -> HttpResponse:
    return explain(
        request, ServerFault(msg("The server hit a fault. Its terminal has the details."))
    )


def explain(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    # A page's outbox sends forms too, and would try for ever on an answer that it cannot read.
    is_tap = request.content_type == "application/json" or SCREEN_HEADER in request.headers
    if is_for_an_api(request.path) or is_tap:
        return refused(refusal)
    return problem(request, refusal.message, refusal.status)
