"""Who is at the table, whatever the game."""

import unicodedata
from dataclasses import dataclass
from datetime import date

from pydantic import Field

from sessions.engine.data import Line, Model, Name, NameOrBlank, Slug
from sessions.engine.messages import english, msg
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


def name_key(name: str) -> str:
    """Equal for names that a reader would take for the same."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class Seat(Model):
    id: int
    name: Name
    display: bool = False
    removed: bool = False

    @property
    def viewer(self) -> Viewer:
        return DISPLAY if self.display else Viewer(self.id)

    @property
    def shown_name(self) -> str:
        return DISPLAY_NAME if self.display and self.name == DISPLAY_NAME else self.name


# A player with no device, whose commands a game chooses itself. It is in no party.
COMPUTER_NAME = msg("Computer")
COMPUTER = Seat(id=0, name=english(COMPUTER_NAME))
# A display that joins by the page is stored under the English.
DISPLAY_NAME = msg("The shared display")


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
    title: NameOrBlank = Field("", exclude_if=lambda title: not title)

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

    def players_called(self, name: str) -> list[Seat]:
        """Two or more are twins."""
        key = name_key(name)
        return [seat for seat in self.players if name_key(seat.name) == key]

    def name_of(self, seat: Seat) -> str:
        """Tells twins apart: the second Ana is “Ana (2)”."""
        twins = [twin.id for twin in self.players_called(seat.name)]
        return f"{seat.name} ({twins.index(seat.id) + 1})" if seat.id in twins[1:] else seat.name

    def told_apart(self) -> list[Seat]:
        """The players, each under `name_of`."""
        players = self.players
        if len({name_key(seat.name) for seat in players}) == len(players):
            return players
        return [seat.model_copy(update={"name": self.name_of(seat)}) for seat in players]
