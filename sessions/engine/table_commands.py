"""Commands that belong to the table, whatever its game."""

from typing import Any

from pydantic import Field

from sessions.engine.command import Command, Facts, Play, Reader
from sessions.engine.data import Name, NameOrBlank
from sessions.engine.messages import Message, filled, msg, plural
from sessions.engine.party import DISPLAY_NAME, Party, Seat
from sessions.engine.refusals import AgainstTheRules, NotFound, NotYours

MOST_SEATS = 50
# Removed seats keep their numbers, for the log's sake.
LAST_SEAT = 1000


def check_host(party: Party, seat: Seat, refusal: Message) -> None:
    """`refusal` may name the `{host}`."""
    if seat.id != party.host:
        raise NotYours(filled(refusal, {"host": party.seats[party.host].name}))


def check_unlocked(party: Party) -> None:
    if party.locked:
        raise NotYours(msg("The host has locked this table. Ask them to unlock it."))


class PartyCommand(Command[Any]):
    """Concerns the seats alone, so it neither waits on the game nor stands in undo's way."""

    def apply(self, play: Play[Any]) -> Facts:
        play.set_aside()
        play.depend_on()
        return self.act(play, play.party)

    def act(self, play: Play[Any], party: Party) -> Facts:
        return {}

    def moment(self) -> tuple[str, ...]:
        return ()


class Open(PartyCommand):
    says = msg("{who} opened the table")


class Join(PartyCommand):
    says = msg("{who} joined")

    def act(self, play: Play[Any], party: Party) -> Facts:
        check_unlocked(party)
        if play.seat.id > LAST_SEAT:
            raise AgainstTheRules(
                plural(
                    "This table has given out all its {count:,} seat number.",
                    "This table has given out all its {count:,} seat numbers.",
                    LAST_SEAT,
                )
            )
        if sum(not seat.removed for seat in party.seats.values()) >= MOST_SEATS:
            raise AgainstTheRules(
                plural(
                    "This table is full: it has {count} seat.",
                    "This table is full: it has {count} seats.",
                    MOST_SEATS,
                )
            )
        party.seats[play.seat.id] = play.seat
        if not play.seat.display:
            play.game.joined(play.state, play.seat)
        return {}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Any]) -> str | None:
        if facts["who"] == DISPLAY_NAME:
            return msg("The shared display joined")
        return super().sentence(facts, reader)


class ClaimSeat(PartyCommand):
    says = msg("{who} took their seat again")

    def act(self, play: Play[Any], party: Party) -> Facts:
        check_unlocked(party)
        return {}


class TitleTable(PartyCommand):
    """As the host, give the table a title for the home page. An empty one removes it."""

    title: NameOrBlank = ""

    def authorise(self, play: Play[Any]) -> None:
        check_host(play.party, play.seat, msg("Only the host, {host}, can title the table."))

    def act(self, play: Play[Any], party: Party) -> Facts:
        party.title = self.title.strip()
        return {"title": party.title}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Any]) -> str:
        if facts["title"]:
            return filled(msg("{who} titled the table “{title}”"), facts)
        return filled(msg("{who} removed the table’s title"), facts)


class LockTable(PartyCommand):
    """As the host, stop or allow joining. A seat's one-use link works either way."""

    locked: bool

    def authorise(self, play: Play[Any]) -> None:
        check_host(
            play.party, play.seat, msg("Only the host, {host}, can lock or unlock the table.")
        )

    def act(self, play: Play[Any], party: Party) -> Facts:
        party.locked = self.locked
        return {"did": "locked" if self.locked else "unlocked"}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Any]) -> str:
        if facts["did"] == "locked":
            return msg("{who} locked the table", who=facts["who"])
        return msg("{who} unlocked the table", who=facts["who"])


class HandOverHosting(PartyCommand):
    """As the host, make another player the host."""

    says = msg("{who} made {name} the host")

    seat: int

    def authorise(self, play: Play[Any]) -> None:
        check_host(play.party, play.seat, msg("Only the host, {host}, can hand over hosting."))

    def act(self, play: Play[Any], party: Party) -> Facts:
        heir = party.player(self.seat)
        if heir.id == party.host:
            raise AgainstTheRules(msg("You are the host already."))
        party.host = heir.id
        return {"name": party.name_of(heir)}


class RemoveSeat(PartyCommand):
    """As the host, sign a player or a shared display out for good."""

    says = msg("{who} removed {name}")

    seat: int

    def authorise(self, play: Play[Any]) -> None:
        check_host(play.party, play.seat, msg("Only the host, {host}, can remove a seat."))

    def act(self, play: Play[Any], party: Party) -> Facts:
        seat = party.seats.get(self.seat)
        if seat is None or seat.removed:
            raise NotFound(msg("Nobody sits in that seat."))
        name = party.name_of(seat)
        _unseat(play, seat)
        return {"name": name}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Any]) -> str | None:
        if facts["name"] == DISPLAY_NAME:
            return msg("{who} removed the shared display", who=facts["who"])
        return super().sentence(facts, reader)


class LeaveTable(PartyCommand):
    """Give up your seat for good."""

    says = msg("{who} left the table")

    def act(self, play: Play[Any], party: Party) -> Facts:
        _unseat(play, party.seats[play.seat.id])
        return {}


def _unseat(play: Play[Any], seat: Seat) -> None:
    if seat.id == play.party.host:
        raise AgainstTheRules(msg("A table needs its host. Hand over hosting first, or delete it."))
    seat.removed = True
    if not seat.display:
        play.game.left(play.state, play.party, seat)
        # Undoing anything from before could hand something back to the empty seat.
        play.depends = None


class RenameSeat(PartyCommand):
    """Change your own name at the table."""

    says = msg("{who} now goes by {name}")

    name: Name
    unique: bool = Field(False, description="Refuse a name that another player goes by.")

    def act(self, play: Play[Any], party: Party) -> Facts:
        if self.unique and any(it.id != play.seat.id for it in party.players_called(self.name)):
            raise AgainstTheRules(
                msg("Somebody here already goes by {name}. Add an initial.", name=self.name)
            )
        party.seats[play.seat.id] = Seat(id=play.seat.id, name=self.name)
        return {"name": self.name}


class Undo(Command[Any]):
    """Take back your own last standing action."""

    says = msg("{who} undid: {label}")

    entry: int | None = Field(
        None, description="The version of the action meant. Refused if that is no longer the last."
    )
    command: str | None = Field(
        None,
        min_length=1,
        max_length=64,
        description="Or the `id` of the command meant, if its answer never came. If the command "
        "did not arrive, it now never counts, and the result's `undone` is null.",
    )

    def moment(self) -> tuple[str, ...]:
        return ()


class Redo(Command[Any]):
    """Make again what you have just undone."""

    says = msg("{who} redid: {label}")

    entry: int | None = Field(
        None, description="The version of the action meant. Refused if another was undone since."
    )

    def moment(self) -> tuple[str, ...]:
        return ()
