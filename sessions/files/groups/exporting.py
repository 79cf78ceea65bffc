"""A group's file holds what its exporter may know, and nothing that opens the group or a seat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.utils import timezone

from sessions.engine.days import day_in
from sessions.engine.messages import msg
from sessions.engine.party import Seat as PartySeat
from sessions.engine.refusals import AgainstTheRules, NoSuchTable, NotYours, TooLarge
from sessions.files.decoding import fits
from sessions.files.downloads import attachment, file_name_of
from sessions.files.exporting import dump, exported_state, table_text
from sessions.files.groups.group_file import GROUP_FILE, MOST_TABLES
from sessions.games import all_games
from sessions.models import Group, Person, PlayRecord, Seat, Table
from sessions.services import plays, snapshots
from sessions.services.people import key_of
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest


@dataclass(frozen=True)
class Choice:
    """Of a group's tables."""

    included: list[tuple[Table, Snapshot, PartySeat]]
    # Each with the reason.
    left_out: list[tuple[Table, str]]


def choose_tables(group: Group, tokens: Sequence[str]) -> Choice:
    """Those that a seat of one of these tokens may export."""
    held = Seat.objects.held_with([digest(token) for token in tokens])
    seated_at = set(held.filter(table__group=group).values_list("table", flat=True))
    choice = Choice([], [])
    for table in group.tables.filter(game__in=all_games()).defer("state").order_by("pk"):
        try:
            snapshot = snapshots.current(table.code) if table.pk in seated_at else None
            seat = snapshot and next(filter(None, map(snapshot.find_seat, tokens)), None)
            if not snapshot or not seat:
                raise NotYours(msg("This device has no seat there."))
            exported_state(snapshot, seat)
            choice.included.append((table, snapshot, seat))
        except (NotYours, AgainstTheRules, NoSuchTable) as refusal:
            choice.left_out.append((table, refusal.message))
    return choice


def download(group: Group, tokens: Sequence[str]) -> HttpResponse:
    """With no tokens, it holds no tables."""
    tables = [
        f'{{"id": {dump(table.uid)}, "archived": {dump(table.archived)}, '
        f'"file": {table_text(snapshot, seat).rstrip()}}}'
        for table, snapshot, seat in choose_tables(group, tokens).included
    ]
    text = _text(group, tables)
    if tables and (len(tables) > MOST_TABLES or not fits(text, GROUP_FILE.most_bytes)):
        raise TooLarge(
            msg(
                "With its tables, the file would be too large to import. "
                "Download it without them, and each table that you need under “Seats”."
            )
        )
    name = f"{file_name_of(group)}-{day_in(group.time_zone, timezone.now())}.json"
    return attachment(name, "application/json", text)


def _text(group: Group, tables: list[str]) -> str:
    """A line for each person, play, setup and lesson."""
    heading = {
        "format": GROUP_FILE.format,
        "format_version": GROUP_FILE.version,
        "id": group.uid,
        "name": group.name,
        "time_zone": group.time_zone,
    }
    people = {it.pk: _person(it) for it in group.people.prefetch_related("aliases")}
    setups = group.setups.filter(game__in=all_games()).reverse()
    lists = {
        "people": map(dump, people.values()),
        "plays": map(dump, _plays(group, people, is_deleted=False)),
        "deleted_plays": map(dump, _plays(group, people, is_deleted=True)),
        "setups": (
            dump({"game": it.game, "used_at": it.used_at.isoformat(), "settings": it.settings})
            for it in setups
        ),
        "lessons": map(
            dump, group.lessons.filter(game__in=all_games()).values("game", "key", "value")
        ),
        "tables": iter(tables),
    }
    parts = [f'"{name}": {dump(value)}' for name, value in heading.items()]
    for name, items in lists.items():
        lines = ",".join(f"\n  {item}" for item in items)
        parts.append(f'"{name}": [{lines}\n ]')
    return "{\n " + ",\n ".join(parts) + "\n}\n"


def _person(person: Person) -> dict[str, Any]:
    others = [it.name for it in person.aliases.all() if key_of(it.name) != key_of(person.name)]
    return {
        "id": person.uid,
        "name": person.name,
        "colour": person.colour,
        "guest": person.is_guest,
        "other_names": others,
    }


def _plays(
    group: Group, people: dict[int, dict[str, Any]], *, is_deleted: bool
) -> Iterator[dict[str, Any]]:
    names = {(pk, name) for pk, person in people.items() for name in person["other_names"]}
    found = PlayRecord.objects.filter(group=group, is_deleted=is_deleted).newest_first().reverse()
    for play in found.with_players().iterator(chunk_size=500):
        yield plays.as_typed(play, names).model_dump(mode="json", exclude_defaults=True)
