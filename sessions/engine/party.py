"""Who is at the table, whatever the game."""

from dataclasses import dataclass
from datetime import date

from pydantic import Field

from sessions.engine.data import Line, Model, Name, Slug
from sessions.engine.messages import msg
from sessions.engine.refusals import NotFound
from sessions.engine.result import Standing
from sessions.engine.stored_messages import StoredMessage


@dataclass(frozen=True)
class Viewer:
    """Whom a view or a log line is for. The shared display has no seat."""

    seat: int | None

    @property
    def is_display(self) -> bool:
        return self.seat is None


DISPLAY = Viewer(None)


class Seat(Model):
    id: int
    name: Name
    display: bool = False
    removed: bool = False

    @property
    def viewer(self) -> Viewer:
        return DISPLAY if self.display else Viewer(self.id)


class PastGame(Model):
    day: date
    headline: Line = Field(description="In English.")
    # Neither is known of a game that version 0.1.0 stored.
    message: StoredMessage | None = Field(None, exclude_if=lambda message: message is None)
    players: list[Standing] = Field([], max_length=50, exclude_if=lambda players: not players)

    @property
    def text(self) -> str:
        return self.message.message if self.message else self.headline


class Party(Model):
    seats: dict[int, Seat]
    host: int
    locked: bool = False
    past_games: dict[Slug, PastGame] = {}

    @property
    def players(self) -> list[Seat]:
        """The seats that can act, in the order of joining."""
        seats = (seat for _, seat in sorted(self.seats.items()))
        return [seat for seat in seats if not seat.display and not seat.removed]

    def player(self, seat_id: int) -> Seat:
        for seat in self.players:
            if seat.id == seat_id:
                return seat
        raise NotFound(msg("Nobody sits in that seat."))
