"""The API's routes for asking for a seat, and for a seat's devices."""

from functools import partial
from typing import Annotated

from django.http import HttpRequest
from ninja import Router
from pydantic import BeforeValidator

from sessions.api import answers
from sessions.api.access import NEEDS_SEAT, seated
from sessions.engine.parsing import parse
from sessions.services import asks, seat_devices, snapshots
from sessions.services.rate_limits import client_of
from sessions.services.tokens import new_token
from sessions.web import bodies
from sessions.web.requests import bearer_token

router = Router()

SeatWanted = Annotated[bodies.SeatWanted, BeforeValidator(partial(parse, bodies.SeatWanted))]


@router.post("/tables/{code}/asks", response={201: answers.AskAnswer})
def ask_for_seat(request: HttpRequest, code: str, body: SeatWanted) -> answers.AskAnswer:
    """Ask for a seat that is taken. The host or its player answers with `let_in` or `turn_away`."""
    client_of(request).spend("asks", code)
    token = new_token()
    ask = asks.ask_for_seat(code, body.name, token)
    return answers.AskAnswer(word=ask.word, token=token, expires_at=ask.expires_at)


@router.get("/tables/{code}/asks", response=answers.AskStateAnswer, openapi_extra=NEEDS_SEAT)
def read_ask(request: HttpRequest, code: str) -> answers.AskStateAnswer:
    """How the ask with this token stands."""
    snapshot, token = snapshots.current(code), bearer_token(request)
    if seat := snapshot.find_seat(token):
        return answers.AskStateAnswer(state="seated", seat=seat.id)
    is_waiting = asks.ask_of(snapshot, token)
    return answers.AskStateAnswer(state="waiting" if is_waiting else "ended", seat=None)


@router.delete("/tables/{code}/asks", response=answers.AskStateAnswer, openapi_extra=NEEDS_SEAT)
def withdraw_ask(request: HttpRequest, code: str) -> answers.AskStateAnswer:
    """Stop asking."""
    asks.withdraw(code, bearer_token(request))
    return read_ask(request, code)


@router.get("/tables/{code}/devices", response=answers.DevicesAnswer, openapi_extra=NEEDS_SEAT)
def read_devices(request: HttpRequest, code: str) -> answers.DevicesAnswer:
    """Your seat's devices, and the asks that you may answer."""
    snapshot, seat = seated(request, code)
    device = snapshot.devices.with_token(bearer_token(request))
    found = {
        "device": device and device.id,
        "devices": snapshot.devices.signed_in(seat.id),
        "asks": asks.asks_for(snapshot, seat),
    }
    return answers.DevicesAnswer.model_validate(found, from_attributes=True)


@router.post("/tables/{code}/take-back", response=answers.SeatName, openapi_extra=NEEDS_SEAT)
def take_seat_back(request: HttpRequest, code: str) -> answers.SeatName:
    """With a token that was signed out on somebody else's word: make it open its seat again."""
    client_of(request).spend("seats")
    _, seat = seat_devices.take_back(code, bearer_token(request))
    return answers.SeatName(id=seat.id, name=seat.name)
