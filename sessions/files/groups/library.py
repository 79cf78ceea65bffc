"""A file's setups and lessons. Each is tried in a new game, since every later one will use it."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from sessions.engine.data import Model, Slug
from sessions.engine.game import AnyGame
from sessions.engine.messages import msg
from sessions.engine.party import Party, Seat
from sessions.engine.position import Position, document_of
from sessions.engine.refusals import Malformed
from sessions.engine.tracker import Tracker
from sessions.files.file_log import Moment
from sessions.files.fitting import fit
from sessions.files.places import blamed_on, named
from sessions.files.table_file import failures_blamed_on
from sessions.games import game_named
from sessions.models import Lesson, Setup
from sessions.models.groups import KEY_LENGTH
from sessions.screens.context import render_every_screen
from sessions.services.people import key_of


class FileSetup(Model):
    game: Slug
    used_at: Moment
    settings: dict[str, Any]


class FileLesson(Model):
    game: Slug
    key: str = Field(max_length=KEY_LENGTH)
    value: Any


def checked_setup(setup: FileSetup) -> Setup:
    if not isinstance(game := game_named(setup.game), Tracker):
        raise Malformed(msg("{game} keeps no setups.", game=game.title))
    settings = fit(game.settings_type, setup.settings, ("settings",))
    with failures_blamed_on("settings", game):
        render_every_screen(_started(game, settings, {}))
        title = game.setup_title(settings)
    return Setup(
        game=game.slug,
        title=title,
        title_key=key_of(title),
        settings=settings.model_dump(mode="json"),
        used_at=setup.used_at,
    )


def checked_lessons(lessons: Sequence[FileLesson], setups: Sequence[FileSetup]) -> list[Lesson]:
    """As each game itself would write them. What a game does not take up is dropped."""
    kept: dict[tuple[str, str], Any] = {}
    plain: dict[str, Any] = {}
    for at, lesson in enumerate(lessons):
        with blamed_on(named(("lessons", at))):
            game = game_named(lesson.game)
            if game.slug not in plain:
                plain[game.slug] = _plain_settings(game, setups)
            with failures_blamed_on("value", game):
                state = _started(game, plain[game.slug], {lesson.key: lesson.value}).state
                if lesson.key in (learnt := game.lessons(state)):
                    kept[game.slug, lesson.key] = learnt[lesson.key]
    for slug, settings in plain.items():
        together = {key: value for (of, key), value in kept.items() if of == slug}
        with failures_blamed_on("lessons", game := game_named(slug)):
            render_every_screen(_started(game, settings, together))
    return [Lesson(game=slug, key=key, value=value) for (slug, key), value in kept.items()]


def _plain_settings(game: AnyGame, setups: Sequence[FileSetup]) -> Any:
    """The defaults, since a lesson yields to a setting. What has none comes from a setup."""
    game.before_import()
    needed = {name for name, it in game.settings_type.model_fields.items() if it.is_required()}
    given = next((it.settings for it in setups if it.game == game.slug), {})
    return fit(game.settings_type, {name: given[name] for name in needed & given.keys()})


def _started(game: AnyGame, settings: Any, lessons: Mapping[str, Any]) -> Position:
    host = Seat(id=1, name="Host")  # not translated
    party = Party(seats={host.id: host}, host=host.id)
    state = game.start(settings.model_copy(deep=True), party)
    game.teach(state, lessons)
    # Teaching assigns values, which nothing validates.
    state = game.state_type.model_validate(state.model_dump(mode="json", warnings=False))
    game.check(state, party)
    game.summary(state, party)
    return Position(game, 0, state, party, document_of(state, party))
