"""What the host or the MC decides for the whole table."""

from playbooks.rules.cats.holding import SeatId
from playbooks.rules.city import City
from sessions.engine import AgainstTheRules, Command, Facts, NotYours, Play, Reader, msg


class ByHostOrMc(Command[City]):
    def authorise(self, play: Play[City]) -> None:
        if play.seat.id not in (play.party.host, play.state.mc):
            raise NotYours(msg("Only the host or the MC can do that."))


class HandOverMc(ByHostOrMc):
    """Make a seat the MC, with all the MC's secrets. For the host or the MC."""

    says = msg("{who} made {mc} the MC")
    label = msg("New MC")

    seat: SeatId

    def apply(self, play: Play[City]) -> Facts:
        seat = play.party.player(self.seat)
        if seat.id == play.state.mc:
            raise AgainstTheRules(msg("{name} is the MC already.", name=seat.name))
        play.depend_on("mc")
        play.make_final(msg("The new MC has seen the MC’s secrets. Hand the role back instead."))
        play.state.mc, play.state.settings.solo = seat.id, False
        return {"mc": play.party.name_of(seat)}


class KeepSurplus(ByHostOrMc):
    """Choose whether a rest leaves a pool that is above full as it is. For the host or the MC."""

    label = msg("Surplus rule")

    on: bool

    def apply(self, play: Play[City]) -> Facts:
        play.depend_on("mc", "settings/keep_surplus")
        play.state.settings.keep_surplus = self.on
        return {"on": self.on}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if facts["on"]:
            return msg("{who} ruled that a rest keeps surplus coins", who=facts["who"])
        return msg("{who} ruled that a rest takes away surplus coins", who=facts["who"])
