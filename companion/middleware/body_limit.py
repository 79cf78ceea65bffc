"""What is settled before Django sees a request: who sent it, and whether it is too large.

Django would first copy a body of any size to disk.
"""

import json
import re
from typing import Any

from django.conf import settings
from django.http import parse_cookie
from django.template.loader import render_to_string
from django.utils import translation
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from companion.hosting.page import access
from companion.middleware.csp import POLICY
from sessions.engine.messages import msg, plural
from sessions.engine.refusals import Malformed, Refusal, TooLarge
from sessions.files import picture_formats
from sessions.services.languages import language_asked_for
from sessions.web.requests import bearer, is_for_an_api

IMPORT_PATHS = ("/api/v1/imports", "/import/")
GROUP_IMPORT_PATHS = re.compile(
    r"/g/[^/]+/files/|/api/v1/(group-imports|groups/[^/]+/(imports|play-imports(/preview)?))"
)
UPLOAD_PATHS = ("/host/api/uploads", "/host/uploads")
MOST_BACKUP_BYTES = 2_000_000_000
# A form wraps its file in a little more.
FORM_BYTES = 10_000


def with_body_limit(application: Any) -> Any:
    async def limited(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            await application(scope, receive, send)
            return
        headers = dict(scope["headers"])
        try:
            _check_proxy(scope, headers)
            await application(scope, _bounded(scope, headers, receive), send)
        except Refusal as refusal:
            await _refuse(scope, headers, send, refusal)

    return ProxyHeadersMiddleware(limited, settings.TRUSTED_PROXIES)


def _check_proxy(scope: Any, headers: dict[bytes, bytes]) -> None:
    # Redirecting such a request to HTTPS would go round for ever.
    is_disbelieved = scope["scheme"] == "http" and headers.get(b"x-forwarded-proto") == b"https"
    if settings.HTTPS and is_disbelieved:
        sender = (scope.get("client") or [msg("an unknown address")])[0]
        raise Malformed(
            msg(
                "The proxy at {address} is not trusted. Add it to COMPANION_TRUSTED_PROXIES.",
                address=sender,
            )
        )


def _limit(path: str, headers: dict[bytes, bytes]) -> tuple[str, int, int]:
    """What is sent there, the most bytes that it may hold, and the room for its wrapping."""
    if path in IMPORT_PATHS:
        return "file", settings.MOST_IMPORT_BYTES, FORM_BYTES
    if GROUP_IMPORT_PATHS.fullmatch(path):
        return "file", settings.MOST_IMPORT_BYTES, settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if path.endswith("/pictures"):
        return "picture", picture_formats.MOST_BYTES, 0
    if path in UPLOAD_PATHS and _is_from_the_host(headers):
        return "backup", MOST_BACKUP_BYTES, FORM_BYTES
    return "request", settings.DATA_UPLOAD_MAX_MEMORY_SIZE, 0


def _too_large(what: str, most: int) -> str:
    if what == "file":
        return plural(
            "A file can hold up to {count:,} byte.", "A file can hold up to {count:,} bytes.", most
        )
    if what == "picture":
        return plural(
            "A picture can hold up to {count:,} byte.",
            "A picture can hold up to {count:,} bytes.",
            most,
        )
    if what == "backup":
        return plural(
            "A backup can hold up to {count:,} byte.",
            "A backup can hold up to {count:,} bytes.",
            most,
        )
    return plural(
        "A request can hold up to {count:,} byte.",
        "A request can hold up to {count:,} bytes.",
        most,
    )


def _is_from_the_host(headers: dict[bytes, bytes]) -> bool:
    cookie, token = (headers.get(it, b"").decode("latin-1") for it in (b"cookie", b"authorization"))
    return access.has_cookie(parse_cookie(cookie)) or access.is_secret(bearer(token))


def _bounded(scope: Any, headers: dict[bytes, bytes], receive: Any) -> Any:
    what, most, wrapping = _limit(scope["path"], headers)

    def check(size: int) -> None:
        if size > most + wrapping:
            raise TooLarge(_too_large(what, most))

    if b"transfer-encoding" not in headers:
        check(int(headers.get(b"content-length", 0)))
        return receive
    received = 0

    async def counting() -> Any:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        check(received)
        return message

    return counting


async def _refuse(scope: Any, asked: dict[bytes, bytes], send: Any, refusal: Refusal) -> None:
    accepted, cookie = (
        asked.get(it, b"").decode("latin-1") for it in (b"accept-language", b"cookie")
    )
    with translation.override(language_asked_for(accepted, cookie)):
        if b"text/html" in asked.get(b"accept", b"") and not is_for_an_api(scope["path"]):
            kind = b"text/html; charset=utf-8"
            body = render_to_string("problem.html", {"message": refusal.message}).encode()
        else:
            kind, body = b"application/json", json.dumps(refusal.as_json()).encode()
    headers = [
        (b"content-type", kind),
        (b"content-length", str(len(body)).encode()),
        (b"content-security-policy", POLICY.encode()),
    ]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
