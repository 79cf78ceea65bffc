"""The shape of a Gray City table's `view`, for the OpenAPI file."""

from typing import NotRequired

from typing_extensions import TypedDict

from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.cats.view_types import CatView
from playbooks.rules.desk.part import CardView
from playbooks.rules.record.part import RecordView
from playbooks.rules.story.view_types import StoryView
from playbooks.rules.whispers.part import WhisperView
from playbooks.rules.world.view_types import DrawingView, WorldView


class CitySettingsView(TypedDict):
    solo: bool
    keep_surplus: bool


class DrawnCatView(CatView):
    """`sheet` is null unless the viewer plays this cat."""

    drawing: DrawingView


class CityView(TypedDict):
    """Only the MC gets `cards`."""

    mc: int | None
    is_mc: bool
    is_host: bool
    settings: CitySettingsView
    homebrew: dict[str, Playbook]
    cats: list[DrawnCatView]
    story: StoryView
    world: WorldView
    record: RecordView
    whispers: list[WhisperView]
    cards: NotRequired[list[CardView]]
