"""Rendering only what changed.

A region is a template with named inputs. While its inputs stay equal, an update carries an empty
stand-in for it, and the page leaves that part alone. Pages that need the same update of a region
share one rendering.
"""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from html import escape
from typing import Any

from django.template import Context, Engine, Template
from django.utils.safestring import SafeString

LIVE_TEMPLATE = "table/live.html"


@dataclass(slots=True)
class Region:
    template: str
    inputs: dict[str, Any]
    inner: dict[str, "Region"] = field(default_factory=dict)

    def shows(self, template: str, inputs: dict[str, Any]) -> bool:
        return self.template == template and self.inputs == inputs


# What was painted for one version of a table, by element: the region before, now, and its HTML.
Painted = dict[str, list[tuple[Region | None, Region, SafeString]]]


@dataclass
class Canvas:
    """The regions that a template showed last time, and those that it shows now."""

    before: dict[str, Region] = field(default_factory=dict)
    shared: Painted = field(default_factory=dict)
    now: dict[str, Region] = field(default_factory=dict)
    painted: bool = False

    def region(self, element_id: str, template: str, inputs: dict[str, Any]) -> SafeString:
        old = self.before.get(element_id)
        if old and old.shows(template, inputs):
            self.now[element_id] = old
            return _stand_in(element_id)
        self.painted = True
        for their_old, theirs, html in self.shared.get(element_id, ()):
            if theirs.shows(template, inputs) and _inner(their_old) == _inner(old):
                self.now[element_id] = theirs
                return html
        canvas = Canvas(_inner(old), self.shared)
        content = canvas.paint(template, inputs)
        html = SafeString(f'<div id="{escape(element_id)}" class="region">{content}</div>')
        self.now[element_id] = new = Region(template, inputs, canvas.now)
        self.shared.setdefault(element_id, []).append((old, new, html))
        return html

    def paint(self, template: str, context: dict[str, Any]) -> SafeString:
        # Localising a number takes longer than the rest of its tag, and would change nothing.
        return _compiled(template).render(Context({**context, "canvas": self}, use_l10n=False))


def _inner(region: Region | None) -> dict[str, Region]:
    return region.inner if region else {}


@cache
def _compiled(template: str) -> Template:
    return Engine.get_default().get_template(template)


@lru_cache(maxsize=4096)
def _stand_in(element_id: str) -> SafeString:
    return SafeString(f'<div id="{escape(element_id)}" data-keep></div>')


@lru_cache(maxsize=2)
def painted_for(stamp: str) -> Painted:
    """A table's pages are brought up to date one after another, so few need keeping."""
    return {}


class Painter:
    """Remembers what one page shows."""

    def __init__(self) -> None:
        self._regions: dict[str, Region] = {}
        # Not the text itself, which at first is the whole page.
        self._hash = 0

    def repaint(self, context: dict[str, Any], shared: Painted | None = None) -> str | None:
        """The update for the page, or None when it needs none."""
        canvas = Canvas(self._regions, {} if shared is None else shared)
        html = canvas.paint(LIVE_TEMPLATE, context)
        unchanged = not canvas.painted and hash(html) == self._hash
        self._regions, self._hash = canvas.now, hash(html)
        return None if unchanged else html
