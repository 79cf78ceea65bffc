"""The API's routes for a group and its people."""

from functools import partial
from typing import Annotated, Any

from django.conf import settings
from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, BeforeValidator, Field

from sessions.api.access import NEEDS_SEAT, Passphrase, admit, member_of
from sessions.engine.parsing import parse
from sessions.models import Group, Person
from sessions.services import groups, people, tables_in_groups
from sessions.services.addresses import origins_for_phones
from sessions.services.rate_limits import client_of
from sessions.services.tokens import digest, new_token
from sessions.web import group_bodies as bodies
from sessions.web.requests import bearer_token, origin_of

router = Router()

NewGroup = Annotated[bodies.NewGroup, BeforeValidator(partial(parse, bodies.NewGroup))]
GroupChange = Annotated[bodies.GroupChange, BeforeValidator(partial(parse, bodies.GroupChange))]
Invitation = Annotated[bodies.Invitation, BeforeValidator(partial(parse, bodies.Invitation))]
NewInvitation = Annotated[
    bodies.NewInvitation, BeforeValidator(partial(parse, bodies.NewInvitation))
]
NewPerson = Annotated[bodies.NewPerson, BeforeValidator(partial(parse, bodies.NewPerson))]
PersonChange = Annotated[bodies.PersonChange, BeforeValidator(partial(parse, bodies.PersonChange))]
Merge = Annotated[bodies.Merge, BeforeValidator(partial(parse, bodies.Merge))]
OtherName = Annotated[bodies.OtherName, BeforeValidator(partial(parse, bodies.OtherName))]


class MemberAnswer(BaseModel):
    group: str
    token: str = Field(description="Shown once. Send it as `Authorization: Bearer TOKEN`.")


class GroupName(BaseModel):
    id: str
    name: str


class GroupsAnswer(BaseModel):
    groups: list[GroupName]


class PersonAnswer(BaseModel):
    id: str
    name: str
    colour: int
    guest: bool
    other_names: list[str]


class GroupTable(BaseModel):
    code: str
    game: str
    title: str
    finished: bool


class SetupAnswer(BaseModel):
    game: str
    title: str
    settings: dict[str, Any]


class GroupAnswer(GroupName):
    time_zone: str
    invitation: str
    invitation_url: str
    people: list[PersonAnswer]
    tables: list[GroupTable]
    setups: list[SetupAnswer] = Field(description="The settings of the last play of each game.")


def _person(person: Person) -> PersonAnswer:
    others = [alias.name for alias in people.other_names(person)]
    return PersonAnswer(
        id=person.uid,
        name=person.name,
        colour=person.colour,
        guest=person.is_guest,
        other_names=others,
    )


def _group(request: HttpRequest, group: Group) -> GroupAnswer:
    origin = settings.PUBLIC_URL or origins_for_phones(origin_of(request))[0]
    return GroupAnswer(
        id=group.key,
        name=group.name,
        time_zone=group.time_zone,
        invitation=group.invitation,
        invitation_url=group.invitation_url(origin),
        people=[_person(person) for person in group.people.prefetch_related("aliases")],
        tables=[
            GroupTable(code=it.code, game=it.game, title=it.title, finished=bool(it.finished))
            for it in group.tables.defer("state").order_by("-played_at")
        ],
        setups=[
            SetupAnswer(game=it.game, title=it.title, settings=it.settings)
            for it in group.setups.all()
        ],
    )


@router.get("/groups", response=GroupsAnswer, openapi_extra=NEEDS_SEAT)
def list_groups(request: HttpRequest) -> GroupsAnswer:
    """The groups that this token is in. The token that opened a table is in that table's."""
    token = bearer_token(request) or ""
    tables_in_groups.gather_old_tables(token)
    return GroupsAnswer(
        groups=[GroupName(id=it.key, name=it.name) for it in groups.of_device(token)]
    )


@router.post("/groups", response={201: MemberAnswer})
def start_group(request: HttpRequest, body: NewGroup, passphrase: Passphrase = "") -> MemberAnswer:
    """Start a group with no table."""
    admit(request, passphrase, "tables")
    token = new_token()
    return MemberAnswer(group=groups.create([digest(token)], body.name).key, token=token)


