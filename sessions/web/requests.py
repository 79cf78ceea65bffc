from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest

from sessions.engine.days import is_time_zone
from sessions.engine.messages import plural
from sessions.engine.parsing import read_object
from sessions.engine.refusals import TooLarge
from sessions.services.db_errors import refusing_storage_faults
from sessions.services.rate_limits import client_of

TIME_ZONE_HEADER, TIME_ZONE_COOKIE = "Companion-Time-Zone", "time_zone"


def origin_of(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def is_for_an_api(path: str) -> bool:
    return path.startswith(("/api/", "/host/api/"))


def body_of(request: HttpRequest) -> dict[str, Any]:
    try:
        return read_object(request.body)
    except RequestDataTooBig:
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        raise TooLarge(
            plural(
                "A request can hold up to {count:,} byte.",
                "A request can hold up to {count:,} bytes.",
                most,
            )
        ) from None


def bearer(authorization: str | None) -> str | None:
    scheme, _, token = (authorization or "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def bearer_token(request: HttpRequest) -> str | None:
    return bearer(request.headers.get("Authorization"))  # not translated


@contextmanager
def guarded(request: HttpRequest, code: str | None) -> Iterator[None]:
    """Around a view: limits guesses at table codes, and turns database errors into refusals."""
    tokens = bearer_token(request), request.COOKIES.get(settings.DEVICE_COOKIE)
    with refusing_storage_faults(), client_of(request).trying_code(code, *tokens):
        yield


def time_zone_of(request: HttpRequest) -> str:
    """A program sends a header, and a page's script a cookie. Empty if it is not known."""
    name = request.headers.get(TIME_ZONE_HEADER) or request.COOKIES.get(TIME_ZONE_COOKIE, "")
    return name if name and is_time_zone(name) else ""
