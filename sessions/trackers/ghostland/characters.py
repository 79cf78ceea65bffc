"""Each player's character. Its ability is a reminder, which the players apply themselves."""

from pydantic import Field

from sessions.engine import AgainstTheRules, Facts, Name, NotFound, Play, Reader, msg, msg_in
from sessions.engine.data import Line, NameOrBlank

from .command import AnyTimeCommand, PlayerNumber, find_player, log_line
from .library import forget, learn, recall
from .settings import Character
from .state import Park

CHARACTERS_IN_THE_BOX = 8
_HELPS_OTHERS = msg("The rulebook only says that this ability helps other characters.")
_REMOVES_THREATS = msg("The rulebook only says that this ability removes some coming threats.")
_HELPS_BUILD = msg("The rulebook only says that this ability helps with generators.")
# The four that the rulebook names, and all that it tells of their abilities.
HINTS = {
    "Demont": _HELPS_OTHERS,  # not translated
    "Lillian": _REMOVES_THREATS,  # not translated
    "Sarah Jane": _HELPS_BUILD,  # not translated
    "Stan": _HELPS_OTHERS,  # not translated
}


def known_characters(park: Park) -> list[Character]:
    entered = park.settings.character_boards
    printed = [Character(name=name) for name in HINTS if not recall(entered, name)]
    return sorted(entered + printed, key=lambda character: character.name.casefold())


def _find_character(park: Park, name: str) -> Character:
    if (character := recall(known_characters(park), name)) is None:
        raise NotFound(msg("The app knows no character called {name}.", name=name))
    return character


def _recast(park: Park, was: str, name: str) -> None:
    for player in park.players:
        if player.character.casefold() == was.casefold():
            player.character = name


def forget_character(park: Park, name: str) -> None:
    """One that the rulebook names loses only its ability."""
    forget(park.settings.character_boards, name)
    left = recall(known_characters(park), name)
    _recast(park, name, left.name if left else "")


def carry_characters(ended: Park, park: Park) -> None:
    """Into a rematch, whose players may stand in another order."""
    before = list(ended.players)
    for player in park.players:
        if same := next((each for each in before if each.name == player.name), None):
            before.remove(same)
            player.character = same.character


def _depend_on_characters(play: Play[Park]) -> None:
    chosen = (f"players/{index}/character" for index in range(len(play.state.players)))
    play.depend_on("rematches", "settings/character_boards", *chosen)


class ChooseCharacter(AnyTimeCommand):
    """Give a player one of the view's `known_characters`, or with a blank name none."""

    label = msg("{player}’s character")

    player: PlayerNumber
    name: NameOrBlank

    def act(self, play: Play[Park], park: Park) -> Facts:
        player = find_player(park, self.player)
        if not park.settings.characters:
            raise AgainstTheRules(msg("This table has no characters. Switch them on first."))
        name = _find_character(park, self.name).name if self.name else ""
        if holder := next((each for each in park.players if name and each.character == name), None):
            raise AgainstTheRules(already_plays(holder.name, name))
        player.character = name
        _depend_on_characters(play)
        return {"player": player.name, "name": name}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Park]) -> str:
        if facts["name"]:
            return log_line(facts, msg_in("ghostland", "{player} plays {name}"))
        return log_line(facts, msg("{player} has no character"))


def already_plays(player: str, character: str) -> str:
    return msg("{player} already plays {name}.", player=player, name=character)


class DescribeCharacter(AnyTimeCommand):
    """Add a character, or say what a known one's board prints. It is remembered."""

    says = msg("{who} described the character {name}")
    label = msg("Describe {name}")

    name: Name
    ability: Line = Field("", description="If it is blank, a known character keeps its own.")
    was: Name | None = Field(None, description="Its old name, to correct that.")

    def act(self, play: Play[Park], park: Park) -> Facts:
        boards, known = park.settings.character_boards, recall(known_characters(park), self.name)
        name = known.name if known else self.name
        if self.was and (old := _find_character(park, self.was)).name != self.name:
            if old.name in HINTS:
                raise AgainstTheRules(msg("{name} keeps the rulebook’s name.", name=old.name))
            if known not in (None, old):
                raise AgainstTheRules(msg("Another character is called {name}.", name=name))
            known, name = old, self.name
            boards.remove(old)
        ability = self.ability.strip() or (known.ability if known else "")
        learn(boards, Character(name=name, ability=ability))
        _recast(park, known.name if known else name, name)
        _depend_on_characters(play)
        return {"name": name}
