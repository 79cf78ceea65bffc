from typing import Any

from django.http import HttpResponse, JsonResponse

from sessions.engine.messages import listed, msg
from sessions.engine.refusals import NoSeat, Refusal, TooFast, WrongMethod


def answer(document: dict[str, Any] | bytes, status: int = 200) -> HttpResponse:
    headers = {"Cache-Control": "no-store"}
    if isinstance(document, bytes):
        return HttpResponse(document, "application/json", status, headers=headers)
    return JsonResponse(document, status=status, headers=headers)


def refused(refusal: Refusal) -> HttpResponse:
    response = answer(refusal.as_json(), refusal.status)
    if isinstance(refusal, NoSeat):
        response["WWW-Authenticate"] = "Bearer"  # not translated
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.seconds
    return response


def wrong_method(sent: str, allowed: list[str]) -> HttpResponse:
    message = msg(
        "This address takes {allowed}, not {sent}.", allowed=listed(allowed, "or"), sent=sent
    )
    response = refused(WrongMethod(message))
    response["Allow"] = ", ".join(allowed)
    return response
