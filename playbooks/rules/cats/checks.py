"""What must hold of the cats, whether they come from play or from a file."""

from collections.abc import Sequence

from playbooks.rules.cats import terms
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Entry, Playbook
from playbooks.rules.cats.state import Cat
from playbooks.rules.city import MOST_CATS, City
from playbooks.rules.limits import check_count
from playbooks.rules.wording import quoted
from sessions.engine import Party, listed, msg


def check(city: City, party: Party) -> None:
    seats = {None, *(seat.id for seat in party.seats.values() if not seat.display)}
    if city.mc not in seats:
        raise ValueError(msg("the MC has no seat"))
    check_count(sum(not cat.retired for cat in city.cats.values()), MOST_CATS, msg("cats"))
    for slug, playbook in city.homebrew.items():
        if slug != playbook.slug or slug in built_in():
            raise ValueError(
                msg("the playbook “{name}” cannot go by “{slug}”", name=playbook.name, slug=slug)
            )
    for cat_id, cat in city.cats.items():
        if cat.playbook not in built_in() and cat.playbook not in city.homebrew:
            raise ValueError(
                msg(
                    "{name}’s playbook, “{playbook}”, is missing",
                    name=cat.name,
                    playbook=cat.playbook,
                )
            )
        if not {cat.seat, cat.lent_to} <= seats or (cat.lent_to and cat.seat is None):
            raise ValueError(msg("{name}’s player has no seat", name=cat.name))
        if cat.bond is not None and (cat.bond == cat_id or cat.bond not in city.cats):
            raise ValueError(msg("{name}’s bond is not to another cat at the table", name=cat.name))
        check_against(city.playbook_of(cat), cat)


def check_against(playbook: Playbook, cat: Cat) -> None:
    _check_picks(cat, msg("talents"), cat.talents, playbook.talents)
    _check_picks(cat, msg("keys"), cat.keys, playbook.keys)
    if cat.tracks.keys() != playbook.tracks.keys():
        raise ValueError(
            msg(
                "{name}’s tracks must be {tracks}",
                name=cat.name,
                tracks=listed(quoted(playbook.tracks)),
            )
        )
    for track, boxes in playbook.with_boxes(cat.own_boxes).tracks.items():
        if cat.tracks[track] > boxes:
            raise ValueError(
                msg(
                    "{name} has more than {boxes} marked",
                    name=cat.name,
                    boxes=terms.boxes(boxes, track.upper()),
                )
            )
    if not set(cat.used_this_scene) <= {talent.slug for talent in playbook.talents}:
        raise ValueError(msg("{name} has used a talent that is not in the playbook", name=cat.name))
    for move, is_over in ((cat.move, False), (cat.last_move, True)):
        if move and move.heads > move.tossed:
            raise ValueError(msg("{name} has more heads than coins tossed", name=cat.name))
        if move and (move.outcome is not None) != is_over:
            raise ValueError(
                msg("only {name}’s finished move can have an outcome, and it must", name=cat.name)
            )


def _check_picks(cat: Cat, kind: str, picks: list[str], entries: Sequence[Entry]) -> None:
    slugs = [entry.slug for entry in entries]
    for pick in picks:
        if pick not in slugs:
            raise ValueError(
                msg(
                    "{name}’s {kind} include “{pick}”, which the playbook lacks",
                    name=cat.name,
                    kind=kind,
                    pick=pick,
                )
            )
        if picks.count(pick) > 1:
            raise ValueError(
                msg("{name}’s {kind} include “{pick}” twice", name=cat.name, kind=kind, pick=pick)
            )
    for entry in entries:
        if entry.starred and entry.slug not in picks:
            raise ValueError(
                msg(
                    "{name}’s {kind} lack the starred “{slug}”",
                    name=cat.name,
                    kind=kind,
                    slug=entry.slug,
                )
            )
