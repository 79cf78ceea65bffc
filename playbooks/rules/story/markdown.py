"""The chronicle as a Markdown file, in which whatever a player typed stays plain text."""

import html
import re
from collections.abc import Iterable, Iterator

from playbooks.rules.story.chronicle import Chapter
from playbooks.rules.story.front_matter import Section

TITLE = "A chronicle of the Gray City"

_MARKUP = re.compile(r"[\\`*_\[\]{}#|~$@]|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def plain(text: str) -> str:
    """Entities stand in for angle brackets, which not every reader lets a backslash escape."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return html.escape(_LIST_NUMBER.sub(r"\1\\\2", escaped), quote=False)


def as_markdown(sections: Iterable[Section], chapters: Iterable[Chapter]) -> str:
    return "\n\n".join(block for block in _blocks(sections, chapters) if block) + "\n"


def _blocks(sections: Iterable[Section], chapters: Iterable[Chapter]) -> Iterator[str]:
    yield f"# {TITLE}"
    for section in sections:
        yield f"## {section.heading}"
        yield _named(section.entries, ":")
    for chapter in chapters:
        day = chapter.span.day
        yield f"## {plain(chapter.span.heading)}"
        yield f"*{day.day} {day:%B %Y}*" if day else "*Still under way*"
        yield _named(chapter.deeds, "")
        for scene in chapter.scenes:
            yield f"### {plain(scene.heading or 'At dusk')}"
            yield "\n".join(f"- {plain(line)}" for line in scene.lines)


def _named(entries: Iterable[tuple[str, str]], joint: str) -> str:
    return "\n".join(
        f"- **{plain(name)}**" + (text and f"{joint} {plain(text)}") for name, text in entries
    )
