"""What must hold of the cats, whether they come from play or from a file."""

from collections.abc import Mapping, Sequence

from playbooks.rules.cats import terms
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Entry, Playbook
from playbooks.rules.cats.state import Cat
from playbooks.rules.city import MOST_CATS, City
from playbooks.rules.limits import check_count
from playbooks.rules.wording import quoted
from sessions.engine import Party, filled, listed, msg

TALENT_FAULTS = {
    "unknown": msg("{name}’s talents include “{pick}”, which the playbook lacks"),
    "twice": msg("{name}’s talents include “{pick}” twice"),
    "missing": msg("{name}’s talents lack the starred “{pick}”"),
}
KEY_FAULTS = {
    "unknown": msg("{name}’s keys include “{pick}”, which the playbook lacks"),
    "twice": msg("{name}’s keys include “{pick}” twice"),
    "missing": msg("{name}’s keys lack the starred “{pick}”"),
}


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
    _check_picks(cat, TALENT_FAULTS, cat.talents, playbook.talents)
    _check_picks(cat, KEY_FAULTS, cat.keys, playbook.keys)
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
                    boxes=terms.boxes(boxes, terms.track(track, playbook.slug in built_in())),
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


def _check_picks(
    cat: Cat, faults: Mapping[str, str], picks: list[str], entries: Sequence[Entry]
) -> None:
    def fault(kind: str, pick: str) -> ValueError:
        return ValueError(filled(faults[kind], {"name": cat.name, "pick": pick}))

    slugs = [entry.slug for entry in entries]
    for pick in picks:
        if pick not in slugs:
            raise fault("unknown", pick)
        if picks.count(pick) > 1:
            raise fault("twice", pick)
    for entry in entries:
        if entry.starred and entry.slug not in picks:
            raise fault("missing", entry.slug)
