"""Pictures on their way in and out: uploaded, served, and inside a table's file."""

import base64
from collections.abc import Mapping
from importlib import import_module
from typing import Literal, Protocol

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from sessions.engine.messages import msg, sentences
from sessions.engine.party import Seat
from sessions.engine.refusals import Malformed, NotFound, Refusal, TooLarge
from sessions.engine.steps import check_can_act
from sessions.files.picture_formats import HANDOUT, MEDIA_TYPE, MOST_BYTES, PORTRAIT
from sessions.services import pictures
from sessions.services.rate_limits import client_of
from sessions.services.snapshots import Snapshot

Use = Literal["handout", "portrait"]
LONGEST_SIDE: dict[Use, int] = {"handout": HANDOUT, "portrait": PORTRAIT}


class Codec(Protocol):
    """The module that the setting `PICTURE_CODEC` names."""

    def shrunk(self, content: bytes, longest: int) -> bytes: ...

    def check_stored(self, content: bytes) -> None: ...


def _codec() -> Codec:
    return import_module(settings.PICTURE_CODEC)


def upload(request: HttpRequest, snapshot: Snapshot, seat: Seat, use: Use) -> str:
    """The request's body is the picture. Gives its key."""
    check_can_act(seat)
    if not snapshot.position.game.takes_pictures:
        raise NotFound(msg("This game has no use for pictures."))
    client_of(request).spend("files")
    return store(snapshot, seat, request.read(MOST_BYTES + 1), use)


def store(snapshot: Snapshot, seat: Seat, content: bytes, use: Use) -> str:
    return pictures.add(snapshot.code, seat, _codec().shrunk(content, LONGEST_SIDE[use]))


def served(content: bytes) -> HttpResponse:
    return HttpResponse(content, MEDIA_TYPE)


def encoded(content: bytes) -> str:
    return base64.b64encode(content).decode()


def decoded(text: str, place: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise Malformed(msg("“{place}” is not in base64.", place=place)) from None


def checked(in_file: Mapping[str, str]) -> list[bytes]:
    """The `pictures` of a table's file."""
    # Four characters of base64 hold three bytes, and each file may end in two of padding.
    size = sum(len(text) * 3 // 4 - 2 for text in in_file.values())
    if len(in_file) > pictures.MOST_PICTURES or size > pictures.MOST_BYTES:
        raise TooLarge(msg("“pictures” has more than a table holds."))
    contents = []
    for key, text in in_file.items():
        content = decoded(text, place := f"pictures.{key}")
        try:
            _codec().check_stored(content)
        except Refusal as refusal:
            fault = msg("“{place}” cannot be used.", place=place)
            raise Malformed(sentences(fault, refusal.message)) from None
        if pictures.key_of(content) != key:
            raise Malformed(msg("“{place}” is not the picture that its key names.", place=place))
        contents.append(content)
    return contents
