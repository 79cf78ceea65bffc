"""Which of a device's groups a group's file belongs to."""

from sessions.files import copies
from sessions.files.groups.group_file import CheckedGroup
from sessions.models import Group
from sessions.services import groups
from sessions.services.people import key_of


def is_private(group: Group) -> bool:
    """Only one device is in it."""
    return group.members.count() == 1


def made_itself(group: Group) -> bool:
    """As a first game or a table's file leaves it."""
    return not group.name and is_private(group)


def own_copy(sound: CheckedGroup, token: str, *, update: bool) -> Group | None:
    """With `update`, a group that made itself counts too, if it holds nothing of its own."""
    own = groups.of_device(token)
    if same := next((it for it in own if it.uid == sound.file.id), None):
        return same
    for group in filter(made_itself, own if update else ()):
        loose = set(group.plays.filter(ties=None).values_list("uid", flat=True))
        tables = _shared_tables(group, sound)
        if loose <= _play_ids(sound) and not group.tables.exclude(code__in=tables).exists():
            return group
    return None


def possible_copies(sound: CheckedGroup, token: str) -> list[Group]:
    """Only the user can tell, and a merge cannot be undone."""
    names = {key_of(name) for it in sound.file.people for name in (it.name, *it.other_names)}
    return [
        group
        for group in groups.of_device(token)
        if _play_ids(sound).intersection(group.plays.values_list("uid", flat=True))
        or _shared_tables(group, sound)
        or (made_itself(group) and names.intersection(group.aliases.values_list("key", flat=True)))
    ]


def _play_ids(sound: CheckedGroup) -> set[str]:
    return {it.id for it in (*sound.file.plays, *sound.file.deleted_plays)}


def _shared_tables(group: Group, sound: CheckedGroup) -> list[str]:
    tables = group.tables.all()
    return [code for it in sound.tables for code in copies.copies_among(tables, it.table)]
