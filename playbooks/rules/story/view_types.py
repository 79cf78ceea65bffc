"""The shape of `view.story`."""

from typing import NotRequired

from typing_extensions import TypedDict

from playbooks.rules.story.state import Treatment
from playbooks.rules.world.view_types import DrawingView


class EveningView(TypedDict):
    title: str
    day: str
    last_version: int


class TopicView(TypedDict):
    id: str
    text: str
    treatment: Treatment


class CharacterView(TypedDict):
    """Only the MC gets `notes`, `want`, `capacity` and `hint`."""

    id: str
    name: str
    traits: list[str]
    spirit: bool
    injuries: int
    revealed: bool
    off_stage: bool
    public_notes: str
    drawing: DrawingView
    notes: NotRequired[str]
    want: NotRequired[str]
    capacity: NotRequired[int]
    hint: NotRequired[str]


class StoryView(TypedDict):
    """Only the MC gets `notes`. `known` has the ids of the revealed characters."""

    evening: int
    between_evenings: bool
    evening_began: str | None
    evenings: list[EveningView]
    scene: int
    scene_title: str
    pause: str | None
    topics: list[TopicView]
    characters: list[CharacterView]
    known: list[str]
    is_late: bool
    notes: NotRequired[str]
