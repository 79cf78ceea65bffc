"""The cards and attractions that a group has described, kept from game to game."""

from collections.abc import Mapping
from typing import Any

from .describing import learn, recall
from .settings import HARRY_WINSLOW, MOST_CARDS, GhostCard, ItemCard, Settings, Site


def lessons_in(settings: Settings) -> dict[str, Any]:
    """Leaves out what the app knows by itself."""
    known: dict[str, GhostCard | ItemCard | Site] = {
        **{f"ghost/{it.name.casefold()}": it for it in settings.ghosts if it != HARRY_WINSLOW},
        **{f"item/{it.name.casefold()}": it for it in settings.items},
        **{f"site/{at}": it for at, it in enumerate(settings.attractions) if it != Site()},
    }
    return {key: each.model_dump(mode="json") for key, each in known.items()}


def add_lessons(settings: Settings, lessons: Mapping[str, Any]) -> None:
    for at, site in enumerate(settings.attractions):
        if site == Site() and f"site/{at}" in lessons:
            settings.attractions[at] = Site.model_validate(lessons[f"site/{at}"])
    for key, value in lessons.items():
        if key.startswith("ghost/") and len(settings.ghosts) < MOST_CARDS:
            ghost = GhostCard.model_validate(value)
            if recall(settings.ghosts, ghost.name) in (None, HARRY_WINSLOW):
                learn(settings.ghosts, ghost)
        elif key.startswith("item/") and len(settings.items) < MOST_CARDS:
            item = ItemCard.model_validate(value)
            if not recall(settings.items, item.name):
                learn(settings.items, item)
