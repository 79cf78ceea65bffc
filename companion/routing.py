"""Routes HTTP, WebSocket and lifespan connections."""

from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import path, re_path
from servestatic import ServeStaticASGI

from companion import static_files
from companion.config.process import tune_gc
from companion.handler import ThreadPoolHandler
from sessions.api.socket import ApiConsumer
from sessions.live.computer import computer_players
from sessions.live.hub import hub
from sessions.pages.socket import PageConsumer

MEDIA_TYPES = {".webmanifest": "application/manifest+json"}


def make_application() -> ProtocolTypeRouter:
    # Not its Django middleware, which is async only, while the handler runs middleware on a thread.
    pages = ServeStaticASGI(
        ThreadPoolHandler(),
        root=static_files.collect(settings.STATIC_ROOT),
        prefix=settings.STATIC_URL,
        immutable_file_test=lambda path, url: True,
        mimetypes=MEDIA_TYPES,
    )
    if settings.POCKET_SITE:
        pages = ServeStaticASGI(
            pages,
            root=settings.POCKET_SITE,
            prefix=settings.POCKET_URL,
            index_file=True,
            max_age=0,
            mimetypes=MEDIA_TYPES,
        )
    route: Any = path
    anything: Any = re_path
    sockets = URLRouter(
        [
            route("api/v1/tables/<code>/live", ApiConsumer.as_asgi()),
            route("t/<code>/<slug:screen>/live", PageConsumer.as_asgi()),
            anything(r"", no_such_socket),
        ]
    )
    return ProtocolTypeRouter({"http": pages, "websocket": sockets, "lifespan": lifespan})


async def no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    hub.start()
    computer_players.start()
    tune_gc()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    computer_players.stop()
    hub.stop()
    await send({"type": "lifespan.shutdown.complete"})
