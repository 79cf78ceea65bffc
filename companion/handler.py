"""Runs Django's views on a pool of threads that keep their database connections.

Django's own ASGI handler starts a thread and opens the database for each request, and changes
threads around every middleware. With it, the benchmark's page rows take about 1.3 times the CPU.
"""

from typing import IO, Any

from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase
from django.utils import translation

from sessions.live.db_threads import on_a_thread


class ThreadPoolHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            response = await on_a_thread(self._respond, scope, body)
        await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        request, refusal = self.create_request(scope, body)
        if request is None:
            assert refusal is not None
            return refusal
        try:
            return self.get_response(request)
        finally:
            request.close()
            translation.deactivate()
