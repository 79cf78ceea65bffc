"""What the MC's commands have in common."""

from typing import ClassVar

from playbooks.rules.access import is_mc, require_mc
from playbooks.rules.city import City
from sessions.engine import Command, Facts, Play, Reader, filled, msg


class McCommand(Command[City]):
    """Depends on few paths, so that it does not block a player's undo."""

    def authorise(self, play: Play[City]) -> None:
        require_mc(play)
        play.depend_on("mc")


class McOrAnyoneCommand(Command[City]):
    """For the MC, or for any player at a table that has no MC in the app."""

    def authorise(self, play: Play[City]) -> None:
        if play.state.mc is not None:
            require_mc(play)
        play.depend_on("mc")


class PrivateCommand(McCommand):
    """Shows in the MC's log alone."""

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        return super().sentence(facts, reader) if is_mc(reader.state, reader.viewer) else None


class CharacterCommand(McCommand):
    """`says` and `label` may use `name`. `public` lines show while the character is revealed."""

    public: ClassVar[bool] = False

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        return character_line(cls.says, facts, reader, public=cls.public)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return super().undo_label(_named(facts, reader), reader)


def character_line(says: str, facts: Facts, reader: Reader[City], *, public: bool) -> str | None:
    character = reader.state.story.characters.get(facts["character"])
    is_known = public and character is not None and character.revealed
    if is_known or is_mc(reader.state, reader.viewer):
        return filled(says, _named(facts, reader))
    return None


def _named(facts: Facts, reader: Reader[City]) -> Facts:
    character = reader.state.story.characters.get(facts["character"])
    return {**facts, "name": character.name if character else msg("a character")}
