"""What the worker calls. Requests and answers cross as a head in JSON and a body in bytes."""

import io
import json
import sys
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.db import connection

django.setup()

from companion import views  # noqa: E402  (these need Django set up)
from companion.config.process import tune_gc  # noqa: E402
from companion.pocket import FIRST_DATABASE  # noqa: E402
from companion.pocket.phone import backups, device  # noqa: E402
from sessions.engine.messages import msg  # noqa: E402
from sessions.engine.refusals import NoRoom  # noqa: E402
from sessions.services import computer  # noqa: E402

Answer = tuple[str, bytes]

handler = cache(WSGIHandler)


def start(address: str, is_another_build: bool) -> None:
    """Raises unless this build works with the stored data. `address` is the home page's."""
    file = Path(connection.settings_dict["NAME"])
    if not file.stat().st_size:
        file.write_bytes(Path(FIRST_DATABASE).read_bytes())
        device.set_up()
    elif is_another_build:
        backups.bring_up_to_date()
    head, _ = answer(json.dumps({"method": "GET", "url": address, "headers": {}}), b"")
    if (status := json.loads(head)["status"]) != 200:
        raise RuntimeError(f"The home page answered with {status}.")
    tune_gc()


def compile_early_modules() -> None:
    """Those that Pyodide imported before it could be told to keep their bytecode."""
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and spec.cached and not Path(spec.cached).exists():
            spec.loader.get_code(spec.name)


def answer(head: str, body: Any) -> Answer:
    request = _request(head, body)
    try:
        return _sent(handler().get_response(request))
    finally:
        request.close()


def answer_no_room(head: str) -> Answer:
    """In place of an answer whose changes the browser would not store."""
    refusal = NoRoom(
        msg(
            "This browser would not store that, so nothing was changed. "
            "Free some space on this device, and try again."
        )
    )
    return _sent(views.explain(_request(head, b""), refusal))


def play_due_moves(code: str) -> bool:
    return computer.play_due_moves(code)


def close_database() -> None:
    """Before the worker replaces the file."""
    connection.close()


def _request(head: str, body: Any) -> WSGIRequest:
    asked = json.loads(head)
    url, content = urlsplit(asked["url"]), body if isinstance(body, bytes) else body.to_bytes()
    environ = {f"HTTP_{it.upper().replace('-', '_')}": to for it, to in asked["headers"].items()}
    return WSGIRequest(
        environ
        | {
            "REQUEST_METHOD": asked["method"],
            "PATH_INFO": unquote(url.path.removeprefix(_prefix_as_sent(url.path)), "latin-1"),
            "QUERY_STRING": url.query,
            "CONTENT_TYPE": asked["headers"].get("content-type", ""),
            "CONTENT_LENGTH": str(len(content)),
            "HTTP_HOST": url.netloc,
            # A service worker is not told the origin. The form's token still has to match.
            "HTTP_ORIGIN": f"{url.scheme}://{url.netloc}",
            "wsgi.url_scheme": url.scheme,
            "wsgi.input": io.BytesIO(content),
        }
    )


def _prefix_as_sent(path: str) -> str:
    """The site's folder may have a name that an address spells with percent signs."""
    folders = str(settings.FORCE_SCRIPT_NAME).count("/")
    return "/".join(path.split("/")[: folders + 1])


def _sent(response: Any) -> Answer:
    head = {"status": response.status_code, "headers": dict(response.items())}
    return json.dumps(head), response.getvalue()
