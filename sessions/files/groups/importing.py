"""A group's file adds to a group, whole or not at all. Its people and plays stand."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sessions.engine.messages import msg
from sessions.engine.refusals import Overtaken
from sessions.files.groups import matching
from sessions.files.groups import tables as group_tables
from sessions.files.groups.group_file import FilePerson, GroupFile, GroupTable, checked
from sessions.files.importing import one_at_a_time
from sessions.files.updating import Arrival
from sessions.models import Group, Lesson, Participant, Person, Setup
from sessions.services import groups, people, plays
from sessions.services.people import key_of
from sessions.services.tokens import digest
from sessions.services.transactions import writing


@dataclass(frozen=True)
class Added:
    group: Group
    people: int
    plays: int
    tables: list[Arrival]
    # Tables that came over from another of the device's groups.
    moved: int
    # Plays that the group keeps, though the file has other results for them.
    differing: int

    def codes(self, *outcomes: str) -> list[str]:
        return [it.table.code for it in self.tables if it.outcome in outcomes]


class WhichGroup(Overtaken):
    def __init__(self, possible: list[Group]) -> None:
        super().__init__(
            msg(
                "This file may be of a group that you have already. "
                "Say where it goes, and choose the file again."
            )
        )
        self.possible = possible


def import_group(
    file: GroupFile,
    token: str,
    label: str = "",
    into: Group | None = None,
    *,
    update: bool = False,
    may_ask: bool = False,
) -> Added:
    """With no group given, into the token's own copy of the file's group, or else a new one.

    The token takes the exporter's seat at each new table. With `update`, each table is compared
    with its copies. With `may_ask`, a doubt about the group raises `WhichGroup`.
    """
    with one_at_a_time:
        sound = checked(file)
        with writing():
            group = into or matching.own_copy(sound, token, update=update)
            if not group and may_ask and (possible := matching.possible_copies(sound, token)):
                raise WhichGroup(possible)
            group = group or groups.create([digest(token)], uid=file.id)
            no_copies: list[list[str]] = [[] for _ in sound.tables]
            found = group_tables.lock_copies(sound, group, token) if update else no_copies
            with groups.changing(group):
                had_people = group.people.count()
                had_plays = set(group.plays.values_list("uid", flat=True))
                _take_name(group, file, is_copy=update and _can_be_copy(group, file, token))
                _add_plays(group, file, sound.tables, _add_people(group, file.people))
                _add_library(group, sound.setups, sound.lessons)
                moved = group_tables.gather(group, found)
                tables = group_tables.add(group, sound.tables, found, token, label)
                has_plays = set(plays.of_group(group).values_list("uid", flat=True))
                return Added(
                    group,
                    group.people.count() - had_people,
                    len(has_plays - had_plays),
                    tables,
                    moved,
                    _count_differing(group, file, has_plays & had_plays),
                )


def is_empty(group: Group) -> bool:
    return not (group.people.exists() or group.plays.exists() or group.tables.exists())


def _can_be_copy(group: Group, file: GroupFile, token: str) -> bool:
    return matching.made_itself(group) and all(it.uid != file.id for it in groups.of_device(token))


def _take_name(group: Group, file: GroupFile, *, is_copy: bool) -> None:
    """A group that is still empty becomes a copy of the file's too."""
    if is_copy or is_empty(group):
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
    plays.fill_notes(group.plays.all(), counted)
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


def _count_differing(group: Group, file: GroupFile, had: set[str]) -> int:
    results = defaultdict(list)
    rows = Participant.objects.filter(play__group=group)
    for uid, *result in rows.values_list("play__uid", "score", "rank", "winner"):
        results[uid].append(result)
    return sum(
        results[play.id] != [[it.score, it.rank, it.winner] for it in play.players]
        for play in file.plays
        if play.id in had
    )
