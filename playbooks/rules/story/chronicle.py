"""Chapters, made from the log and the journal.

They are worded for the shared display, so they hold no secret and can be passed on.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import takewhile

from playbooks.rules.city import City
from playbooks.rules.story.deeds import Deed, deeds_in
from playbooks.rules.story.events import EVENTS, SCENES, Event, events_in
from playbooks.rules.story.state import Story
from sessions.engine import listed, msg, plural
from sessions.engine.direction import isolate
from sessions.engine.position import Entry, Position, Status

# All that a chapter reads of the log.
ENTRY_TYPES = frozenset({*EVENTS, "remove_place", "end_evening"})


@dataclass(frozen=True)
class Span:
    """An evening's place in the log."""

    number: int
    after_version: int
    last_version: int
    title: str = ""
    day: date | None = None

    @property
    def heading(self) -> str:
        if self.title:
            return msg("Evening {number}: {title}", number=self.number, title=isolate(self.title))
        return msg("Evening {number}", number=self.number)

    def within(self, newest_first: Iterable[Entry]) -> Iterator[Entry]:
        return takewhile(lambda entry: entry.version > self.after_version, newest_first)


def spans(story: Story, version: int) -> list[Span]:
    """Every evening that has ended, and then the open one, begun or not. It has no `day` yet."""
    found, after = [], 0
    for number, evening in enumerate(story.evenings, start=1):
        found.append(Span(number, after, evening.last_version, evening.title, evening.day))
        after = evening.last_version
    return [*found, Span(story.open_chapter, after, version)]


def why_finished(story: Story, entry: Entry) -> str:
    """Undo and redo must not rewrite a finished chapter. Its ending itself can be undone."""
    has_ended = bool(story.evenings) and entry.version < story.evenings[-1].last_version
    if has_ended and entry.type in ENTRY_TYPES and entry.type != "end_evening":
        return msg("That evening has ended, and its chapter stays as it was played.")
    return ""


@dataclass
class Scene:
    opening: Event | None = None
    events: list[Event] = field(default_factory=list)


@dataclass
class Chapter:
    span: Span
    events: list[Event]
    # For each cat that acted, a count of its moves and keys.
    deeds: list[Deed]
    # A sentence, if any cat was away.
    away: str
    # The MC's own recap, if they wrote one.
    summary: str

    @property
    def scenes(self) -> list[Scene]:
        scenes = [Scene()]
        for event in self.events:
            if event.type in SCENES:
                scenes.append(Scene(event))
            else:
                scenes[-1].events.append(event)
        return [scene for scene in scenes if scene.opening or scene.events]


def chapter(
    position: Position, span: Span, newest_first: Iterable[Entry], *, with_struck: bool = False
) -> Chapter:
    """`with_struck` keeps the lines that the MC struck, marked as such."""
    city: City = position.state
    struck, gone = city.record.struck, (Status.UNDONE, Status.STRUCK)
    entries = [entry for entry in newest_first if entry.status not in gone][::-1]
    events = [
        replace(event, is_struck=True) if str(event.version) in struck else event
        for event in events_in(position, entries, span.number)
    ]
    return Chapter(
        span,
        [event for event in events if with_struck or not event.is_struck],
        deeds_in(entry for entry in entries if str(entry.version) not in struck),
        _away(city, span, entries),
        city.record.recaps.get(str(span.number), ""),
    )


def _away(city: City, span: Span, entries: list[Entry]) -> str:
    if span.day is None:
        names = [isolate(cat.name) for cat in city.cats_away()]
        sentence = plural("{names} is away", "{names} are away", len(names), names=listed(names))
    else:
        endings = (entry.facts for entry in entries if entry.type == "end_evening")
        names = [isolate(name) for facts in endings for name in facts.get("names", [])]
        sentence = plural("{names} was away", "{names} were away", len(names), names=listed(names))
    return sentence if names else ""
