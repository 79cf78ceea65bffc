"""Log entries in a table's file: what an export leaves out, and what an import checks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from pydantic import TypeAdapter

from playbooks.rules.city import City
from playbooks.rules.fact_types import CityFacts
from playbooks.rules.story.chronicle import Span, chapter
from playbooks.rules.story.recap import recap_of
from playbooks.rules.world import places
from sessions.engine import Facts, Viewer
from sessions.engine.log_lines import label_of, sentence_of
from sessions.engine.position import Entry, Position, Status
from sessions.engine.undo import REDO, UNDO

_FACTS = TypeAdapter(CityFacts)


def exported_facts(facts: Facts, city: City, viewer: Viewer) -> Facts:
    """For an entry whose line the viewer may read. Only a place's facts say more than the line."""
    return places.readable_facts(facts, city, viewer) if "place" in facts else facts


def check_log(position: Position, newest_first: Sequence[Entry]) -> None:
    # The MC reads every line, and a table that has no MC can get one later.
    host = position.party.seats[position.party.host]
    with_mc = replace(position, state=position.state.model_copy(update={"mc": host.id}))
    entries = [entry for entry in newest_first if entry.status is not Status.SILENT]
    for entry in entries:
        _FACTS.validate_python(entry.facts, strict=True)
        if entry.type in (UNDO, REDO):
            _FACTS.validate_python(entry.facts.get("facts", {}), strict=True)
        else:
            label_of(with_mc, entry.type, entry.facts, host.viewer)
        sentence_of(with_mc, entry, host.viewer)
    standing = [replace(entry, status=Status.STANDING) for entry in entries]
    recap_of(chapter(position, Span(1, 0, position.version, day=date.min), standing))
