"""This phone's token. A service worker sees no cookies, so it is kept in the database.

A backup therefore brings its seats and groups with it.
"""

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse

from companion.middleware.csp import POLICY, Handler
from sessions.services.tokens import digest, new_token

TABLE = "pocket_device"
FRAMED_POLICY = POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'")


def set_up() -> None:
    """Not a model, since a server has no use for it."""
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE TABLE {TABLE} (token text NOT NULL)")
        cursor.execute(f"INSERT INTO {TABLE} VALUES (%s)", [new_token()])


def token() -> str:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT token FROM {TABLE}")
        return str(cursor.fetchone()[0])


def as_this_device(get_response: Handler) -> Handler:
    def serve(request: HttpRequest) -> HttpResponse:
        own = token()
        request.COOKIES[settings.DEVICE_COOKIE] = own
        request.COOKIES[settings.CSRF_COOKIE_NAME] = digest(f"csrf/{own}")[:32]
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", FRAMED_POLICY)
        return response

    return serve
