"""A group's people. Games know only names, and each name stands for one person."""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import count, repeat

from sessions.engine.data import NAME_LENGTH
from sessions.engine.days import in_figures
from sessions.engine.messages import msg
from sessions.engine.party import name_key
from sessions.engine.refusals import AgainstTheRules, NotFound
from sessions.models import Alias, Group, Participant, Person
from sessions.models.groups import COLOURS, KEY_LENGTH
from sessions.services import groups
from sessions.services.tokens import new_uid


def key_of(name: str) -> str:
    return name_key(name)[:KEY_LENGTH]


def numbered(name: str, number: int) -> str:
    """Tells namesakes apart: Sam, Sam (2), Sam (3)."""
    suffix = f" ({number})" if number > 1 else ""
    return name[: NAME_LENGTH - len(suffix)] + suffix


def unused_name(name: str, taken_keys: Container[str]) -> str:
    return next(it for it in map(numbered, repeat(name), count(1)) if key_of(it) not in taken_keys)


def regulars_of(group: Group) -> list[Person]:
    return list(group.people.filter(is_guest=False).prefetch_related("aliases"))


def with_uid(group: Group, uid: str) -> Person:
    if uid.isprintable() and (person := group.people.filter(uid=uid).first()):
        return person
    raise NotFound(msg("Nobody like that is in this group. They may have been merged."))


def called(group: Group, names: Iterable[str], *, as_guests: bool = False) -> dict[str, Person]:
    """By `key_of` each name that is not blank. A name that is new to the group adds a person."""
    wanted = {key_of(name): name for name in names if key_of(name)}
    if not wanted:
        return {}
    with groups.changing(group):
        known = {it.key: it.person for it in group.aliases.select_related("person")}
        colours = Counter(person.colour for person in set(known.values()))
        for key, name in wanted.items():
            if key not in known:
                known[key] = _create(group, name, colours, is_guest=as_guests)
        return {key: known[key] for key in wanted}


def add(group: Group, name: str, *, is_guest: bool = False, uid: str = "") -> Person:
    """Somebody new. They take the name over from whoever once had it."""
    with groups.changing(group):
        _free(group, name)
        colours = Counter(group.people.values_list("colour", flat=True))
        return _create(group, name, colours, is_guest=is_guest, uid=uid)


def _create(
    group: Group, name: str, colours: Counter[int], *, is_guest: bool, uid: str = ""
) -> Person:
    colour = min(range(COLOURS), key=colours.__getitem__)
    colours[colour] += 1
    short = name.strip()[:NAME_LENGTH]
    person = group.people.create(uid=uid or new_uid(), name=short, colour=colour, is_guest=is_guest)
    person.aliases.create(group=group, name=short, key=key_of(name))
    return person


def _free(group: Group, name: str, unless: Person | None = None) -> None:
    alias = group.aliases.filter(key=key_of(name)).select_related("person").first()
    if alias and alias.person != unless and key_of(alias.person.name) == alias.key:
        raise AgainstTheRules(
            msg(
                "{name} is in this group already. Add an initial, or merge the two.",
                name=alias.name,
            )
        )
    if alias:
        alias.delete()


def change(
    person: Person,
    *,
    name: str | None = None,
    colour: int | None = None,
    is_guest: bool | None = None,
) -> None:
    """An old name goes on meaning this person, since a table in play may still use it."""
    with groups.changing(person.group):
        if name is not None:
            _free(person.group, name, unless=person)
            person.aliases.create(group=person.group, name=name, key=key_of(name))
            person.name = name
        person.colour = person.colour if colour is None else colour
        person.is_guest = person.is_guest if is_guest is None else is_guest
        person.save()


def merge(person: Person, into: Person) -> None:
    """`separate` takes it back."""
    with groups.changing(into.group):
        if person == into:
            raise AgainstTheRules(msg("Pick two different people to merge."))
        both = Participant.objects.filter(
            person=person, play__is_deleted=False, play__players__person=into
        )
        if met := both.select_related("play").first():
            raise AgainstTheRules(
                msg(
                    "{one} and {other} both played {title} on {day}, so they are two people. "
                    "If that play is wrong, edit it first.",
                    one=person.name,
                    other=into.name,
                    title=met.play.title,
                    day=in_figures(met.play.day),
                )
            )
        person.aliases.update(person=into)
        person.plays.update(person=into)
        person.delete()


def separate(person: Person, name: str) -> Person:
    """One of a person's other names becomes somebody new, with the plays made under it."""
    with groups.changing(person.group):
        alias = next((it for it in other_names(person) if it.key == key_of(name)), None)
        if alias is None:
            raise NotFound(
                msg("{person} has no other name “{name}”.", person=person.name, name=name)
            )
        new = add(person.group, alias.name)
        typed = set(person.plays.values_list("name", flat=True))
        person.plays.filter(name__in=[it for it in typed if key_of(it) == alias.key]).update(
            person=new
        )
        return new


def other_names(person: Person) -> list[Alias]:
    return [alias for alias in person.aliases.all() if alias.key != key_of(person.name)]


def remove(person: Person) -> None:
    with groups.changing(person.group):
        if person.plays.filter(play__is_deleted=False).exists():
            raise AgainstTheRules(
                msg("{name} has plays here. Make them a guest, or merge them.", name=person.name)
            )
        person.delete()
