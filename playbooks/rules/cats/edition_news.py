"""The log's short account of what a new edition did to each cat. `editions` has the full one."""

from collections.abc import Iterator, Sequence

from playbooks.rules.cats.playbook import INJURED, Entry, Playbook
from playbooks.rules.cats.state import Cat
from playbooks.rules.fact_types import CatNews
from sessions.engine import listed, msg, plural, sentences

# A log line tells of so many cats, and counts the rest.
MOST_TOLD = 6


def news_of(before: Cat, after: Cat, old: Playbook, new: Playbook) -> CatNews | None:
    """None if there is nothing to tell."""
    talents = _compared(_held(old.talents, before.talents), _held(new.talents, after.talents))
    keys = _compared(_held(old.keys, before.keys), _held(new.keys, after.keys))
    was_full, is_full = _full_tracks(before, old), _full_tracks(after, new)
    news = CatNews(
        name=after.name,
        lost_talents=talents[0],
        lost_keys=keys[0],
        gained=talents[1] + keys[1],
        changed=talents[2] + keys[2],
        marks=sum(before.tracks.values()) - sum(after.tracks.values()),
        coins=after.pool - before.pool,
        filled=[
            track
            for was, track in zip(old.tracks, new.tracks, strict=True)
            if track in is_full and was not in was_full
        ],
    )
    return news if any(_lines(news)) else None


def told(all_news: Sequence[CatNews]) -> str:
    lines = [line for news in all_news[:MOST_TOLD] for line in _lines(news)]
    if more := len(all_news[MOST_TOLD:]):
        lines.append(plural("{count} more cat changed.", "{count} more cats changed.", more))
    return sentences(*lines)


def _held(entries: Sequence[Entry], slugs: list[str]) -> dict[str, Entry]:
    return {entry.slug: entry for entry in entries if entry.slug in slugs}


def _compared(old: dict[str, Entry], new: dict[str, Entry]) -> list[list[str]]:
    """The names of those lost, gained and changed."""
    return [
        [entry.name for slug, entry in old.items() if slug not in new],
        [entry.name for slug, entry in new.items() if slug not in old],
        [entry.name for slug, entry in new.items() if old.get(slug, entry) != entry],
    ]


def _full_tracks(cat: Cat, playbook: Playbook) -> list[str]:
    lengths = playbook.with_boxes(cat.own_boxes).tracks
    return [track for track, boxes in lengths.items() if cat.tracks[track] == boxes]


def _lines(news: CatNews) -> Iterator[str]:
    name = news["name"]
    if lost := news["lost_talents"]:
        yield plural(
            "{name} lost the talent {lost}.",
            "{name} lost the talents {lost}.",
            len(lost),
            name=name,
            lost=listed(lost),
        )
    if lost := news["lost_keys"]:
        yield plural(
            "{name} lost the key {lost}.",
            "{name} lost the keys {lost}.",
            len(lost),
            name=name,
            lost=listed(lost),
        )
    if news["gained"]:
        yield msg("{name} gained {gained}.", name=name, gained=listed(news["gained"]))
    if news["changed"]:
        # Translators: The names of one or more talents and keys.
        yield plural(
            "{name}’s {changed} changed.",
            "{name}’s {changed} changed.",
            len(news["changed"]),
            name=name,
            changed=listed(news["changed"]),
        )
    if marks := news["marks"]:
        yield plural("{name} lost {count} mark.", "{name} lost {count} marks.", marks, name=name)
    if coins := news["coins"]:
        yield plural(
            "{count} coin went to {name}’s pool.",
            "{count} coins went to {name}’s pool.",
            coins,
            name=name,
        )
    for track in news["filled"]:
        if track == INJURED:
            yield msg("{name} is dying.", name=name)
        else:
            yield msg("{name}’s {track} track is full.", name=name, track=track.upper())
