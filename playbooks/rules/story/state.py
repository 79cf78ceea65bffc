"""What the MC keeps: notes, supporting characters, scenes and evenings, and safety tools."""

from datetime import date
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, StringConstraints

from playbooks.rules.cats.state import Serial
from playbooks.rules.texts import Notes
from sessions.engine import CopyOnRead, Line, Model, Name, Slug, Text

MOST_CHARACTERS = 300
MOST_TOPICS = 100
MOST_EVENINGS = 1000
MOST_SCENES = 100_000
MOST_INJURIES = 20
USUAL_CAPACITY = 3

Traits = Annotated[list[Name], Field(max_length=2)]
Capacity = Annotated[int, Field(ge=1, le=MOST_INJURIES)]
Words = Annotated[Line, StringConstraints(min_length=1)]
Treatment = Literal["leave_out", "off_screen"]


class Character(Model):
    name: Name
    # Characters are listed by this, which grows with each new one.
    order: Serial
    traits: Traits = []
    spirit: bool = False
    injuries: int = Field(0, ge=0, le=MOST_INJURIES)
    revealed: bool = False
    # Out of the MC's way, as a beaten foe is, but still in the story.
    off_stage: bool = False
    public_notes: Notes = ""
    # Only the MC sees these three, even once the character is revealed.
    notes: Notes = ""
    want: Line = ""
    capacity: Capacity = USUAL_CAPACITY


class Topic(Model):
    text: Words
    treatment: Treatment


class Evening(Model):
    """An evening that has ended. It holds the log's entries since the one before it ended."""

    title: Line = ""
    day: date
    last_version: Serial


class Story(CopyOnRead):
    notes: Text = ""
    # Undo can take a collection past the limit that commands keep: see `limits.py`.
    characters: dict[Slug, Character] = Field({}, max_length=2 * MOST_CHARACTERS)

    scene: int = Field(0, ge=0, le=MOST_SCENES)
    scene_title: Line = ""
    evenings: list[Evening] = Field([], max_length=MOST_EVENINGS)
    between_evenings: bool = False
    # Unknown for the first evening, which begins with the table.
    evening_began: AwareDatetime | None = None

    # Each pause has an id of its own, so that a device shows it once.
    pause: Slug | None = None
    topics: dict[Slug, Topic] = Field({}, max_length=2 * MOST_TOPICS)

    @property
    def evening(self) -> int:
        """The number of the evening under way, or of the one just ended."""
        return len(self.evenings) + (not self.between_evenings)

    @property
    def open_chapter(self) -> int:
        """The number of the evening that an event now falls in: the one under way, or the next."""
        return len(self.evenings) + 1
