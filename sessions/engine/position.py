"""A table at one version: the state, who is seated, and the latest entries of the log."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any

from pydantic_core import to_json

from sessions.engine.changes import Document
from sessions.engine.command import Facts
from sessions.engine.data import Model, View
from sessions.engine.drafts import freeze
from sessions.engine.game import AnyGame
from sessions.engine.party import DISPLAY, Party, Viewer
from sessions.engine.result import Result
from sessions.engine.tracker import Tracker

# Undo reaches back this far, so that no command's cost grows with the log.
RECENT_ENTRIES = 100
# The key that marks the facts of a computer player's entry.
BY_COMPUTER = "by computer"  # not translated


class Status(StrEnum):
    STANDING = "standing"
    # Undo passes over these two, and nobody reads a silent one.
    ASIDE = "aside"
    SILENT = "silent"
    UNDONE = "undone"
    STRUCK = "struck"


@dataclass(frozen=True, slots=True)
class Entry:
    version: int
    seat: int | None
    type: str
    facts: Facts
    at: datetime
    changed: list[str]
    depends: list[str]
    final: str
    status: Status
    # The id that a page gave its command, by which it learns that the tap has arrived.
    order_id: str = ""
    # Its sentence and its label by language, once known to be the same for every reader.
    wording: dict[tuple[str, object], str | None] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @property
    def is_by_computer(self) -> bool:
        return BY_COMPUTER in self.facts


def recent_with(recent: tuple[Entry, ...], entry: Entry) -> tuple[Entry, ...]:
    """A silent entry stands in for earlier ones on the same paths, so typing crowds nothing out."""
    if entry.status is Status.SILENT:
        same = (entry.status, entry.changed, entry.depends)
        recent = tuple(old for old in recent if (old.status, old.changed, old.depends) != same)
    return (*recent[1 - RECENT_ENTRIES :], entry)


@dataclass(frozen=True)
class Position:
    """Shared between threads and viewers, so nothing may change it."""

    game: AnyGame
    version: int
    state: Any
    party: Party
    document: Document
    recent: tuple[Entry, ...] = ()
    _views: dict[Viewer, View] = field(default_factory=dict, init=False, compare=False)

    def __post_init__(self) -> None:
        freeze(self.state)

    def view(self, viewer: Viewer) -> View:
        key = viewer if self.game.views_differ else DISPLAY
        if key not in self._views:
            self._views[key] = self.game.view(self.state, self.party, key)
        return self._views[key]

    @cached_property
    def result(self) -> Result | None:
        """How the game came out, once it is over."""
        return self.game.result(self.state, self.party) if isinstance(self.game, Tracker) else None

    @property
    def plays_ended(self) -> int:
        if isinstance(self.game, Tracker):
            return len(self.party.past_games) + (self.result is not None)
        return self.game.plays_ended(self.state, self.party)

    def view_as_json(self, viewer: Viewer) -> bytes:
        return to_json(self.view(viewer)) if self.game.views_differ else self._everyones_json

    @cached_property
    def _everyones_json(self) -> bytes:
        return to_json(self.view(DISPLAY))


def document_of(state: Model, party: Party) -> Document:
    return {"game": state.model_dump(mode="json"), "party": party.model_dump(mode="json")}


def parts_of(game: AnyGame, document: Document) -> tuple[Any, Party]:
    """A fresh, validated state and party."""
    return game.state_type.model_validate(document["game"]), Party.model_validate(document["party"])
