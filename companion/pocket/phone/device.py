"""This phone's token and language. A service worker sees no cookies, so the database has them.

A backup therefore brings its seats and groups with it.
"""

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse

from companion.middleware.csp import POLICY, Handler
from sessions.services.tokens import digest, new_token

TABLE = "pocket_device"
# Tells the shell which language was chosen. It is empty while the browser decides.
CHOSEN_LANGUAGE = "Pocket-Language"
FRAMED_POLICY = POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'")


def set_up() -> None:
    """Not a model, since a server has no use for it."""
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE TABLE {TABLE} (token text NOT NULL)")
        cursor.execute(f"INSERT INTO {TABLE} VALUES (%s)", [new_token()])
    bring_up_to_date()


def bring_up_to_date() -> None:
    """Data from before there were languages has no column for one."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT name FROM pragma_table_info('{TABLE}')")
        if ("language",) not in cursor.fetchall():
            cursor.execute(f"ALTER TABLE {TABLE} ADD language text NOT NULL DEFAULT ''")


def _token_and_language() -> tuple[str, str]:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT token, language FROM {TABLE}")
        token, language = cursor.fetchone()
    return token, language


def _keep_language(code: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {TABLE} SET language = %s", [code])


def as_this_device(get_response: Handler) -> Handler:
    def serve(request: HttpRequest) -> HttpResponse:
        token, language = _token_and_language()
        request.COOKIES[settings.DEVICE_COOKIE] = token
        request.COOKIES[settings.CSRF_COOKIE_NAME] = digest(f"csrf/{token}")[:32]
        if language:
            request.COOKIES[settings.LANGUAGE_COOKIE_NAME] = language
        response = get_response(request)
        if (cookie := response.cookies.get(settings.LANGUAGE_COOKIE_NAME)) is not None:
            _keep_language(language := cookie.value)
        response[CHOSEN_LANGUAGE] = language
        response.headers.setdefault("Content-Security-Policy", FRAMED_POLICY)
        return response

    return serve
