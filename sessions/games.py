"""The games that this server knows: trackers found by scanning, and games that apps register."""

import importlib
import pkgutil
from functools import cache

from sessions import trackers
from sessions.engine.data import View
from sessions.engine.game import AnyGame
from sessions.engine.messages import listed, msg
from sessions.engine.refusals import Malformed, NotFound
from sessions.engine.rulebook import Rulebook

_registered: dict[str, AnyGame] = {}


def register(game: AnyGame) -> None:
    _registered[game.slug] = game


@cache
def _trackers() -> dict[str, AnyGame]:
    packages = pkgutil.iter_modules(trackers.__path__, f"{trackers.__name__}.")
    found = (importlib.import_module(package.name).game for package in packages)
    return {game.slug: game for game in found}


def all_games() -> dict[str, AnyGame]:
    return _registered | _trackers()


def game_named(slug: str) -> AnyGame:
    games = all_games()
    if slug not in games:
        raise Malformed(
            msg(
                "There is no game “{slug}”. Choose {games}.",
                slug=slug[:60],
                games=listed(games, "or"),
            )
        )
    return games[slug]


def game_at(slug: str) -> AnyGame:
    """For a slug in an address."""
    if (game := all_games().get(slug)) is None:
        raise NotFound(msg("There is no such game here."))
    return game


def rulebook_of(game: AnyGame, view: View | None) -> Rulebook:
    if (book := game.rulebook(view)) is None:
        raise NotFound(msg("This game has no rules to search."))
    return book
