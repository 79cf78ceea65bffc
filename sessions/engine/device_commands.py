"""Commands and log entries about the devices that hold a seat.

The engine knows no device. `services.seat_devices` checks and changes them, and gives the facts.
"""

from typing import Any, Literal

from pydantic import Field

from sessions.engine.command import Facts, Play, Reader
from sessions.engine.messages import filled, msg
from sessions.engine.party import Party, name_key
from sessions.engine.refusals import AgainstTheRules
from sessions.engine.table_commands import PartyCommand, check_host

# On whose word a device gets a seat.
Authority = Literal["player", "host", "server"]


class MoveSeat(PartyCommand):
    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Any]) -> str:
        if facts.get("by") == "host":
            return filled(msg("{name}, the host, moved {who}’s seat to another device"), facts)
        if facts.get("by") == "server":
            return filled(msg("Whoever runs the server moved {who}’s seat to a new device"), facts)
        return filled(msg("{who} moved to another device"), facts)


class TakeHostsSeat(PartyCommand):
    says = msg("Whoever runs the server let a new device into {who}’s seat")


class TakeSeatBack(PartyCommand):
    says = msg("{who} took their seat back from another device")


class LetIn(PartyCommand):
    """Add an asking device to a seat: your own, or as the host anyone's."""

    ask: int = Field(description="From the table's `devices`.")

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Any]) -> str:
        if facts["by"] == "host":
            return filled(msg("{who}, the host, let a new device into {name}’s seat"), facts)
        return filled(msg("{who} added a device"), facts)


class TurnAway(PartyCommand):
    """Say no to an asking device."""

    says = msg("{who} turned a device away")

    ask: int = Field(description="From the table's `devices`.")

    def act(self, play: Play[Any], party: Party) -> Facts:
        # Or a stranger could fill the log.
        play.keep_silent()
        return {}


class SignOut(PartyCommand):
    """Sign out one of your seat's devices, other than its last."""

    says = msg("{who} signed a device out")

    device: int = Field(description="From the table's `devices`.")


class MergeSeats(PartyCommand):
    """As the host, make two seats with the same name one. It gets the devices of both."""

    says = msg("{who}, the host, merged the two seats called {name}")

    seat: int = Field(description="The seat that goes.")
    into: int = Field(description="The seat that stays.")

    def authorise(self, play: Play[Any]) -> None:
        check_host(play.party, play.seat, msg("Only the host, {host}, can merge seats."))

    def act(self, play: Play[Any], party: Party) -> Facts:
        twin, kept = party.player(self.seat), party.player(self.into)
        if twin.id == kept.id or name_key(twin.name) != name_key(kept.name):
            raise AgainstTheRules(msg("Only two seats with the same name can be merged."))
        twin.removed = True
        if party.host == twin.id:
            party.host = kept.id
        play.game.merged(play.state, party, twin, kept)
        # Undoing anything from before could hand something back to the seat that is gone.
        play.depends = None
        return {"name": kept.name}
