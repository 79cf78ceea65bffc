"""Supporting characters. The log keeps only their ids, so hiding one hides its past as well."""

from typing import Annotated, ClassVar

from pydantic import Field

from playbooks.rules.access import is_mc
from playbooks.rules.city import City
from playbooks.rules.story.command import McCommand
from playbooks.rules.story.duties import strike_off
from playbooks.rules.story.lists import mc_lists
from playbooks.rules.story.state import (
    MOST_CHARACTERS,
    MOST_INJURIES,
    USUAL_CAPACITY,
    Capacity,
    Character,
    Traits,
)
from sessions.engine import AgainstTheRules, Facts, Line, Name, NotFound, Play, Reader, Slug
from sessions.engine.data import NameOrBlank
from sessions.engine.words import count

TypedTraits = Annotated[list[NameOrBlank], Field(max_length=2)]


def injury_hint(character: Character) -> str:
    """What a creature this hurt is likely to do."""
    if character.injuries == 0:
        return ""
    if character.injuries == character.capacity:
        return "Critically wounded, and out of the fight."
    if character.injuries == character.capacity - 1:
        return "The next wound is critical: flees or submits, unless feral or desperate."
    if character.capacity > USUAL_CAPACITY:
        return "Big enough to fight on, though it may flee or submit."
    return "Most would flee or submit now."


class CharacterCommand(McCommand):
    """`says` and `label` may use `name`. Players read only of characters that they can see now."""

    public: ClassVar[bool] = False

    @classmethod
    def wording(cls, facts: Facts) -> tuple[str, bool]:
        """The sentence, and whether it is public."""
        return cls.says, cls.public

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        says, is_public = cls.wording(facts)
        character = reader.state.story.characters.get(facts["character"])
        is_known = is_public and character is not None and character.revealed
        if is_known or is_mc(reader.state, reader.viewer):
            return says.format_map(_named(facts, reader))
        return None

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return super().undo_label(_named(facts, reader), reader)


def _named(facts: Facts, reader: Reader[City]) -> Facts:
    character = reader.state.story.characters.get(facts["character"])
    return {**facts, "name": character.name if character else "a character"}


class CreateCharacter(CharacterCommand):
    """Make a supporting character, hidden from the players. `result.character` is its id."""

    says = "{who} made {name}, out of the players’ sight"
    label = "New: {name}"

    name: NameOrBlank = Field("", description="Left empty, it comes from the list of names.")
    traits: TypedTraits = Field([], description="Left empty, two come from the list of traits.")
    spirit: bool = False
    want: Line = ""
    capacity: Capacity = USUAL_CAPACITY

    def apply(self, play: Play[City]) -> Facts:
        characters = play.state.story.characters
        if len(characters) >= MOST_CHARACTERS:
            raise AgainstTheRules(f"A table holds {MOST_CHARACTERS} characters. Remove one first.")
        play.result["character"] = character_id = play.new_id()
        characters[character_id] = Character(
            name=self.name or _fresh_name(play),
            order=play.version,
            traits=_filled(self.traits) or play.suggestion.sample(mc_lists().traits, 2),
            spirit=self.spirit,
            want=self.want,
            capacity=self.capacity,
        )
        return {"character": character_id}


def _fresh_name(play: Play[City]) -> str:
    taken = {each.name for each in play.state.story.characters.values()}
    taken |= {cat.name for cat in play.state.cats.values()}
    names = mc_lists().names
    return play.suggestion.choice([name for name in names if name not in taken] or names)


def _filled(traits: list[str]) -> Traits:
    return [trait for trait in traits if trait]


class ChangeCharacter(CharacterCommand):
    character: Slug

    def apply(self, play: Play[City]) -> Facts:
        characters = play.state.story.characters
        if self.character not in characters:
            raise NotFound("There is no such character at this table.")
        play.depend_on(f"story/characters/{self.character}")
        return {"character": self.character, **self.change(characters[self.character], play)}

    def change(self, character: Character, play: Play[City]) -> Facts:
        raise NotImplementedError


class EditCharacter(ChangeCharacter):
    """Change a supporting character. What is left out stays as it is."""

    says = "{who} changed {name}"
    label = "Change {name}"

    name: Name | None = None
    traits: TypedTraits | None = None
    spirit: bool | None = None
    want: Line | None = None
    capacity: Capacity | None = None
    injuries: int | None = Field(None, ge=0, le=MOST_INJURIES, description="Corrects the count.")

    def change(self, character: Character, play: Play[City]) -> Facts:
        had = character.injuries
        for field, value in self.model_dump(exclude={"character"}, exclude_none=True).items():
            setattr(character, field, _filled(value) if field == "traits" else value)
        if character.injuries > character.capacity:
            raise AgainstTheRules(
                f"{count(character.injuries, 'injury', 'injuries')} would be more than "
                f"a capacity of {character.capacity}."
            )
        return {"from": had, "to": character.injuries}

    @classmethod
    def wording(cls, facts: Facts) -> tuple[str, bool]:
        if facts["from"] == facts["to"]:
            return super().wording(facts)
        return "{who} corrected {name}’s injuries from {from} to {to}", True


class RevealCharacter(ChangeCharacter):
    """Show a character's name, traits and injuries to the players."""

    says = "{name} entered the story"
    label = "Reveal {name}"
    public = True

    def change(self, character: Character, play: Play[City]) -> Facts:
        if character.revealed:
            raise AgainstTheRules(f"{character.name} is already revealed.")
        character.revealed = True
        play.make_final("The players have seen it. You can hide the character again.")
        return {}


class HideCharacter(ChangeCharacter):
    """Take a revealed character off the players' screens, and out of their log."""

    says = "{who} hid {name} from the players"
    label = "Hide {name}"

    def change(self, character: Character, play: Play[City]) -> Facts:
        if not character.revealed:
            raise AgainstTheRules(f"{character.name} is already hidden.")
        character.revealed = False
        return {}


class InjureCharacter(ChangeCharacter):
    """Add injuries, up to the character's capacity."""

    says = "{name} took {injuries}"
    label = "Injure {name}"
    public = True

    injuries: int | None = Field(None, ge=1, le=MOST_INJURIES, description="One, unless owed more.")
    owed: Slug | None = Field(None, description="The won fight that this settles, from `owed`.")

    def change(self, character: Character, play: Play[City]) -> Facts:
        offered = 1
        if self.owed:
            _, fight = strike_off(play, self.owed)
            if fight.kind != "injury":
                raise AgainstTheRules("That is not a won fight, so it causes no injury.")
            offered = fight.injuries or 1
        taken = min(self.injuries or offered, character.capacity - character.injuries)
        if taken == 0:
            raise AgainstTheRules(f"{character.name} can take no more injuries.")
        character.injuries += taken
        return {"injuries": "an injury" if taken == 1 else f"{taken} injuries"}


class RemoveCharacter(ChangeCharacter):
    """Remove a character for good, with its portrait and its lines in the web."""

    says = "{who} removed a character"
    label = "Remove a character"

    def change(self, character: Character, play: Play[City]) -> Facts:
        gone, world = self.character, play.state.world
        del play.state.story.characters[gone]
        world.strokes = {key: it for key, it in world.strokes.items() if it.on != gone}
        world.lines = {key: it for key, it in world.lines.items() if gone not in (it.start, it.end)}
        world.pins.pop(gone, None)
        world.faces.pop(gone, None)
        return {}
