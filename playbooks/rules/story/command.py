"""What the MC's commands have in common."""

from playbooks.rules.access import is_mc, require_mc
from playbooks.rules.city import City
from sessions.engine import Command, Facts, Play, Reader


class McCommand(Command[City]):
    """Rests on as little as it can, so that it never stands in the way of a player's undo."""

    def authorise(self, play: Play[City]) -> None:
        require_mc(play)
        play.depend_on("mc")


class McOrAnyoneCommand(Command[City]):
    """The MC's to send. At a table whose MC stays on paper, any player stands in."""

    def authorise(self, play: Play[City]) -> None:
        if play.state.mc is not None:
            require_mc(play)
        play.depend_on("mc")


class PrivateCommand(McCommand):
    """Shows in the MC's log alone."""

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        return super().sentence(facts, reader) if is_mc(reader.state, reader.viewer) else None
