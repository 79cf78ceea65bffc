"""Supporting characters. The log keeps only their ids, so hiding one hides its past as well."""

from typing import Annotated

from pydantic import Field

from playbooks.rules.city import City
from playbooks.rules.story.command import CharacterCommand, character_line
from playbooks.rules.story.duties import take_owed
from playbooks.rules.story.lists import mc_lists
from playbooks.rules.story.state import (
    MOST_CHARACTERS,
    MOST_INJURIES,
    USUAL_CAPACITY,
    Capacity,
    Character,
    Traits,
)
from sessions.engine import (
    AgainstTheRules,
    Facts,
    Line,
    Name,
    NotFound,
    Play,
    Reader,
    Slug,
    msg,
    plural,
)
from sessions.engine.data import NameOrBlank

TypedTraits = Annotated[list[NameOrBlank], Field(max_length=2)]


def injury_hint(character: Character) -> str:
    """What a creature this hurt is likely to do."""
    if character.injuries == 0:
        return ""
    if character.injuries == character.capacity:
        return msg("Critically wounded, and out of the fight.")
    if character.injuries == character.capacity - 1:
        return msg("The next wound is critical: flees or submits, unless feral or desperate.")
    if character.capacity > USUAL_CAPACITY:
        return msg("Big enough to fight on, though it may flee or submit.")
    return msg("Most would flee or submit now.")


class CreateCharacter(CharacterCommand):
    """Make a supporting character, hidden from the players. `result.character` is its id."""

    says = msg("{who} made {name}, out of the players’ sight")
    label = msg("New: {name}")

    name: NameOrBlank = Field("", description="Left empty, it comes from the list of names.")
    traits: TypedTraits = Field([], description="Left empty, two come from the list of traits.")
    spirit: bool = False
    want: Line = ""
    capacity: Capacity = USUAL_CAPACITY

    def apply(self, play: Play[City]) -> Facts:
        characters = play.state.story.characters
        if len(characters) >= MOST_CHARACTERS:
            raise AgainstTheRules(
                msg("A table holds {most} characters. Remove one first.", most=MOST_CHARACTERS)
            )
        play.result["character"] = character_id = play.new_id()
        characters[character_id] = Character(
            name=self.name or _fresh_name(play),
            order=play.version,
            traits=_without_blanks(self.traits) or play.suggestion.sample(mc_lists().traits, 2),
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


def _without_blanks(traits: list[str]) -> Traits:
    return [trait for trait in traits if trait]


class ChangeCharacter(CharacterCommand):
    character: Slug

    def apply(self, play: Play[City]) -> Facts:
        characters = play.state.story.characters
        if self.character not in characters:
            raise NotFound(msg("There is no such character at this table."))
        play.depend_on(f"story/characters/{self.character}")
        return {"character": self.character, **self.act(play, characters[self.character])}

    def act(self, play: Play[City], character: Character) -> Facts:
        raise NotImplementedError


class EditCharacter(ChangeCharacter):
    """Change a supporting character. What is left out stays as it is."""

    says = msg("{who} changed {name}")
    label = msg("Change {name}")

    name: Name | None = None
    traits: TypedTraits | None = None
    spirit: bool | None = None
    want: Line | None = None
    capacity: Capacity | None = None
    injuries: int | None = Field(None, ge=0, le=MOST_INJURIES, description="Corrects the count.")

    def act(self, play: Play[City], character: Character) -> Facts:
        had = character.injuries
        for field, value in self.model_dump(exclude={"character"}, exclude_none=True).items():
            setattr(character, field, _without_blanks(value) if field == "traits" else value)
        if character.injuries > character.capacity:
            raise AgainstTheRules(
                plural(
                    "{count} injury would be more than a capacity of {capacity}.",
                    "{count} injuries would be more than a capacity of {capacity}.",
                    character.injuries,
                    capacity=character.capacity,
                )
            )
        return {"before": had, "after": character.injuries}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        if facts["before"] == facts["after"]:
            return super().sentence(facts, reader)
        says = msg("{who} corrected {name}’s injuries from {before} to {after}")
        return character_line(says, facts, reader, public=True)


class RevealCharacter(ChangeCharacter):
    """Show a character's name, traits and injuries to the players."""

    says = msg("{name} entered the story")
    label = msg("Reveal {name}")
    public = True

    def act(self, play: Play[City], character: Character) -> Facts:
        if character.revealed:
            raise AgainstTheRules(msg("{name} is already revealed.", name=character.name))
        character.revealed = True
        play.make_final(msg("The players have seen it. You can hide the character again."))
        return {}


class HideCharacter(ChangeCharacter):
    """Take a revealed character off the players' screens, and out of their log."""

    says = msg("{who} hid {name} from the players")
    label = msg("Hide {name}")

    def act(self, play: Play[City], character: Character) -> Facts:
        if not character.revealed:
            raise AgainstTheRules(msg("{name} is already hidden.", name=character.name))
        character.revealed = False
        return {}


class InjureCharacter(ChangeCharacter):
    """Add injuries, up to the character's capacity."""

    says = msg("{name} took {injuries}")
    label = msg("Injure {name}")
    public = True

    injuries: int | None = Field(None, ge=1, le=MOST_INJURIES, description="One, unless owed more.")
    owed: Slug | None = Field(None, description="The won fight that this settles, from `owed`.")

    def act(self, play: Play[City], character: Character) -> Facts:
        offered = 1
        if self.owed:
            _, fight = take_owed(play, self.owed)
            if fight.kind != "injury":
                raise AgainstTheRules(msg("That is not a won fight, so it causes no injury."))
            offered = fight.injuries or 1
        taken = min(self.injuries or offered, character.capacity - character.injuries)
        if taken == 0:
            raise AgainstTheRules(msg("{name} can take no more injuries.", name=character.name))
        character.injuries += taken
        return {"injuries": taken}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        injuries = plural("an injury", "{count} injuries", facts["injuries"])
        return super().sentence(facts | {"injuries": injuries}, reader)


class RemoveCharacter(ChangeCharacter):
    """Remove a character for good, with its portrait and its lines in the web."""

    says = msg("{who} removed a character")
    label = msg("Remove a character")

    def act(self, play: Play[City], character: Character) -> Facts:
        gone, world = self.character, play.state.world
        del play.state.story.characters[gone]
        world.strokes = {key: it for key, it in world.strokes.items() if it.on != gone}
        world.lines = {key: it for key, it in world.lines.items() if gone not in (it.start, it.end)}
        world.pins.pop(gone, None)
        world.faces.pop(gone, None)
        return {}
