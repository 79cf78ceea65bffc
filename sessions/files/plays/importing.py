"""What importing a list of plays would do, and doing it."""

from collections.abc import Iterable
from dataclasses import dataclass

from sessions.engine.messages import msg
from sessions.engine.plays import PlayData
from sessions.engine.refusals import AgainstTheRules, Malformed
from sessions.files.places import quoted
from sessions.files.plays.found import Found
from sessions.files.plays.guessing import GUEST, NEW, Match, matches_for
from sessions.files.plays.twins import without_twins
from sessions.models import Group, Person
from sessions.services import groups, people, plays
from sessions.services.people import key_of


@dataclass
class Preview:
    found: Found
    new: list[PlayData]
    # By each name's key. Plays that the group has by their ids are not counted.
    matches: dict[str, Match]

    @property
    def known(self) -> int:
        return len(self.found.plays) - len(self.new)


def preview(group: Group, found: Found, chosen: Iterable[str] = ()) -> Preview:
    """Each of `chosen` is `new:NAME`, `guest:NAME` or `PERSON:NAME`. Other names are guessed."""
    had = set(group.plays.values_list("uid", flat=True))
    unknown = [play for play in found.plays if play.id not in had]
    matches = matches_for(group, unknown)
    in_file = {key_of(it.name) for play in found.plays for it in play.players}
    targets = {NEW, GUEST, *group.people.values_list("uid", flat=True)}
    for choice in chosen:
        to, _, name = choice.partition(":")
        if not name or key_of(name) not in in_file:
            raise Malformed(
                msg("The match {match} names nobody in the file.", match=quoted(choice))
            )
        if to not in targets:
            raise Malformed(
                msg("{name} is matched to somebody who is not in this group.", name=quoted(name))
            )
        if match := matches.get(key_of(name)):
            match.to = to
    return Preview(found, without_twins(group, found, unknown, matches), matches)


def import_plays(group: Group, found: Found, chosen: Iterable[str] = ()) -> Preview:
    """Whole or not at all. Gives what was done."""
    with groups.changing(group):
        plan = preview(group, found, chosen)
        for play in plan.new:
            _check_apart(play, plan.matches)
        plays.add_new(group, plan.new, _people(group, plan))
        return plan


def _check_apart(play: PlayData, matches: dict[str, Match]) -> None:
    seen: dict[str, Match] = {}
    for match in (matches[key_of(it.name)] for it in play.players if it.name):
        if match.to not in (NEW, GUEST) and (other := seen.setdefault(match.to, match)) != match:
            raise AgainstTheRules(
                msg(
                    "{one} and {other} both played {title} on {day}, so they are two people.",
                    one=other.name,
                    other=match.name,
                    title=play.title,
                    day=play.day.isoformat(),
                )
            )


def _people(group: Group, plan: Preview) -> dict[str, Person]:
    """By the keys of the file's names. A match is remembered as one of the person's names."""
    by_uid = {person.uid: person for person in group.people.all()}
    playing = {key_of(it.name) for play in plan.new for it in play.players}
    taken = {*group.aliases.values_list("key", flat=True), *plan.matches}
    found = {}
    for key, match in plan.matches.items():
        if match.to not in (NEW, GUEST):
            found[key] = by_uid[match.to]
            if not match.is_known:
                found[key].aliases.create(group=group, name=match.name, key=key)
        elif key in playing:
            name = people.unused_name(match.name, taken) if match.is_known else match.name
            taken.add(key_of(name))
            found[key] = people.add(group, name, is_guest=match.to == GUEST)
    return found
