"""The cards, characters and board that a group has described, kept from game to game."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter

from sessions.engine import Model

from .library import Card, learn, recall
from .settings import (
    HARRY_WINSLOW,
    MOST_CARDS,
    Character,
    EventCard,
    GhostCard,
    ItemCard,
    Paths,
    Settings,
    Site,
)

_PATHS: TypeAdapter[list[list[int]]] = TypeAdapter(Paths)


def lessons_in(settings: Settings) -> dict[str, Any]:
    """Leaves out what the app knows by itself."""
    known: dict[str, Model] = {
        **{f"ghost/{it.name.casefold()}": it for it in settings.ghosts if it != HARRY_WINSLOW},
        **{f"item/{it.name.casefold()}": it for it in settings.items},
        **{f"event/{it.name.casefold()}": it for it in settings.events},
        **{f"character/{it.name.casefold()}": it for it in settings.character_boards},
        **{f"site/{at}": it for at, it in enumerate(settings.attractions) if it != Site()},
    }
    lessons = {key: each.model_dump(mode="json") for key, each in known.items()}
    return {**lessons, "paths": settings.paths} if settings.paths else lessons


def add_lessons(settings: Settings, lessons: Mapping[str, Any]) -> None:
    for at, site in enumerate(settings.attractions):
        if site == Site() and f"site/{at}" in lessons:
            settings.attractions[at] = Site.model_validate(lessons[f"site/{at}"])
    settings.paths = settings.paths or _PATHS.validate_python(lessons.get("paths", []))
    for key, value in lessons.items():
        match key.partition("/")[0]:
            case "ghost":
                _add(settings.ghosts, GhostCard.model_validate(value))
            case "item":
                _add(settings.items, ItemCard.model_validate(value))
            case "event":
                _add(settings.events, EventCard.model_validate(value))
            case "character":
                _add(settings.character_boards, Character.model_validate(value))


def _add(cards: list[Card], card: Card) -> None:
    if len(cards) < MOST_CARDS and recall(cards, card.name) in (None, HARRY_WINSLOW):
        learn(cards, card)
