"""Commands that belong to the table, whatever its game."""

from typing import Any

from pydantic import Field

from sessions.engine.command import Command, Facts, Play
from sessions.engine.data import LINE_LENGTH, Name
from sessions.engine.party import PastGame, Seat
from sessions.engine.refusals import AgainstTheRules, NotYours
from sessions.engine.tracker import Tracker

MOST_SEATS = 50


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
        if play.party.locked:
            raise NotYours("The host has locked this table. Ask them to unlock it.")
        if sum(not seat.removed for seat in play.party.seats.values()) >= MOST_SEATS:
            raise AgainstTheRules(f"This table is full: it has {MOST_SEATS} seats.")
        play.party.seats[play.seat.id] = play.seat
        if not play.seat.display:
            play.game.joined(play.state, play.seat)
        return {}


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