@router.post("/members", response={201: MemberAnswer})
def join_group(request: HttpRequest, body: Invitation) -> MemberAnswer:
    """Join a group by its invitation."""
    client_of(request).spend("seats")
    group, token = groups.with_invitation(body.invitation), new_token()
    groups.enter(group, token)
    return MemberAnswer(group=group.key, token=token)


@router.get("/groups/{group}", response=GroupAnswer, openapi_extra=NEEDS_SEAT)
def read_group(request: HttpRequest, group: str) -> GroupAnswer:
    """A group, with its people and tables."""
    return _group(request, member_of(request, group))


@router.patch("/groups/{group}", response=GroupAnswer, openapi_extra=NEEDS_SEAT)
def change_group(request: HttpRequest, group: str, body: GroupChange) -> GroupAnswer:
    """Change what is given."""
    found = member_of(request, group)
    groups.change(found, name=body.name, time_zone=body.time_zone)
    return _group(request, found)


@router.delete("/groups/{group}", response=GroupsAnswer, openapi_extra=NEEDS_SEAT)
def delete_group(request: HttpRequest, group: str) -> GroupsAnswer:
    """Delete a group that has no tables, with its people and plays, for good."""
    groups.delete(member_of(request, group))
    return list_groups(request)


@router.delete("/groups/{group}/membership", response=GroupsAnswer, openapi_extra=NEEDS_SEAT)
def leave_group(request: HttpRequest, group: str) -> GroupsAnswer:
    """Take this token out of the group."""
    groups.leave(member_of(request, group), bearer_token(request) or "")
    return list_groups(request)


@router.post("/groups/{group}/invitation", response=GroupAnswer, openapi_extra=NEEDS_SEAT)
def replace_invitation(request: HttpRequest, group: str, body: NewInvitation) -> GroupAnswer:
    """Replace the invitation, so that the old one stops working."""
    found, token = member_of(request, group), bearer_token(request) or ""
    groups.replace_invitation(found, token, sign_out_others=body.sign_out_others)
    return _group(request, found)


@router.post("/groups/{group}/people", response={201: PersonAnswer}, openapi_extra=NEEDS_SEAT)
def add_person(request: HttpRequest, group: str, body: NewPerson) -> PersonAnswer:
    """Add somebody. A new name in a game does the same."""
    return _person(people.add(member_of(request, group), body.name, is_guest=body.guest))


@router.patch("/groups/{group}/people/{person}", response=PersonAnswer, openapi_extra=NEEDS_SEAT)
def change_person(
    request: HttpRequest, group: str, person: str, body: PersonChange
) -> PersonAnswer:
    """Change what is given. An old name goes on meaning this person."""
    found = people.with_uid(member_of(request, group), person)
    people.change(found, name=body.name, colour=body.colour, is_guest=body.guest)
    return _person(found)


@router.delete("/groups/{group}/people/{person}", response=GroupAnswer, openapi_extra=NEEDS_SEAT)
def remove_person(request: HttpRequest, group: str, person: str) -> GroupAnswer:
    """Remove somebody who has no plays."""
    found = member_of(request, group)
    people.remove(people.with_uid(found, person))
    return _group(request, found)


@router.post(
    "/groups/{group}/people/{person}/merge", response=PersonAnswer, openapi_extra=NEEDS_SEAT
)
def merge_person(request: HttpRequest, group: str, person: str, body: Merge) -> PersonAnswer:
    """Give this person's names and plays to another."""
    found = member_of(request, group)
    into = people.with_uid(found, body.into)
    people.merge(people.with_uid(found, person), into)
    return _person(into)


@router.post(
    "/groups/{group}/people/{person}/separate", response=PersonAnswer, openapi_extra=NEEDS_SEAT
)
def separate_person(request: HttpRequest, group: str, person: str, body: OtherName) -> PersonAnswer:
    """Make one of a person's other names somebody new, which takes back a merge."""
    return _person(people.separate(people.with_uid(member_of(request, group), person), body.name))
