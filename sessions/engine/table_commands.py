"""Commands that belong to the table, whatever its game."""

from typing import Any

from pydantic import Field

from sessions.engine.command import Command, Facts, Play
from sessions.engine.data import LINE_LENGTH, Name
from sessions.engine.party import Party, PastGame, Seat
from sessions.engine.refusals import AgainstTheRules, NotFound, NotYours
from sessions.engine.tracker import Tracker

MOST_SEATS = 50
# Removed seats keep their numbers, for the log's sake.
LAST_SEAT = 1000


def check_host(party: Party, seat: Seat, deed: str) -> None:
    if seat.id != party.host:
        raise NotYours(f"Only the host, {party.seats[party.host].name}, can {deed}.")


def check_unlocked(party: Party) -> None:
    if party.locked:
        raise NotYours("The host has locked this table. Ask them to unlock it.")


class PartyCommand(Command[Any]):
    """Concerns the seats alone, so it neither waits on the game nor stands in undo's way."""

    def apply(self, play: Play[Any]) -> Facts:
        play.set_aside()
        play.depend_on()
        return self.change_party(play)

    def change_party(self, play: Play[Any]) -> Facts:
        raise NotImplementedError

    def moment(self) -> tuple[str, ...]:
        return ()


class Open(PartyCommand):
    says = "{who} opened the table"

    def change_party(self, play: Play[Any]) -> Facts:
        return {}


class Join(PartyCommand):
    says = "{who} joined"

    def change_party(self, play: Play[Any]) -> Facts:
        check_unlocked(play.party)
        if play.seat.id > LAST_SEAT:
            raise AgainstTheRules(f"This table has given out all its {LAST_SEAT:,} seat numbers.")
        if sum(not seat.removed for seat in play.party.seats.values()) >= MOST_SEATS:
            raise AgainstTheRules(f"This table is full: it has {MOST_SEATS} seats.")
        play.party.seats[play.seat.id] = play.seat
        if not play.seat.display:
            play.game.joined(play.state, play.seat)
        return {}


class ClaimSeat(PartyCommand):
    says = "{who} took their seat again"

    def change_party(self, play: Play[Any]) -> Facts:
        check_unlocked(play.party)
        return {}


class MoveSeat(PartyCommand):
    says = "{who} moved to another device"

    def change_party(self, play: Play[Any]) -> Facts:
        return {}


class LockTable(PartyCommand):
    """As the host, stop or allow joining. A seat's one-use link works either way."""

    says = "{who} {did} the table"

    locked: bool

    def authorise(self, play: Play[Any]) -> None:
        check_host(play.party, play.seat, "lock or unlock the table")

    def change_party(self, play: Play[Any]) -> Facts:
        play.party.locked = self.locked
        return {"did": "locked" if self.locked else "unlocked"}


class HandOverHosting(PartyCommand):
    """As the host, make another player the host."""

    says = "{who} made {name} the host"

    seat: int

    def authorise(self, play: Play[Any]) -> None:
        check_host(play.party, play.seat, "hand over hosting")

    def change_party(self, play: Play[Any]) -> Facts:
        heir = play.party.player(self.seat)
        if heir.id == play.party.host:
            raise AgainstTheRules("You are the host already.")
        play.party.host = heir.id
        return {"name": heir.name}


class RemoveSeat(PartyCommand):
    """As the host, sign a player or a shared display out for good."""

    says = "{who} removed {name}"

    seat: int

    def authorise(self, play: Play[Any]) -> None:
        check_host(play.party, play.seat, "remove a seat")

    def change_party(self, play: Play[Any]) -> Facts:
        seat = play.party.seats.get(self.seat)
        if seat is None or seat.removed:
            raise NotFound("Nobody sits in that seat.")
        _unseat(play, seat)
        return {"name": seat.name}


class LeaveTable(PartyCommand):
    """Give up your seat for good."""

    says = "{who} left the table"

    def change_party(self, play: Play[Any]) -> Facts:
        _unseat(play, play.party.seats[play.seat.id])
        return {}


def _unseat(play: Play[Any], seat: Seat) -> None:
    if seat.id == play.party.host:
        raise AgainstTheRules("A table needs its host. Hand over hosting first, or delete it.")
    seat.removed = True
    if not seat.display:
        play.game.left(play.state, play.party, seat)
        # Undoing anything from before could hand something back to the empty seat.
        play.depends = None


class RenameSeat(PartyCommand):
    """Change your own name at the table."""

    says = "{who} now goes by {name}"

    name: Name

    def change_party(self, play: Play[Any]) -> Facts:
        play.party.seats[play.seat.id] = Seat(id=play.seat.id, name=self.name)
        return {"name": self.name}


class Rematch(Command[Any]):
    """Start a new game at this table with the same setup, once this one is over."""

    says = "{who} started a rematch"

    def apply(self, play: Play[Any]) -> Facts:
        assert isinstance(play.game, Tracker)
        result = play.game.result(play.state, play.party)
        if result is None:
            raise AgainstTheRules("This game is not over yet.")
        past = PastGame(day=play.now.date(), headline=result.headline[:LINE_LENGTH])
        play.party.past_games[play.new_id()] = past
        play.state = play.game.rematch(play.state, play.party)
        return {}


class Undo(Command[Any]):
    """Take back your own last standing action."""

    says = "{who} undid: {label}"

    entry: int | None = Field(
        None, description="The version of the action meant. Refused if that is no longer the last."
    )

    def moment(self) -> tuple[str, ...]:
        return ()
