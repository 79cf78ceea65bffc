"""Rendering and sending only what changed.

A region is a template with named inputs. While its inputs stay equal, it is not rendered again,
and an update carries at most an empty stand-in for it. Where only inner regions changed, they are
sent without the HTML around them. Pages in one language that need the same update of a region share
one rendering.

A template declares a region with `{% region ID TEMPLATE name=value %}`. A busy screen declares
its regions in Python instead and places each with `{% region ID %}`, so that an inner region can
change without the templates around it being rendered.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from html import escape
from typing import Any, NamedTuple

from django.template import Context, Engine, Template
from django.utils.safestring import SafeString

from sessions.engine.languages import cache_by_language


class Region(NamedTuple):
    id: str
    template: str
    inputs: Mapping[str, Any]
    # The regions that the template places by id.
    inner: Iterable["Region"] = ()
    is_cached: bool = False
    # A fresh page leaves it to the first update. For a screen's regions that start out of sight.
    is_deferred: bool = False


def cached_region(element_id: str, template: str, /, **inputs: Any) -> Region:
    """For a region with no inner ones, whose few hashable inputs often return to earlier values."""
    return Region(element_id, template, inputs, is_cached=True)


@dataclass(slots=True)
class Lazy:
    """Inner regions that are built only if `arguments` differ from last time."""

    build: Callable[..., Iterable[Region]]
    arguments: tuple[Any, ...]

    def __iter__(self) -> Iterator[Region]:
        return iter(self.build(*self.arguments))


@dataclass(slots=True)
class Rendered:
    region: Region
    inner: dict[str, "Rendered"]
    # A hash of its HTML, with a stand-in for every inner region.
    frame: int


class Change(NamedTuple):
    """Two ways to bring a region up to date: inside the HTML around it, or by itself."""

    html: SafeString
    partials: str


# What was rendered for one version of a table, by element: the region before, now, and the change.
Shared = dict[str, list[tuple[Rendered | None, Rendered, Change]]]


@dataclass
class Canvas:
    """One rendering of a template: the regions that it showed last time, and those it shows now."""

    before: dict[str, Rendered] = field(default_factory=dict)
    shared: Shared = field(default_factory=dict)
    declared: dict[str, Region] = field(default_factory=dict)
    now: dict[str, Rendered] = field(default_factory=dict)
    changes: dict[str, Change] = field(default_factory=dict)

    def paint(self, region: Region) -> SafeString:
        if region.is_cached:
            return _cached_html(region.template, **region.inputs)
        self.declared = {inner.id: inner for inner in region.inner}
        return _html(region.template, {**region.inputs, "canvas": self})

    def place(self, region: Region) -> SafeString:
        old = self.before.get(region.id)
        if old and old.region == region:
            self.now[region.id] = old
            return _stand_in(region.id)
        self.now[region.id], self.changes[region.id] = _render(region, old, self.shared)
        return self.changes[region.id].html

    def frame_of(self, painted: str) -> int:
        for element_id, change in self.changes.items():
            painted = painted.replace(change.html, _stand_in(element_id), 1)
        return hash(painted)

    def partials(self) -> str:
        return "".join(change.partials for change in self.changes.values())


def _render(region: Region, old: Rendered | None, shared: Shared) -> tuple[Rendered, Change]:
    for their_old, theirs, change in shared.get(region.id, ()):
        if theirs.region == region and _layout(their_old) == _layout(old):
            return theirs, change
    canvas = Canvas(old.inner if old else {}, shared)
    content = canvas.paint(region)
    new = Rendered(region, canvas.now, canvas.frame_of(content))
    element_id = escape(region.id)
    html = SafeString(f'<div id="{element_id}" class="region">{content}</div>')
    if old and old.frame == new.frame:
        partials = canvas.partials()
    else:
        partials = f'<hx-partial id="{element_id}" hx-swap="outerMorph">{html}</hx-partial>'
    change = Change(html, partials)
    shared.setdefault(region.id, []).append((old, new, change))
    return new, change


def _update_inner(region: Region, old: Rendered, shared: Shared) -> tuple[Rendered, str]:
    """For a region whose own HTML stays as it is."""
    if region.inner == old.region.inner:
        return old, ""
    inner, partials = dict(old.inner), ""
    for each in region.inner:
        if (was := inner.get(each.id)) is None:
            continue  # The template did not place it.
        if not _has_same_inputs(each, was):
            inner[each.id], change = _render(each, was, shared)
            partials += change.partials
        elif each.inner or was.region.inner:
            inner[each.id], more = _update_inner(each, was, shared)
            partials += more
        else:
            # Comparing with the newest of two equal values is often a check of identity alone.
            was.region = each
    return Rendered(region, inner, old.frame), partials


def _has_same_inputs(region: Region, old: Rendered) -> bool:
    return region.template == old.region.template and region.inputs == old.region.inputs


def _layout(rendered: Rendered | None) -> tuple[int, dict[str, Rendered]] | None:
    return (rendered.frame, rendered.inner) if rendered else None


def _html(template: str, context: dict[str, Any]) -> SafeString:
    # Localising a number takes longer than the rest of its tag, and would change nothing.
    return _compiled(template).render(Context(context, use_l10n=False))


@cache_by_language(maxsize=2048)
def _cached_html(template: str, /, **inputs: Any) -> SafeString:
    return _html(template, inputs)


@cache
def _compiled(template: str) -> Template:
    return Engine.get_default().get_template(template)


@lru_cache(maxsize=4096)
def _stand_in(element_id: str) -> SafeString:
    return SafeString(f'<div id="{escape(element_id)}" data-keep></div>')


@cache_by_language(maxsize=4)
def shared_at(stamp: str) -> Shared:
    """A table's pages are brought up to date one after another, so few need keeping."""
    return {}


class Painter:
    """Remembers what one page shows."""

    def __init__(self) -> None:
        self._shown: Rendered | None = None

    def repaint(self, page: Region, shared: Shared | None = None) -> str | None:
        """The update for the page, or None when it needs none."""
        old, shared = self._shown, {} if shared is None else shared
        if old and _has_same_inputs(page, old):
            self._shown, partials = _update_inner(page, old, shared)
            return partials or None
        canvas = Canvas(old.inner if old else {}, shared)
        html = canvas.paint(page)
        self._shown = Rendered(page, canvas.now, canvas.frame_of(html))
        if old and old.frame == self._shown.frame:
            return canvas.partials() or None
        return html
