"""The chronicle as a Markdown file, in which whatever a player typed stays plain text."""

import html
import re
from collections.abc import Iterable, Iterator
from datetime import date

from playbooks.rules.story.chronicle import Chapter
from playbooks.rules.story.deeds import Deed
from playbooks.rules.story.events import Event
from playbooks.rules.story.front_matter import Section
from sessions.engine import msg
from sessions.engine.days import in_full
from sessions.engine.direction import isolate

TITLE = msg("A chronicle of the Gray City")
# Translators: Heads what happened before the first scene of an evening.
AT_DUSK = msg("At dusk")

_MARKUP = re.compile(r"[\\`*_\[\]{}#|~$@]|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def plain(text: str) -> str:
    """Angle brackets become entities, since some Markdown readers ignore a backslash on them."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(str(text).split()))
    return html.escape(_LIST_NUMBER.sub(r"\1\\\2", escaped), quote=False)


def as_markdown(sections: Iterable[Section], chapters: Iterable[Chapter]) -> str:
    return "\n\n".join(block for block in _blocks(sections, chapters) if block) + "\n"


def _blocks(sections: Iterable[Section], chapters: Iterable[Chapter]) -> Iterator[str]:
    yield f"# {plain(TITLE)}"
    for section in sections:
        yield f"## {plain(section.heading)}"
        yield "\n".join(_entry(it.name, it.text) for it in section.entries)
    for chapter in chapters:
        yield f"## {plain(chapter.span.heading)}"
        yield f"*{plain(_day(chapter.span.day))}*"
        yield from map(plain, chapter.summary.splitlines())
        yield "\n".join(map(_deed, chapter.deeds))
        yield plain(chapter.away)
        for scene in chapter.scenes:
            yield f"### {plain(scene.opening.text if scene.opening else AT_DUSK)}"
            yield "\n".join(map(_item, scene.events))


def _item(event: Event) -> str:
    text = plain(event.text)
    if event.by:
        text = f"*{plain(isolate(event.by))}:* {text}"
    return "\n".join([f"- {text}", *(f"  - {plain(detail)}" for detail in event.details)])


def _day(day: date | None) -> str:
    return msg("Still under way") if day is None else in_full(day)


def _bold(name: str) -> str:
    return f"**{plain(isolate(name))}**"


def _entry(name: str, text: str) -> str:
    line = msg("{name}: {text}", name=_bold(name), text=plain(text)) if text else _bold(name)
    return f"- {line}"


def _deed(deed: Deed) -> str:
    return f"- {deed.before}{_bold(deed.name)}{deed.after}"
