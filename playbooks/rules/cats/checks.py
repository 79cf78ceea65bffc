"""What must hold of the cats, whether they come from play or from a file."""

from collections.abc import Sequence

from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Entry, Playbook
from playbooks.rules.cats.state import Cat
from playbooks.rules.city import City
from sessions.engine import Party


def check(city: City, party: Party) -> None:
    seats = {None, *(seat.id for seat in party.seats.values() if not seat.display)}
    if city.mc not in seats:
        raise ValueError("the MC has no seat")
    for slug, playbook in city.homebrew.items():
        if slug != playbook.slug or slug in built_in():
            raise ValueError(f"the playbook “{playbook.name}” cannot go by “{slug}”")
    for cat_id, cat in city.cats.items():
        if cat.playbook not in built_in() and cat.playbook not in city.homebrew:
            raise ValueError(f"{cat.name}’s playbook, “{cat.playbook}”, is missing")
        if not {cat.seat, cat.lent_to} <= seats or (cat.lent_to and cat.seat is None):
            raise ValueError(f"{cat.name}’s player has no seat")
        if cat.bond is not None and (cat.bond == cat_id or cat.bond not in city.cats):
            raise ValueError(f"{cat.name}’s bond is not to another cat at the table")
        check_against(city.playbook_of(cat), cat)


def check_against(playbook: Playbook, cat: Cat) -> None:
    _check_picks(cat, "talents", cat.talents, playbook.talents)
    _check_picks(cat, "keys", cat.keys, playbook.keys)
    if cat.tracks.keys() != playbook.tracks.keys():
        raise ValueError(f"{cat.name}’s tracks must be {' and '.join(playbook.tracks)}")
    for track, boxes in playbook.tracks.items():
        if cat.tracks[track] > boxes:
            raise ValueError(f"{cat.name} has more than {boxes} {track.upper()} boxes marked")
    if not set(cat.used_this_scene) <= {talent.slug for talent in playbook.talents}:
        raise ValueError(f"{cat.name} has used a talent that is not in the playbook")
    for move, is_over in ((cat.move, False), (cat.last_move, True)):
        if move and move.heads > move.tossed:
            raise ValueError(f"{cat.name} has more heads than coins tossed")
        if move and (move.outcome is not None) != is_over:
            raise ValueError(f"only {cat.name}’s finished move can have an outcome, and it must")


def _check_picks(cat: Cat, kind: str, picks: list[str], entries: Sequence[Entry]) -> None:
    slugs = [entry.slug for entry in entries]
    for pick in picks:
        if pick not in slugs:
            raise ValueError(f"{cat.name}’s {kind} include “{pick}”, which the playbook lacks")
        if picks.count(pick) > 1:
            raise ValueError(f"{cat.name}’s {kind} include “{pick}” twice")
    for entry in entries:
        if entry.starred and entry.slug not in picks:
            raise ValueError(f"{cat.name}’s {kind} lack the starred “{entry.slug}”")
