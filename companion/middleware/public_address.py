"""With a public address set, the server answers there, and on plain HTTP at its home addresses.

Django's `ALLOWED_HOSTS` takes no ranges of addresses, and its redirect to HTTPS spares no host.
"""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.http.request import split_domain_port

from sessions.services.addresses import is_at_home, is_home_origin
from sessions.web.requests import origin_of

Handler = Callable[[HttpRequest], HttpResponse]

# A proxy on this machine may send one of these in place of the visitor's Host header.
LOOPBACK = ("localhost", "127.0.0.1", "::1")


def public_or_home(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not settings.PUBLIC_URL:
            return get_response(request)
        origin = origin_of(request)
        if is_home_origin(origin) and is_at_home(request.META.get("REMOTE_ADDR", "")):
            response = get_response(request)
            if cookie := response.cookies.get(settings.CSRF_COOKIE_NAME):
                cookie["secure"] = ""
            return response
        host = split_domain_port(request.get_host())[0].strip("[]")
        if host not in (urlsplit(settings.PUBLIC_URL).hostname, *LOOPBACK):
            raise DisallowedHost(host)
        if settings.HTTPS and not request.is_secure() and request.path != "/healthz":
            return HttpResponsePermanentRedirect(settings.PUBLIC_URL + request.get_full_path())
        return get_response(request)

    return middleware
