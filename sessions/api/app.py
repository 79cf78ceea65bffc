"""django-ninja, set up so that every mistake is answered as a refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.operation import Operation
from ninja.parser import Parser

from sessions.engine.messages import msg
from sessions.engine.parsing import explain
from sessions.engine.refusals import Malformed, Refusal
from sessions.web.requests import body_of, guarded
from sessions.web.responses import refused


class CleaningParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        return body_of(request)


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__

    def get_content_type(self) -> str:
        return "application/json"


api = Api(
    title="Gray City Companion",  # not translated
    version="1",
    description="The WebSocket at /api/v1/tables/{code}/live takes the same token. It sends the "
    "table on connecting and after every change, and accepts commands.",
    parser=CleaningParser(),
    # `views.describe_api` serves the file, with each game's types added.
    openapi_url=None,
)


def _guard(view: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(view)
    def guarded_view(request: HttpRequest, **arguments: Any) -> Any:
        with guarded(request, arguments.get("code")):
            return view(request, **arguments)

    return guarded_view


api.add_decorator(_guard)
api.add_decorator(cache_control(no_store=True), mode="view")


def _refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return refused(refusal)


def _refuse_body(request: HttpRequest, error: HttpError) -> HttpResponse:
    """Ninja wraps whatever the parser raises."""
    cause = error.__cause__
    return refused(
        cause if isinstance(cause, Refusal) else Malformed(msg("The request could not be read."))
    )


def _refuse_arguments(request: HttpRequest, error: ValidationError) -> HttpResponse:
    faults = [fault | {"loc": fault["loc"][-1:]} for fault in error.errors]
    return refused(Malformed(explain(faults)))


def answer_mistakes_as_refusals(of: NinjaAPI) -> None:
    of.exception_handler(Refusal)(_refuse)
    of.exception_handler(HttpError)(_refuse_body)
    of.exception_handler(ValidationError)(_refuse_arguments)


answer_mistakes_as_refusals(api)
