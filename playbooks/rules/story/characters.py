"""Supporting characters. The log names one only where the players saw it."""

import re
from typing import Annotated

from pydantic import Field

from playbooks.rules.city import City
from playbooks.rules.record import meetings
from playbooks.rules.story.command import CharacterCommand, character_line, name_in_line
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
from playbooks.rules.texts import Notes
from playbooks.rules.world.faces import KINDS, Kind
from playbooks.rules.world.figures import remove_figure
from sessions.engine import (
    AgainstTheRules,
    Facts,
    Line,
    Name,
    NotFound,
    Play,
    Reader,
    Slug,
    filled,
    msg,
    plural,
)
from sessions.engine.data import NameOrBlank

TypedTraits = Annotated[list[NameOrBlank], Field(max_length=2)]

CAME_BACK = msg("{name} came back into the story")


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
    # Translators: Names the making of a character, on the Undo button.
    label = msg("New: {name}")

    name: NameOrBlank = Field("", description="Left empty, it comes from the list of names.")
    traits: TypedTraits = Field([], description="Left empty, two come from the list of traits.")
    spirit: bool = False
    want: Line = ""
    capacity: Capacity = USUAL_CAPACITY
    notes: Notes = Field("", description="For the MC alone.")
    public_notes: Notes = Field("", description="The players read these once it is revealed.")
    looks_like: Kind | None = Field(None, description="Left out, it is a cat, or a spirit.")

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
            notes=self.notes,
            public_notes=self.public_notes,
        )
        if self.looks_like:
            play.state.world.faces[character_id] = play.suggestion.choice(KINDS[self.looks_like])
        return {"character": character_id}


def _fresh_name(play: Play[City]) -> str:
    taken = {each.name for each in play.state.story.characters.values()}
    taken |= {cat.name for cat in play.state.cats.values()}
    if sovereign := play.state.world.prologue.answers.get("1"):
        taken |= {*sovereign.picks.get("name", []), *re.findall(r"\w+", sovereign.words)}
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
        character = characters[self.character]
        facts = {"character": self.character, **self.act(play, character)}
        if not self.is_public(facts):
            return facts
        if not character.revealed:
            return facts | {"secret": True}
        return facts | meetings.seen_now(play.state, self.character, character.name)

    def is_public(self, facts: Facts) -> bool:
        """Whether the players read this line, if they know the character."""
        return self.public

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
    notes: Notes | None = None
    public_notes: Notes | None = None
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

    def is_public(self, facts: Facts) -> bool:
        return bool(facts["before"] != facts["after"])

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        if facts["before"] == facts["after"]:
            return super().sentence(facts, reader)
        says = msg("{who} corrected {name}’s injuries from {before} to {after}")
        return character_line(says, facts, reader, public=True)


class RevealCharacter(ChangeCharacter):
    """Show a character's name, traits, injuries and public notes to the players."""

    says = msg("{name} entered the story")
    label = msg("Reveal {name}")
    public = True

    def act(self, play: Play[City], character: Character) -> Facts:
        if character.revealed:
            raise AgainstTheRules(msg("{name} is already revealed.", name=character.name))
        character.revealed, character.off_stage = True, False
        play.make_final(msg("The players have seen it. You can hide the character again."))
        return meetings.meet(play, self.character, character.name)

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        says = CAME_BACK if facts.get("again") else cls.says
        return character_line(says, facts, reader, public=True)


class HideCharacter(ChangeCharacter):
    """Take a revealed character off the players' screens. On the evening when they first met it,
    this also takes it out of their log and that chapter."""

    says = msg("{who} hid {name} from the players")
    label = msg("Hide {name}")

    def act(self, play: Play[City], character: Character) -> Facts:
        if not character.revealed:
            raise AgainstTheRules(msg("{name} is already hidden.", name=character.name))
        character.revealed = False
        meetings.take_back(play.state, self.character)
        return {}


class InjureCharacter(ChangeCharacter):
    """Add injuries, up to the character's capacity."""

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
        name, count = name_in_line(facts, reader, public=True), facts["injuries"]
        return name and plural(
            "{name} took an injury", "{name} took {count} injuries", count, name=name
        )


class OffStage(ChangeCharacter):
    """Clear a character off the dashboard, or bring it back. It stays in the story and the cast."""

    public = True

    on: bool = True

    def act(self, play: Play[City], character: Character) -> Facts:
        if character.off_stage == self.on:
            where = msg("{name} is off the stage.") if self.on else msg("{name} is on the stage.")
            raise AgainstTheRules(filled(where, {"name": character.name}))
        character.off_stage = self.on
        return {"on": self.on}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str | None:
        says = msg("{name} left the stage") if facts["on"] else CAME_BACK
        return character_line(says, facts, reader, public=True)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return cls.sentence(facts, reader) or ""


class RemoveCharacter(ChangeCharacter):
    """Remove a character for good, with its portrait and its lines in the web. The chronicle keeps
    what the players saw of it."""

    says = msg("{who} removed a character")
    label = msg("Remove a character")

    def act(self, play: Play[City], character: Character) -> Facts:
        del play.state.story.characters[self.character]
        remove_figure(play.state, self.character)
        meetings.forget(play.state, self.character)
        return {}
