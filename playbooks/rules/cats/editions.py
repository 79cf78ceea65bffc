"""What a new edition of a playbook does to the cats that were made from the old one."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence

from playbooks.rules.cats import terms
from playbooks.rules.cats.making import STARTING_KEYS, starting_talents
from playbooks.rules.cats.playbook import INJURED, Entry, Playbook, Talent
from playbooks.rules.cats.state import MOST_COINS, Cat
from playbooks.rules.city import City
from sessions.engine import filled, msg, plural

TALENT_NEWS = {
    "lost": msg("{name} loses the talent {old}."),
    "gained": msg("{name} gains the talent {new}."),
    "renamed": msg("{name}’s talent {old} is now called {new}."),
    "changed": msg("{name}’s talent {new} follows its new rules."),
    "short": msg("{name}’s player can pick another talent on the sheet."),
}
KEY_NEWS = {
    "lost": msg("{name} loses the key {old}."),
    "gained": msg("{name} gains the key {new}."),
    "renamed": msg("{name}’s key {old} is now called {new}."),
    "changed": msg("{name}’s key {new} follows its new rules."),
    "short": msg("{name}’s player can pick another key on the sheet."),
}


def fingerprint(playbook: Playbook, effects: Iterable[str] = ()) -> str:
    """Tells one edition from another, and with `effects` one review of a change from another."""
    text = "\n".join([playbook.model_dump_json(), *effects])
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def foreseen(city: City, new: Playbook) -> list[str]:
    """What `adapt` would say of each cat. Changes nothing."""
    cats = (cat for _, cat in city.cats_in_order() if cat.playbook == new.slug)
    old = city.homebrew[new.slug]
    return [line for cat in cats for line in adapt(cat.model_copy(deep=True), old, new)]


def adapt(cat: Cat, old: Playbook, new: Playbook) -> list[str]:
    """Makes the cat fit the new edition, and gives a sentence for each thing that this does."""
    if old == new:
        return []
    pool_before = _full_pool(cat, old)
    picks = starting_talents(new)
    told = [
        *_picks(cat.name, cat.talents, old.talents, new.talents, picks, TALENT_NEWS),
        *_picks(cat.name, cat.keys, old.keys, new.keys, STARTING_KEYS, KEY_NEWS),
        *_talents_leftovers(cat, new),
        *_tracks(cat, old, new),
        *_coins(cat, old, new, pool_before),
        *_other_rules(cat, old, new),
        *_open_move(cat, new),
    ]
    return told or [msg("{name} keeps every coin, mark, talent and key.", name=cat.name)]


def _held_talents(cat: Cat, playbook: Playbook) -> list[Talent]:
    return [talent for talent in playbook.talents if talent.slug in cat.talents]


def _full_pool(cat: Cat, playbook: Playbook) -> int:
    pools = [talent.pool for talent in _held_talents(cat, playbook) if talent.pool]
    return max(pools, default=playbook.pool)


def _picks(
    name: str,
    held: list[str],
    old: Sequence[Entry],
    new: Sequence[Entry],
    usual: int,
    news: Mapping[str, str],
) -> Iterator[str]:
    before = {entry.slug: entry for entry in old if entry.slug in held}
    after = {entry.slug: entry for entry in new if entry.slug in held or entry.starred}
    held[:] = after
    lost = [entry for slug, entry in before.items() if slug not in after]
    for entry in lost:
        yield filled(news["lost"], {"name": name, "old": entry.name})
    for slug, entry in after.items():
        if (was := before.get(slug)) is None:
            yield filled(news["gained"], {"name": name, "new": entry.name})
            continue
        names = {"name": name, "old": was.name, "new": entry.name}
        if was.name != entry.name:
            yield filled(news["renamed"], names)
        if was.model_copy(update={"name": entry.name, "starred": entry.starred}) != entry:
            yield filled(news["changed"], names)
    if lost and len(after) < usual:
        yield filled(news["short"], {"name": name})


def _talents_leftovers(cat: Cat, new: Playbook) -> Iterator[str]:
    by_effect = {talent.effect: talent for talent in reversed(_held_talents(cat, new))}
    cat.used_this_scene = [slug for slug in cat.used_this_scene if slug in cat.talents]
    if cat.den and "den" not in by_effect:
        cat.den = []
        yield msg("{name}’s den leaves the map.", name=cat.name)
    elif cat.den and not set(cat.den) <= set(by_effect["den"].choices):
        cat.den = []
        yield msg("{name}’s player picks the den’s features again.", name=cat.name)
    if "possession" not in by_effect:
        if cat.move:
            cat.move.spent.possessing = False
        if cat.possessing:
            cat.possessing = False
            yield msg("{name} lets go of the possessed.", name=cat.name)
    if cat.spirit_debts and "spirit_flip" not in by_effect:
        cat.spirit_debts = 0
        yield msg("{name} no longer owes the spirits a price.", name=cat.name)


def _tracks(cat: Cat, old: Playbook, new: Playbook) -> Iterator[str]:
    renamed = {old.steady.track: new.steady.track, INJURED: INJURED}
    lengths, marks = old.with_boxes(cat.own_boxes).tracks, cat.tracks
    own = {renamed[track]: boxes for track, boxes in cat.own_boxes.items()}
    cat.own_boxes = {track: boxes for track, boxes in own.items() if boxes != new.tracks[track]}
    cat.tracks = {}
    for was, track in renamed.items():
        boxes, marked = own.get(track, new.tracks[track]), marks[was]
        cat.tracks[track] = min(marked, boxes)
        about = {"name": cat.name, "track": terms.track(track, built_in=False)}
        if was != track:
            yield msg("{name}’s {old} track is now called {track}.", old=was.upper(), **about)
        if boxes == lengths[was]:
            continue
        yield plural(
            "{name}’s {track} track goes from {old} to {count} box.",
            "{name}’s {track} track goes from {old} to {count} boxes.",
            boxes,
            old=lengths[was],
            **about,
        )
        if marked > boxes:
            yield plural(
                "{name} loses {count} {track} mark that no longer fits.",
                "{name} loses {count} {track} marks that no longer fit.",
                marked - boxes,
                **about,
            )
        is_full = marked >= boxes
        if is_full != (marked == lengths[was]) and not cat.retired:
            yield filled(_fullness(track, is_full), about)


def _fullness(track: str, is_full: bool) -> str:
    if track == INJURED and is_full:
        return msg("{name}’s {track} track is then full, so {name} is dying.")
    if track == INJURED:
        return msg("{name} is no longer dying.")
    if is_full:
        return msg("{name}’s {track} track is then full, so its last box takes effect.")
    return msg("{name}’s {track} track is no longer full.")


def _coins(cat: Cat, old: Playbook, new: Playbook, pool_before: int) -> Iterator[str]:
    if (full := _full_pool(cat, new)) != pool_before:
        yield msg(
            "{name}’s pool stays as it is. A rest now sets it to {new}, not {old}.",
            name=cat.name,
            new=full,
            old=pool_before,
        )
    dropped = old.signature.effect if old.signature.effect != new.signature.effect else None
    spends_hidden = any(
        talent.cost.hidden or talent.needs == "hidden_coin" for talent in _held_talents(cat, new)
    )
    if dropped == "hold" and cat.held:
        yield plural(
            "{name}’s {count} held coin has no more use, and goes to the pool.",
            "{name}’s {count} held coins have no more use, and go to the pool.",
            cat.held,
            name=cat.name,
        )
        cat.pool, cat.held = min(cat.pool + cat.held, MOST_COINS), 0
    if dropped == "hide" and cat.hidden and not spends_hidden:
        yield plural(
            "{name}’s {count} hidden coin has no more use, and goes to the pool.",
            "{name}’s {count} hidden coins have no more use, and go to the pool.",
            cat.hidden,
            name=cat.name,
        )
        cat.pool, cat.hidden = min(cat.pool + cat.hidden, MOST_COINS), 0
    if old.scars != new.scars:
        yield msg("{name}’s scars stay as they are.", name=cat.name)


def _other_rules(cat: Cat, old: Playbook, new: Playbook) -> Iterator[str]:
    if (old.signature.effect, old.signature.most) != (new.signature.effect, new.signature.most):
        yield msg(
            "{name}’s option “{option}” follows its new rules.",
            name=cat.name,
            option=new.signature.name,
        )
    if old.steady.effect != new.steady.effect:
        track = terms.track(new.steady.track, built_in=False)
        yield msg("{name}’s last {track} box follows its new rules.", name=cat.name, track=track)
    if old.bond.effect != new.bond.effect:
        cat.faith = True
        yield msg("{name}’s bond stays tied, and follows its new rules.", name=cat.name)
    if old.fates != new.fates and not cat.retired:
        yield msg("{name} has other choices when dying.", name=cat.name)


def _open_move(cat: Cat, new: Playbook) -> Iterator[str]:
    if move := cat.move:
        track = new.steady.track
        move.talents = [slug for slug in move.talents if slug in cat.talents]
        move.last_box &= cat.tracks[track] == new.with_boxes(cat.own_boxes).tracks[track]
        yield msg(
            "{name} is in the middle of a move. The toss stands, and ends by the new rules.",
            name=cat.name,
        )
