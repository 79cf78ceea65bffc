"""The request bodies that concern a group."""

from pydantic import Field

from sessions.engine.data import Line, Model, Name, NameOrBlank
from sessions.engine.days import TimeZone
from sessions.engine.plays import Uid
from sessions.models.groups import COLOURS


class NewGroup(Model):
    name: NameOrBlank = ""


class GroupChange(Model):
    name: NameOrBlank | None = None
    time_zone: TimeZone | None = Field(None, description="Such as Europe/Paris. It dates plays.")


class Invitation(Model):
    invitation: Line


class NewInvitation(Model):
    sign_out_others: bool = Field(False, description="Every other device needs the new one.")


class NewPerson(Model):
    name: Name
    guest: bool = False


class PersonChange(Model):
    name: Name | None = None
    colour: int | None = Field(None, ge=0, lt=COLOURS)
    guest: bool | None = None


class Merge(Model):
    into: Uid


class OtherName(Model):
    name: Name
