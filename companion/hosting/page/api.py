"""All that the host's page does, for a program. It takes the secret as a Bearer token."""

from collections.abc import Callable
from datetime import datetime
from functools import partial, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from pydantic import BaseModel, ConfigDict

from companion.hosting import backup_files
from companion.hosting.page import access, actions
from playbooks import demo
from sessions.api.access import new_seat
from sessions.api.answers import DeletedAnswer, SeatAnswer, SeatName
from sessions.api.app import Api, CleaningParser, answer_mistakes_as_refusals
from sessions.services import addresses, groups, listing, seating
from sessions.services.tokens import new_token
from sessions.web.requests import bearer_token, origin_of
from sessions.web.responses import refused

CHUNK_BYTES = 1 << 20


def _for_the_host(view: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(view)
    def checked(request: HttpRequest, *arguments: Any, **path: Any) -> Any:
        if not access.is_secret(bearer_token(request)):
            return refused(access.refusal())
        return view(request, *arguments, **path)

    return checked


api = Api(
    title="Gray City Companion: the host’s page",  # not translated
    urls_namespace="host-api",
    parser=CleaningParser(),
    docs_url=None,
    docs_decorator=_for_the_host,
)
answer_mistakes_as_refusals(api)
api.add_decorator(_for_the_host, mode="view")
api.add_decorator(cache_control(no_store=True), mode="view")


class ListedTable(BaseModel):
    code: str
    game: str
    title: str
    played_at: datetime
    finished: bool
    archived: bool
    seats: list[SeatName]


class ListedGroup(BaseModel):
    id: str
    name: str
    invitation: str


class Archiving(BaseModel):
    archived: bool


class AddressChoice(BaseModel):
    origin: str


class ListedBackup(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    name: str
    made_at: datetime
    size: int


@api.get("/tables", response=list[ListedTable])
def list_tables(request: HttpRequest) -> list[ListedTable]:
    """The latest played first."""
    return [
        ListedTable(
            code=table.code,
            game=table.game,
            title=table.title,
            played_at=table.played_at,
            finished=bool(table.finished),
            archived=table.archived,
            seats=[
                SeatName(id=it.number, name=it.name) for it in table.seats.all() if it.is_player
            ],
        )
        for table in actions.every_table()
    ]


@api.post("/tables/{code}/seat", response={201: SeatAnswer})
def take_seat(request: HttpRequest, code: str) -> SeatAnswer:
    """A new token for the seat of the table's host."""
    token = new_token()
    return new_seat(*seating.take_hosts_seat(code, token), token)


@api.get("/groups", response=list[ListedGroup])
def list_groups(request: HttpRequest) -> list[ListedGroup]:
    """Those that have plays. `POST /api/v1/members` joins one by its invitation."""
    return [
        ListedGroup(id=group.key, name=group.name, invitation=group.invitation)
        for group in groups.with_plays()
    ]


@api.get("/tables/{code}/export")
def export_table(request: HttpRequest, code: str) -> HttpResponse:
    return actions.export(request, code)


@api.patch("/tables/{code}", response=Archiving)
def archive_table(request: HttpRequest, code: str, body: Archiving) -> Archiving:
    listing.archive(code, archived=body.archived)
    return body


@api.delete("/tables/{code}", response=DeletedAnswer)
def delete_table(request: HttpRequest, code: str) -> DeletedAnswer:
    return DeletedAnswer(deleted=listing.delete(code))


@api.post("/demo", response={201: SeatAnswer})
def open_demo(request: HttpRequest) -> SeatAnswer:
    token = new_token()
    return new_seat(*demo.open_as_mc(token), token)


@api.get("/addresses", response=list[str])
def list_addresses(request: HttpRequest) -> list[str]:
    """Invitations use the first."""
    found = addresses.to_choose_from(origin_of(request))
    return [address.origin for address in found]


@api.post("/addresses", response=list[str])
def choose_address(request: HttpRequest, body: AddressChoice) -> list[str]:
    addresses.choose(body.origin, origin_of(request))
    return list_addresses(request)


@api.get("/backups", response=list[ListedBackup])
def list_backups(request: HttpRequest) -> list[ListedBackup]:
    """Newest first."""
    return [ListedBackup.model_validate(backup) for backup in backup_files.newest_first()]


@api.post("/backups", response={201: ListedBackup})
def back_up(request: HttpRequest) -> ListedBackup:
    return ListedBackup.model_validate(actions.back_up())


@api.post("/uploads", response={201: ListedBackup})
def upload_backup(request: HttpRequest) -> ListedBackup:
    """The body is the file."""
    chunks = iter(partial(request.read, CHUNK_BYTES), b"")
    return ListedBackup.model_validate(actions.upload(chunks))


@api.get("/backups/{name}")
def download_backup(request: HttpRequest, name: str) -> HttpResponse:
    return actions.download(backup_files.named(name))


@api.post("/backups/{name}/restore", response=ListedBackup)
def restore_backup(request: HttpRequest, name: str) -> ListedBackup:
    actions.restore(backup := backup_files.named(name))
    return ListedBackup.model_validate(backup)
