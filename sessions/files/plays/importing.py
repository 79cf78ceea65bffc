"""What importing a list of plays would do, and doing it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from sessions.engine.days import in_figures
from sessions.engine.messages import msg
from sessions.engine.plays import PlayData
from sessions.engine.refusals import AgainstTheRules, Malformed
from sessions.files.places import quoted
from sessions.files.plays import titles
from sessions.files.plays.found import Found
from sessions.files.plays.guessing import GUEST, NEW, Match, matches_for
from sessions.files.plays.had import plays_of
from sessions.files.plays.replacing import replace
from sessions.files.plays.twins import Change, Twins, second_id
from sessions.models import Group, Person
from sessions.services import groups, people, plays
from sessions.services.people import key_of
from sessions.services.tokens import new_uid


class Choices(BaseModel):
    match: list[str] = Field(
        [], description="`PERSON_ID:NAME`, `new:NAME` or `guest:NAME`. Other names are guessed."
    )
    wins: list[str] = Field(
        [], description="`high:GAME` or `low:GAME`, for plays that name no winner."
    )
    changed: Literal["replace", "keep-both", "skip"] = Field(
        "skip", description="For plays that the group has with another result."
    )


@dataclass
class Preview:
    found: Found
    new: list[PlayData]
    changed: list[Change]
    # By each name's key. Plays that the group has by their ids are not counted.
    matches: dict[str, Match]
    scorings: list[titles.Scoring]

    @property
    def known(self) -> int:
        return len(self.found.plays) - len(self.new) - len(self.changed)


def preview(group: Group, found: Found, choices: Choices) -> Preview:
    had = plays_of(group)
    found = titles.respelt(group, found, had.values())
    scorings = titles.scorings_for(group, found, had.values(), choices.wins)
    found = titles.reranked(found, scorings)
    matches = _matches(group, found, [it for it in found.plays if it.id not in had], choices.match)
    meant = dict(group.aliases.values_list("key", "person__uid"))
    twins = Twins(found, had, meant | {key: it.to for key, it in matches.items()})
    return Preview(found, twins.new, twins.changed, matches, list(scorings.values()))


def _matches(
    group: Group, found: Found, unknown: list[PlayData], chosen: Iterable[str]
) -> dict[str, Match]:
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
    return matches


def import_plays(group: Group, found: Found, choices: Choices) -> Preview:
    """Whole or not at all. Gives what was done."""
    with groups.changing(group):
        plan = preview(group, found, choices)
        kept = [it.play for it in plan.changed if choices.changed == "keep-both"]
        added = _with_free_ids(group, plan.new + kept)
        # The names of a play that the group had by its id were not matched yet.
        matches = matches_for(group, added) | plan.matches
        for play in added:
            _check_apart(play, matches)
        plays.add_new(group, added, _people(group, added, matches))
        if choices.changed == "replace":
            for change in plan.changed:
                replace(group, change)
        return plan


def _with_free_ids(group: Group, added: list[PlayData]) -> list[PlayData]:
    taken = set(group.plays.values_list("uid", flat=True))

    def moved(play: PlayData) -> PlayData:
        uid = second_id(play)
        return play.model_copy(update={"id": new_uid() if uid in taken else uid})

    return [moved(play) if play.id in taken else play for play in added]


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
                    day=in_figures(play.day),
                )
            )


def _people(group: Group, added: list[PlayData], matches: dict[str, Match]) -> dict[str, Person]:
    """By the keys of the file's names. A match is remembered as one of the person's names."""
    by_uid = {person.uid: person for person in group.people.all()}
    playing = {key_of(it.name) for play in added for it in play.players}
    taken = {*group.aliases.values_list("key", flat=True), *matches}
    found = {}
    for key, match in matches.items():
        if match.to not in (NEW, GUEST):
            found[key] = by_uid[match.to]
            if not match.is_known:
                found[key].aliases.create(group=group, name=match.name, key=key)
        elif key in playing:
            name = people.unused_name(match.name, taken) if match.is_known else match.name
            taken.add(key_of(name))
            found[key] = people.add(group, name, is_guest=match.to == GUEST)
    return found
