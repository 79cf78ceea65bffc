"""Which game, mode or role a typed name means, whether it comes from a form or from a file."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from django.utils.text import slugify

from sessions.engine.data import SLUG_PATTERN
from sessions.engine.game import AnyGame
from sessions.engine.messages import english
from sessions.engine.party import name_key
from sessions.games import all_games


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(r"[^\W_]+", bare))


def game_called(title: str) -> AnyGame | None:
    """One of ours, with or without “the” and “and”."""

    def main_words(text: str) -> list[str]:
        return [word for word in words_of(text) if word not in ("the", "and")]

    wanted = main_words(title)
    games = all_games().values()
    return next((it for it in games if wanted in (main_words(it.title), main_words(it.slug))), None)


def mode_called(name: str, game: AnyGame | None) -> str:
    """A mode that the game does not have stays as it was typed."""
    return (game and _slug_named(name, game.mode_names)) or name


def role_called(name: str, game: AnyGame | None) -> str:
    """A role is a slug, so it is empty for a name with no Latin letters or digits."""
    names = game.role_names if game else {}
    if name not in names and (slug := _slug_named(name, names)):
        return slug
    return name if re.fullmatch(SLUG_PATTERN, name) else slugify(name)


def _slug_named(name: str, names: Mapping[str, str]) -> str | None:
    """In English, as files have it, or else in the reader's language, as the form offers it."""
    for worded in (english, str):
        for slug, it in names.items():
            if name_key(worded(it)) == name_key(name):
                return slug
    return None
