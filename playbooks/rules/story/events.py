"""One evening's log entries and journal lines, as the events of its story."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from playbooks.rules.city import City
from playbooks.rules.story.picked import title_text
from sessions.engine import DISPLAY, Facts, msg, sentences
from sessions.engine.direction import isolate
from sessions.engine.log_lines import sentence_of
from sessions.engine.position import Entry, Position

SCENES = {"new_scene", "begin_card"}
NEW_CATS = {"create_cat", "import_cat"}
NEW_PLACES = {"add_place", "reveal_place"}
HANDOUTS = {"whisper", "reveal_card"}
# A book sets these in small type.
MECHANICS = {
    *("bond", "toss", "key", "talent", "ask", "rest", "condition", "faith"),
    *("follow_advice", "answer_alpha", "pay_spirits"),
}
# The entries in a chapter. Corrections, seats, drawings and safety tools are left out.
EVENTS = {
    *(SCENES | NEW_CATS | NEW_PLACES | HANDOUTS | MECHANICS),
    *("assign", "settle", "step_in", "unseal", "choose_fate", "retire"),
    *("reveal_character", "injure_character", "off_stage"),
}


@dataclass(frozen=True)
class Event:
    # Of the log entry that it comes from.
    version: int
    type: str
    text: str
    facts: Facts = field(default_factory=dict)
    # How a move came about.
    details: tuple[str, ...] = ()
    # Who wrote a journal line.
    by: str = ""
    picture: str = ""
    is_struck: bool = False

    @property
    def is_mechanics(self) -> bool:
        return self.type in MECHANICS

    @property
    def how(self) -> str:
        return sentences(*self.details)


def has_facts(entry: Entry | Event, *types: str) -> bool:
    """An entry imported from a format 1 file has only its sentence."""
    return entry.type in types and "cat" in entry.facts


def events_in(position: Position, entries: list[Entry], evening: int) -> list[Event]:
    """Oldest first, like `entries`."""
    logged = _with_moves_joined(_logged(position, entries))
    return sorted([*logged, *_journal(position, evening)], key=lambda event: event.version)


def _logged(position: Position, entries: list[Entry]) -> Iterator[Event]:
    city: City = position.state
    # A place that was added and removed on one evening was a slip.
    removals = (it.facts for it in entries if it.type == "remove_place" and "place" in it.facts)
    removed = {facts["place"] for facts in removals if not facts["secret"]}
    arrived = set()
    for entry in entries:
        facts = entry.facts
        if entry.type not in EVENTS or not (text := sentence_of(position, entry, DISPLAY)):
            continue
        if entry.type in NEW_CATS and facts.get("again"):
            continue
        is_arrival = entry.type in (*NEW_PLACES, "reveal_character")
        if is_arrival and (key := facts.get("place") or facts.get("character")):
            if key in arrived or key in removed:
                continue
            arrived.add(key)
        if letter := city.whispers.get(facts.get("whisper", "")):
            words = title_text(letter.text) or text
            yield Event(entry.version, entry.type, words, picture=letter.picture)
        else:
            yield Event(entry.version, entry.type, text, facts)


def _with_moves_joined(events: Iterator[Event]) -> Iterator[Event]:
    """A toss and its assignment are one event, told by its goal."""
    tosses: dict[str, Event] = {}
    for event in events:
        if has_facts(event, "toss"):
            if earlier := tosses.get(event.facts["cat"]):
                yield earlier
            tosses[event.facts["cat"]] = event
        elif has_facts(event, "assign"):
            yield _move(tosses.pop(event.facts["cat"], None), event)
        else:
            yield event
    yield from tosses.values()


def _move(toss: Event | None, assign: Event) -> Event:
    tossed = (toss.text,) if toss else ()
    # Version 0.1.0 stored the goal only with the toss.
    facts = {"goal": toss.facts["goal"] if toss else "", **assign.facts}
    if not facts["goal"]:
        return replace(assign, facts=facts, details=tossed)
    name, goal = isolate(facts["name"]), isolate(facts["goal"])
    if facts["prevail"]:
        text = msg("{name} succeeded: {goal}", name=name, goal=goal)
    else:
        text = msg("{name} met a worse outcome: {goal}", name=name, goal=goal)
    return replace(assign, text=text, facts=facts, details=(*tossed, assign.text))


def _journal(position: Position, evening: int) -> Iterator[Event]:
    city: City = position.state
    for key, line in city.record.journal.items():
        if line.evening == evening:
            by = position.party.name_of(position.party.seats[line.seat])
            yield Event(line.order, "journal", line.text, {"line": key, "seat": line.seat}, by=by)
