"""Recaps and chapters, made from the log. Both are worded for the shared display, so that
whoever reads or saves one can pass it on."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import takewhile

from playbooks.rules.story.state import Story
from sessions.engine import DISPLAY
from sessions.engine.position import Entry, Position, Status
from sessions.engine.wording import sentence_of
from sessions.engine.words import count, listed

# Entries that a recap tells. So does an `assign` that ends a spoken goal or marks a last box.
TURNING_POINTS = {
    *("choose_fate", "retire", "step_in", "unseal"),
    *("reveal_character", "add_place", "reveal_place"),
}
# What a chapter adds. Corrections, seats, drawings and care for the table are not the story.
EVENTS = TURNING_POINTS | {
    *("bond", "toss", "assign", "key", "talent", "ask", "rest", "condition", "faith"),
    *("create_cat", "follow_advice", "answer_alpha", "pay_spirits", "injure_character"),
}
MOST_HIGHLIGHTS = 14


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
        return f"Evening {self.number}" + (self.title and f": {self.title}")

    def within(self, newest_first: Iterable[Entry]) -> Iterator[Entry]:
        return takewhile(lambda entry: entry.version > self.after_version, newest_first)


def spans(story: Story, version: int) -> list[Span]:
    """Every evening, with the one under way last. It has no `day` yet."""
    found, after = [], 0
    for number, evening in enumerate(story.evenings, start=1):
        found.append(Span(number, after, evening.last_version, evening.title, evening.day))
        after = evening.last_version
    return found if story.between_evenings else [*found, Span(story.evening, after, version)]


@dataclass
class Scene:
    heading: str
    lines: list[str] = field(default_factory=list)


@dataclass
class Chapter:
    span: Span
    scenes: list[Scene]
    highlights: list[str]
    # A line for each cat that acted, by name.
    deeds: list[tuple[str, str]]


def chapter(position: Position, span: Span, newest_first: Iterable[Entry]) -> Chapter:
    gone = (Status.UNDONE, Status.STRUCK)
    entries = [entry for entry in newest_first if entry.status not in gone][::-1]
    return Chapter(
        span, _scenes(position, entries), _highlights(position, entries), _deeds(entries)
    )


def _scenes(position: Position, entries: list[Entry]) -> list[Scene]:
    scenes = [Scene("")]
    for entry in entries:
        if entry.type == "new_scene":
            scenes.append(Scene(sentence_of(position, entry, DISPLAY) or ""))
        elif entry.type in EVENTS and (line := sentence_of(position, entry, DISPLAY)):
            scenes[-1].lines.append(line)
    return [scene for scene in scenes if scene.heading or scene.lines]


def _highlights(position: Position, entries: list[Entry]) -> list[str]:
    """In order. When there are too many, the oldest of the lesser ones give way."""
    goals: dict[str, str] = {}
    newcomers = [entry.facts["name"] for entry in entries if _is_deed(entry, "create_cat")]
    is_major = {f"{listed(newcomers)} joined the story": True} if newcomers else {}
    for entry in entries:
        facts = entry.facts
        if entry.type in (*TURNING_POINTS, "new_scene"):
            if facts.get("title") != "" and (line := sentence_of(position, entry, DISPLAY)):
                is_major[line] = True
        elif _is_deed(entry, "toss"):
            goals[facts["cat"]] = facts["goal"]
        elif _is_deed(entry, "assign"):
            if goal := goals.pop(facts["cat"], ""):
                how = "succeeded" if facts["prevail"] else "met a worse outcome"
                is_major[f"{facts['name']} {how}: {goal}"] = False
            for track in facts["filled"]:
                is_major[f"{facts['name']} marked the last {track.upper()} box"] = True
    kept = set(sorted(is_major, key=is_major.__getitem__)[-MOST_HIGHLIGHTS:])
    return [line for line in is_major if line in kept]


def _is_deed(entry: Entry, *types: str) -> bool:
    """An imported entry is only a sentence, with no facts to count."""
    return entry.type in types and "cat" in entry.facts


def _deeds(entries: list[Entry]) -> list[tuple[str, str]]:
    names: dict[str, str] = {}
    tally: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        if _is_deed(entry, "assign", "key"):
            cat = entry.facts["cat"]
            names[cat] = entry.facts["name"]
            tally[cat, entry.type] += 1
            tally[cat, "won"] += bool(entry.facts.get("prevail"))
    deeds = []
    for cat, name in names.items():
        moves, won, keys = (tally[cat, kind] for kind in ("assign", "won", "key"))
        told = {
            f"made {count(moves, 'move')}": moves,
            f"won {won}": won,
            f"took {count(keys, 'key')}": keys,
        }
        deeds.append((name, listed(words for words, number in told.items() if number)))
    return deeds
