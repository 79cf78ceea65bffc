"""A chapter in a few lines, in the order in which things happened."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby

from playbooks.rules.cats import terms
from playbooks.rules.story.chronicle import Chapter
from playbooks.rules.story.events import HANDOUTS, NEW_CATS, NEW_PLACES, SCENES, Event, has_facts
from sessions.engine import listed, msg, plural
from sessions.engine.direction import isolate

MOST_HIGHLIGHTS = 16


class Weight(IntEnum):
    """When there are too many lines, the lightest are left out, and of those the oldest."""

    PLACE = 1
    SCENE = 2
    GOAL = 3
    FATE = 4


WEIGHTS = {
    **dict.fromkeys(NEW_PLACES, Weight.PLACE),
    **dict.fromkeys((*SCENES, *HANDOUTS, "off_stage", "unseal"), Weight.SCENE),
    **dict.fromkeys(("journal", "settle", "step_in", "reveal_character"), Weight.GOAL),
    **dict.fromkeys((*NEW_CATS, "choose_fate", "retire"), Weight.FATE),
}


@dataclass(frozen=True)
class Highlight:
    text: str
    weight: Weight
    # Who wrote a journal line.
    by: str = ""


@dataclass(frozen=True)
class Recap:
    chapter: Chapter
    highlights: list[Highlight]
    left_out: int

    @property
    def omission(self) -> str:
        if not self.left_out:
            return ""
        return plural(
            "{count} more line is left out here. The chronicle has it.",
            "{count} more lines are left out here. The chronicle has them.",
            self.left_out,
        )


def recap_of(chapter: Chapter) -> Recap:
    lines = list(_highlights(chapter.events))
    kept = sorted(range(len(lines)), key=lambda at: lines[at].weight)[-MOST_HIGHLIGHTS:]
    return Recap(chapter, [lines[at] for at in sorted(kept)], len(lines) - len(kept))


def _highlights(events: list[Event]) -> Iterator[Highlight]:
    standing = (it for it in events if not it.is_struck)
    told = (it for it in standing if it.type in WEIGHTS or has_facts(it, "assign"))
    for kind, run in groupby(told, _kind_of_arrival):
        group = list(run)
        names = [isolate(event.facts["name"]) for event in group] if kind else []
        if kind == "cats":
            joined = plural(
                "{names} joined the story",
                "{names} joined the story",
                len(names),
                names=listed(names),
            )
            yield Highlight(joined, Weight.FATE)
        elif len(names) > 1:
            entered = plural(
                "{names} entered the story",
                "{names} entered the story",
                len(names),
                names=listed(names),
            )
            yield Highlight(entered, Weight.GOAL)
        else:
            yield from (line for event in group for line in _lines_of(event))


def _kind_of_arrival(event: Event) -> str:
    """Those who arrive one after another share a line."""
    if has_facts(event, *NEW_CATS):
        return "cats"
    is_new = event.type == "reveal_character" and event.facts.get("again") is False
    return "characters" if is_new else ""


def _lines_of(event: Event) -> Iterator[Highlight]:
    facts = event.facts
    if event.type != "assign":
        # A scene with no title tells nothing.
        if facts.get("title") != "":
            yield Highlight(event.text, WEIGHTS[event.type], event.by)
        return
    if facts["goal"]:
        yield Highlight(event.text, Weight.GOAL)
    for slug in facts["filled"]:
        name, track = isolate(facts["name"]), terms.logged_track(facts, slug)
        last_box = msg("{name} marked the last {track} box", name=name, track=track)
        yield Highlight(last_box, Weight.FATE)
