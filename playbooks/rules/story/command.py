"""What the MC's commands have in common."""

from typing import ClassVar

from playbooks.rules.access import is_mc, require_mc
from playbooks.rules.city import City
from playbooks.rules.record.meetings import is_still_told, was_seen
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
    """`says` and `label` may use `name`. The players read `public` lines that they saw."""

    public: ClassVar[bool] = False

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        return character_line(cls.says, facts, reader, public=cls.public)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return super().undo_label(_named(facts, reader), reader)


def character_line(says: str, facts: Facts, reader: Reader[City], *, public: bool) -> str | None:
    name = name_in_line(facts, reader, public=public)
    return None if name is None else filled(says, facts | {"name": name})


def name_in_line(facts: Facts, reader: Reader[City], *, public: bool) -> str | None:
    """None if the line is not for this reader."""
    if (public and _is_known(facts, reader.state)) or is_mc(reader.state, reader.viewer):
        name: str = _named(facts, reader)["name"]
        return name
    return None


def _is_known(facts: Facts, city: City) -> bool:
    if was_seen(facts):
        return is_still_told(city, facts["character"], facts)
    # Version 0.1.0 did not store whether the players saw it, so its lines follow the character.
    character = city.story.characters.get(facts["character"])
    return not facts.get("secret") and character is not None and character.revealed


def _named(facts: Facts, reader: Reader[City]) -> Facts:
    """Where the players saw it, by the name that it had then."""
    if was_seen(facts):
        return facts
    character = reader.state.story.characters.get(facts["character"])
    # Translators: Stands for the name of a removed character, anywhere in a log line.
    return {**facts, "name": character.name if character else msg("a character")}
