"""What a group keeps for its next game: its setups, and the lessons that it taught the app."""

from collections.abc import Mapping
from typing import Any

from django.utils import timezone

from sessions.engine.game import AnyGame
from sessions.engine.position import Position
from sessions.engine.tracker import Tracker
from sessions.models import Group, Lesson, Setup
from sessions.services import groups, people


def lessons_of(group: Group, game: AnyGame) -> dict[str, Any]:
    return dict(group.lessons.filter(game=game.slug).values_list("key", "value"))


def keep_lessons(
    group: Group, game: AnyGame, before: Mapping[str, Any], after: Mapping[str, Any]
) -> None:
    """Only what changed, so that two tables do not erase each other's."""
    if before == after:
        return
    with groups.changing(group):
        group.lessons.filter(game=game.slug, key__in=before.keys() - after.keys()).delete()
        Lesson.objects.bulk_create(
            [
                Lesson(group=group, game=game.slug, key=key, value=value)
                for key, value in after.items()
                if before.get(key) != value
            ],
            update_conflicts=True,
            update_fields=["value"],
            unique_fields=["group", "game", "key"],
        )


def setups_of(group: Group, game: AnyGame) -> list[Setup]:
    """The latest first."""
    return list(group.setups.filter(game=game.slug))


def keep_setup(group: Group, position: Position) -> None:
    if not isinstance(game := position.game, Tracker):
        return
    settings = game.setup(position.state)
    title = game.setup_title(settings)
    columns = {
        "title": title,
        "settings": settings.model_dump(mode="json"),
        "used_at": timezone.now(),
    }
    with groups.changing(group):
        group.setups.update_or_create(
            game=game.slug, title_key=people.key_of(title), defaults=columns
        )
