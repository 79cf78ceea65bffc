"""The format of a group's file, and all that must hold before one is let in."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from pydantic import Field

from sessions import files
from sessions.engine.data import Model, Name, NameOrBlank
from sessions.engine.days import TimeZone
from sessions.engine.messages import msg, plural
from sessions.engine.plays import PlayData, Uid
from sessions.engine.refusals import Malformed
from sessions.files import table_file
from sessions.files.groups.library import FileLesson, FileSetup, checked_lessons, checked_setup
from sessions.files.places import blamed_on, named, quoted
from sessions.files.table_file import TABLE_FILE, CheckedTable
from sessions.games import game_named
from sessions.models import Lesson, Setup
from sessions.models.groups import COLOURS
from sessions.services.people import key_of

MOST_PLAYS = 100_000
MOST_PEOPLE = 5000
MOST_TABLES = 1000
MOST_SETUPS = 1000
MOST_LESSONS = 2000


class FilePerson(Model):
    id: Uid
    name: Name
    colour: int = Field(0, ge=0, lt=COLOURS)
    guest: bool = False
    other_names: list[Name] = Field([], max_length=1000)


class FileTable(Model):
    id: Uid
    archived: bool = False
    file: dict[str, Any] = Field(description="The table's own file.")


class GroupFile(Model):
    format: str = Field(json_schema_extra={"const": "companion-group"})
    format_version: int = 1
    id: Uid = Field(description="The same in every copy of the group. It opens nothing.")
    name: NameOrBlank = ""
    time_zone: TimeZone = ""
    people: list[FilePerson] = Field([], max_length=MOST_PEOPLE)
    plays: list[PlayData] = Field([], max_length=MOST_PLAYS)
    deleted_plays: list[PlayData] = Field([], max_length=MOST_PLAYS)
    setups: list[FileSetup] = Field([], max_length=MOST_SETUPS)
    lessons: list[FileLesson] = Field([], max_length=MOST_LESSONS)
    tables: list[FileTable] = Field([], max_length=MOST_TABLES)


@dataclass(frozen=True)
class GroupTable:
    uid: str
    archived: bool
    table: CheckedTable
    plays: list[PlayData | None]


@dataclass(frozen=True)
class CheckedGroup:
    """Its setups and lessons are rows that have no group yet."""

    file: GroupFile
    setups: list[Setup]
    lessons: list[Lesson]
    tables: list[GroupTable]


def checked(file: GroupFile) -> CheckedGroup:
    _check_once("people", (it.id for it in file.people))
    _check_once("people", (key_of(it.name) for it in file.people))
    _check_once("plays", (it.id for it in (*file.plays, *file.deleted_plays)))
    _check_once("tables", (it.id for it in file.tables))
    setups, tables = [], []
    for at, setup in enumerate(file.setups):
        with blamed_on(named(("setups", at))):
            setups.append(checked_setup(setup))
    for at, each in enumerate(file.tables):
        with blamed_on(named(("tables", at, "file"))):
            own = files.read(each.file, TABLE_FILE)
            game_named(own.game).before_import()
            tables.append(GroupTable(each.id, each.archived, table_file.checked(own), own.plays))
    return CheckedGroup(file, setups, checked_lessons(file.lessons, file.setups), tables)


def _check_once(part: str, values: Iterable[str]) -> None:
    seen = set()
    for value in values:
        if value in seen:
            raise Malformed(msg("“{part}” has {value} twice.", part=part, value=quoted(value)))
        seen.add(value)


def contents(file: GroupFile) -> str:
    return msg(
        "{people}, {plays} and {tables}",
        people=plural("{count:,} person", "{count:,} people", len(file.people)),
        plays=plural("{count:,} play", "{count:,} plays", len(file.plays)),
        tables=plural("{count:,} table", "{count:,} tables", len(file.tables)),
    )


def _describe(file: GroupFile) -> str:
    checked(file)
    return msg(
        "{name}, with {contents}", name=file.name or msg("Our group"), contents=contents(file)
    )


GROUP_FILE = files.Kind(
    "companion-group",
    msg("a group’s export"),
    GroupFile,
    most_bytes=settings.MOST_IMPORT_BYTES,
    describe=_describe,
    belongs=msg("It opens with “Import a table or a group”, on the home page."),
)
