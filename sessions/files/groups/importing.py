"""A group's file adds to a group, whole or not at all. What the group has already stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sessions.files.groups.group_file import FilePerson, GroupFile, GroupTable, checked
from sessions.files.importing import one_at_a_time
from sessions.models import Group, Lesson, Person, Setup, Table, TablePlay
from sessions.services import groups, people, plays
from sessions.services.people import key_of
from sessions.services.saving import save_imported
from sessions.services.snapshots import Snapshot
from sessions.services.tokens import digest
from sessions.services.transactions import writing


@dataclass(frozen=True)
class Added:
    group: Group
    people: int
    plays: int
    # Their codes.
    tables: list[str]


def import_group(file: GroupFile, token: str, label: str = "", into: Group | None = None) -> Added:
    """With no group given, into the token's own copy of the file's group, or else a new one.

    The token takes the exporter's seat at each new table.
    """
    with one_at_a_time:
        sound = checked(file)
        with writing():
            copies = (it for it in groups.of_device(token) if it.uid == file.id)
            group = into or next(copies, None) or groups.create([digest(token)], uid=file.id)
            with groups.changing(group):
                had_people, had_plays = group.people.count(), plays.of_group(group).count()
                _take_name(group, file)
                _add_plays(group, file, sound.tables, _add_people(group, file.people))
                _add_library(group, sound.setups, sound.lessons)
                return Added(
                    group,
                    group.people.count() - had_people,
                    plays.of_group(group).count() - had_plays,
                    _add_tables(group, sound.tables, token, label),
                )


def is_empty(group: Group) -> bool:
    return not (group.people.exists() or group.plays.exists() or group.tables.exists())


def _take_name(group: Group, file: GroupFile) -> None:
    """A group that is still empty becomes a copy of the file's."""
    if is_empty(group):
        group.uid = file.id
        group.save(update_fields=["uid"])
    groups.change(group, name=group.name or file.name, time_zone=group.time_zone or file.time_zone)


def _add_people(group: Group, theirs: Sequence[FilePerson]) -> dict[str, Person]:
    """By the keys of the names that the file uses."""
    by_uid = {person.uid: person for person in group.people.all()}
    by_key = {alias.key: alias.person for alias in group.aliases.select_related("person")}
    claimed = {by_uid[it.id] for it in theirs if it.id in by_uid}
    taken, found = set(by_key), {}
    for one in theirs:
        if not (person := by_uid.get(one.id) or _namesake(one, by_key, claimed)):
            name = people.unused_name(one.name, taken)
            person = group.people.create(
                uid=one.id, name=name, colour=one.colour, is_guest=one.guest
            )
            person.aliases.create(group=group, name=name, key=key_of(name))
            taken.add(key_of(name))
        found[key_of(one.name)] = person
    for one in theirs:
        person = found[key_of(one.name)]
        for name in (one.name, *one.other_names):
            found.setdefault(key := key_of(name), person)
            if key not in taken:
                person.aliases.create(group=group, name=name, key=key)
                taken.add(key)
    return found


def _namesake(one: FilePerson, by_key: dict[str, Person], claimed: set[Person]) -> Person | None:
    """Somebody who is in the file under their own id is a namesake only through a merge."""
    person = by_key.get(key_of(one.name))
    if person and (person not in claimed or key_of(person.name) != key_of(one.name)):
        return person
    others = (by_key.get(key_of(name)) for name in one.other_names)
    return next((it for it in others if it and it not in claimed), None)


def _add_plays(
    group: Group, file: GroupFile, tables: Sequence[GroupTable], known: dict[str, Person]
) -> None:
    had = set(group.plays.values_list("uid", flat=True))
    at_tables = (play for table in tables for play in table.plays if play)
    listed = {it.id for it in (*file.plays, *file.deleted_plays)}
    counted = [*file.plays, *(it for it in at_tables if it.id not in listed)]
    names = (it.name for play in counted if play.id not in had for it in play.players)
    known = people.called(group, (it for it in names if key_of(it) not in known)) | known
    plays.add_new(group, counted, known)
    deleted = plays.add_new(group, file.deleted_plays, known)
    for play in deleted:
        play.is_deleted = True
    group.plays.bulk_update(deleted, ["is_deleted"], batch_size=500)


def _add_library(group: Group, setups: Sequence[Setup], lessons: Sequence[Lesson]) -> None:
    """Of two setups for one title, the one that was used last stays."""
    for setup in setups:
        same = group.setups.filter(game=setup.game, title_key=setup.title_key)
        same.filter(used_at__lt=setup.used_at).delete()
        if not same.exists():
            setup.group = group
            setup.save()
    for lesson in lessons:
        lesson.group = group
    Lesson.objects.bulk_create(lessons, ignore_conflicts=True)


def _add_tables(group: Group, tables: Sequence[GroupTable], token: str, label: str) -> list[str]:
    had = set(group.tables.values_list("uid", flat=True))
    join = partial(_join, group, dict(group.plays.values_list("uid", "pk")))
    return [
        save_imported(
            it.table.position,
            it.table.entries,
            token,
            label,
            it.table.pictures,
            then=partial(join, it),
        ).code
        for it in tables
        if it.uid not in had
    ]


def _join(group: Group, ids: dict[str, int], table: GroupTable, snapshot: Snapshot) -> None:
    """Unlike a table's own file, it teaches the group nothing: the group's file has said it all."""
    last = {"played_at": table.table.entries[-1].at} if table.table.entries else {}
    Table.objects.filter(pk=snapshot.table_id).update(
        group=group, uid=table.uid, archived=table.archived, **last
    )
    TablePlay.objects.bulk_create(
        TablePlay(table_id=snapshot.table_id, number=number, play_id=ids[play.id])
        for number, play in enumerate(table.plays)
        if play
    )
