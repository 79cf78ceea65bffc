"""The API's routes for pictures."""

from django.http import HttpRequest, HttpResponse
from ninja import Router

from sessions.api.access import NEEDS_SEAT, seated
from sessions.engine.data import Model, PictureKey
from sessions.files import picture_formats, pictures
from sessions.services.pictures import for_seat

router = Router()

_BYTES = {"schema": {"type": "string", "format": "binary"}}


class PictureAnswer(Model):
    picture: PictureKey


@router.post(
    "/tables/{code}/pictures",
    response={201: PictureAnswer},
    openapi_extra=NEEDS_SEAT
    | {"requestBody": {"required": True, "content": {"application/octet-stream": _BYTES}}},
)
def upload_picture(request: HttpRequest, code: str, use: pictures.Use = "handout") -> PictureAnswer:
    """Store a JPEG, PNG, WebP or GIF. Nobody else can fetch it until a command names its key."""
    return PictureAnswer(picture=pictures.upload(request, *seated(request, code), use))


@router.get(
    "/tables/{code}/pictures/{key}",
    openapi_extra=NEEDS_SEAT
    | {"responses": {200: {"description": "OK", "content": {picture_formats.MEDIA_TYPE: _BYTES}}}},
)
def read_picture(request: HttpRequest, code: str, key: str) -> HttpResponse:
    """A picture that your view names."""
    return pictures.served(for_seat(*seated(request, code), key))
