"""Recaps and chapters, made from the log.

Both are worded for the shared display, so they hold no secret and can be passed on.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import takewhile

from playbooks.rules.cats import terms
from playbooks.rules.story.state import Story
from sessions.engine import DISPLAY, Facts, filled, listed, msg, plural
from sessions.engine.direction import isolate
from sessions.engine.log_lines import sentence_of
from sessions.engine.position import Entry, Position, Status

# The entries in a recap, along with each `assign` that ends a typed goal or marks a last box.
TURNING_POINTS = {
    *("choose_fate", "retire", "step_in", "unseal"),
    *("reveal_character", "add_place", "reveal_place"),
}
# The entries in a chapter. Corrections, seats, drawings and safety tools are left out.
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
        if self.title:
            return msg("Evening {number}: {title}", number=self.number, title=isolate(self.title))
        return msg("Evening {number}", number=self.number)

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
    # The name of each cat that acted, and a count of its moves and keys.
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
    """In order. When there are too many, the oldest of the minor ones are dropped."""
    goals: dict[str, str] = {}
    is_major: dict[str, bool] = {}
    if names := [isolate(each.facts["name"]) for each in entries if _has_facts(each, "create_cat")]:
        joined = plural(
            "{names} joined the story", "{names} joined the story", len(names), names=listed(names)
        )
        is_major[joined] = True
    for entry in entries:
        facts = entry.facts
        if entry.type in (*TURNING_POINTS, "new_scene"):
            if facts.get("title") != "" and (line := sentence_of(position, entry, DISPLAY)):
                is_major[line] = True
        elif _has_facts(entry, "toss"):
            goals[facts["cat"]] = facts["goal"]
        elif _has_facts(entry, "assign"):
            is_major |= _move_highlights(facts, goals.pop(facts["cat"], ""))
    kept = set(sorted(is_major, key=is_major.__getitem__)[-MOST_HIGHLIGHTS:])
    return [line for line in is_major if line in kept]


def _move_highlights(facts: Facts, goal: str) -> dict[str, bool]:
    """Each line, and whether it is a major one."""
    name = isolate(facts["name"])
    if facts["prevail"]:
        outcome = msg("{name} succeeded: {goal}", name=name, goal=isolate(goal))
    else:
        outcome = msg("{name} met a worse outcome: {goal}", name=name, goal=isolate(goal))
    is_major: dict[str, bool] = {outcome: False} if goal else {}
    for slug in facts["filled"]:
        track = terms.logged_track(facts, slug)
        is_major[msg("{name} marked the last {track} box", name=name, track=track)] = True
    return is_major


def _has_facts(entry: Entry, *types: str) -> bool:
    """An entry imported from a format 1 file has only its sentence."""
    return entry.type in types and "cat" in entry.facts


def _deeds(entries: list[Entry]) -> list[tuple[str, str]]:
    names: dict[str, str] = {}
    tally: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        if _has_facts(entry, "assign", "key"):
            cat = entry.facts["cat"]
            names[cat] = entry.facts["name"]
            tally[cat, entry.type] += 1
            tally[cat, "won"] += bool(entry.facts.get("prevail"))
    return [
        (name, _deed(tally[cat, "assign"], tally[cat, "won"], tally[cat, "key"]))
        for cat, name in names.items()
    ]


def _deed(moves: int, won: int, keys: int) -> str:
    """Shown after the cat's name."""
    if not moves:
        deed = msg("took {keys}")
    elif won and keys:
        deed = msg("made {moves}, won {won} and took {keys}")
    elif won:
        deed = msg("made {moves} and won {won}")
    elif keys:
        deed = msg("made {moves} and took {keys}")
    else:
        deed = msg("made {moves}")
    counted = {
        "moves": plural("{count} move", "{count} moves", moves),
        "won": won,
        "keys": plural("{count} key", "{count} keys", keys),
    }
    return filled(deed, counted)
