"""Rendering only what changed.

A region is a template with named inputs. While its inputs stay equal, an update carries an empty
stand-in for it, and the page leaves that part alone.
"""

from dataclasses import dataclass, field
from typing import Any

from django.template.loader import get_template
from django.utils.html import format_html
from django.utils.safestring import SafeString

LIVE_TEMPLATE = "table/live.html"


@dataclass
class Region:
    template: str
    inputs: dict[str, Any]
    inner: dict[str, "Region"] = field(default_factory=dict)


@dataclass
class Canvas:
    """The regions that a template showed last time, and those that it shows now."""

    before: dict[str, Region] = field(default_factory=dict)
    now: dict[str, Region] = field(default_factory=dict)
    painted: bool = False

    def region(self, element_id: str, template: str, inputs: dict[str, Any]) -> SafeString:
        old = self.before.get(element_id)
        if old and old.template == template and old.inputs == inputs:
            self.now[element_id] = old
            return format_html('<div id="{}" data-keep></div>', element_id)
        canvas = Canvas(old.inner if old else {})
        html = canvas.paint(template, inputs)
        self.now[element_id] = Region(template, inputs, canvas.now)
        self.painted = True
        return format_html('<div id="{}" class="region">{}</div>', element_id, html)

    def paint(self, template: str, context: dict[str, Any]) -> SafeString:
        return SafeString(get_template(template).render({**context, "canvas": self}))


class Painter:
    """Remembers what one page shows."""

    def __init__(self) -> None:
        self._regions: dict[str, Region] = {}
        self._html = ""

    def repaint(self, context: dict[str, Any]) -> str | None:
        """The update for the page, or None when it needs none."""
        canvas = Canvas(self._regions)
        html = canvas.paint(LIVE_TEMPLATE, context)
        unchanged = not canvas.painted and html == self._html
        self._regions, self._html = canvas.now, html
        return None if unchanged else html
