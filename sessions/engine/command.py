"""A command says what a seat means to do, who may, what it changes and how the log tells it."""

import hashlib
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from sessions.engine.data import Model
from sessions.engine.messages import filled, msg
from sessions.engine.party import Party, Seat, Viewer

if TYPE_CHECKING:
    from sessions.engine.game import AnyGame

S = TypeVar("S", bound=Model)

Facts = dict[str, Any]


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@dataclass
class Play(Generic[S]):
    """One command's turn at the table: a draft of the state to change, and its context."""

    game: "AnyGame"
    state: S
    party: Party
    seat: Seat
    version: int
    now: datetime
    _dice: Random
    _salt: str = ""
    # The seats that have a device connected, or that the server has just heard from.
    here: Collection[int] = ()
    result: dict[str, Any] = field(default_factory=dict)
    final: str = ""
    aside: bool = False
    silent: bool = False
    depends: set[str] | None = None
    struck: list[int] = field(default_factory=list)
    _ids_made: int = 0

    @property
    def random(self) -> Random:
        """Chance that the game's outcome rests on. Drawing from it makes the entry final."""
        self.final = self.final or msg("Chance has spoken, so it cannot be undone.")
        return self._dice

    @property
    def suggestion(self) -> Random:
        """Chance for names and prompts, which nobody gains by drawing again."""
        return self._dice

    def make_final(self, why: str) -> None:
        """Bar undo. `why` is the sentence that a player sees on trying."""
        self.final = why

    def set_aside(self) -> None:
        """Let undo pass over this entry to the action before it."""
        self.aside = True

    def keep_silent(self) -> None:
        """Leave this entry out of every log and of undo's way, as for autosaved text."""
        self.silent = True

    def depend_on(self, *keys: str) -> None:
        """Narrow what this entry relies on from the whole state to paths like `cats/a1/pool`."""
        self.depends = (self.depends or set()) | set(keys)

    def strike(self, version: int) -> None:
        """Show an earlier entry struck through. The state is the command's own to put right."""
        self.struck.append(version)
        self.final = self.final or msg("What was struck out stays struck out.")

    def new_id(self) -> str:
        """An id that no other thing at any table has, with no counter for undo to trip over."""
        self._ids_made += 1
        seed = f"{self._salt}/{self.version}/{self._ids_made}"
        return "x" + hashlib.sha256(seed.encode()).hexdigest()[:11]


@dataclass(frozen=True)
class Reader(Generic[S]):
    """Who reads a log line, and the table as it stands now."""

    game: "AnyGame"
    state: S
    viewer: Viewer


class Command(BaseModel, Generic[S]):
    """Fields are the arguments, the docstring is the API's text, and `CreateCat` is `create_cat`.

    `says` and `label` are filled from the facts that `apply` returns, plus `who`, the seat's name.
    Both are messages, or plain format strings.

    A base class that does shared work in `apply` leaves the rest to `act(play, subject)`.
    """

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, allow_inf_nan=False)

    says: ClassVar[str]
    label: ClassVar[str] = ""
    anonymous: ClassVar[bool] = False
    # Sent many times in a row, as strokes are. The log tells each sentence of such a run once.
    comes_in_runs: ClassVar[bool] = False

    @classmethod
    def type_name(cls) -> str:
        return _snake_case(cls.__name__)

    def authorise(self, play: Play[S]) -> None:
        """Raise `NotYours` unless this seat may send it. By default any player may."""

    def apply(self, play: Play[S]) -> Facts:
        """Change `play.state`, or raise a refusal. Returns JSON facts for the log: no sentences."""
        raise NotImplementedError

    def moment(self) -> Iterable[str] | None:
        """Paths that must not have changed since the screen that was tapped. None: the game's."""
        return None

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[S]) -> str | None:
        """The log line for this reader, or None to leave it out of their log."""
        return filled(cls.says, facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[S]) -> str:
        """A few words for the Undo button. Only those who may read the sentence see them."""
        return filled(cls.label, facts) or cls.type_name().replace("_", " ").capitalize()
