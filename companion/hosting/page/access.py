"""Who may use the host's page: whoever has its secret. No address is proof, loopback included."""

from collections.abc import Mapping

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from sessions.engine.messages import msg
from sessions.engine.refusals import NotYours

PATH = "/host/"
COOKIE = f"{settings.DEVICE_COOKIE}_host"
COOKIE_SECONDS = 30 * 24 * 3600

_LINK_SALT = "the host's link"  # not translated
_signer = signing.TimestampSigner(salt="the host's cookie")  # not translated


def secret() -> str:
    """It lasts as long as the data folder's `secret-key`, so the link can be bookmarked."""
    return salted_hmac(_LINK_SALT, "", algorithm="sha256").hexdigest()[:40]


def link_at(origin: str) -> str:
    return f"{origin}{PATH}{secret()}/"


def is_secret(given: str | None) -> bool:
    return constant_time_compare(given or "", secret())


def refusal() -> NotYours:
    return NotYours(
        msg("This page is for whoever runs the server. Open the link that it shows on starting.")
    )


def let_in(request: HttpRequest, response: HttpResponse) -> None:
    response.set_cookie(
        COOKIE,
        _signer.sign("host"),
        max_age=COOKIE_SECONDS,
        path=PATH,
        httponly=True,
        # Strict would drop it on the redirect from a link that was tapped on another site.
        samesite="Lax",
        secure=request.is_secure(),
    )


def has_cookie(cookies: Mapping[str, str]) -> bool:
    try:
        return _signer.unsign(cookies.get(COOKIE, ""), COOKIE_SECONDS) == "host"
    except signing.BadSignature:
        return False
