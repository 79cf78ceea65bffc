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
        rows = {row.key: row for row in group.lessons.filter(game=game.slug)}
        for key in before.keys() - after.keys():
            if (row := rows.get(key)) and row.value == before[key]:
                _take_back(row)
        for key, value in after.items():
            if before.get(key) != value:
                row = rows.get(key) or Lesson(group=group, game=game.slug, key=key)
                if key not in before:
                    row.displaced = row.value
                row.value = value
                row.save()


def _take_back(lesson: Lesson) -> None:
    if lesson.displaced is None:
        lesson.delete()
    else:
        lesson.value, lesson.displaced = lesson.displaced, None
        lesson.save()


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
