"""Every command that a game's table understands, by its name in the API."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from sessions.engine import device_commands as device
from sessions.engine import table_commands as table
from sessions.engine.command import Command
from sessions.engine.game import AnyGame
from sessions.engine.rematch import Rematch
from sessions.engine.tracker import Tracker

Catalogue = dict[str, type[Command[Any]]]

AT_EVERY_TABLE = (
    table.Undo,
    table.RenameSeat,
    table.LockTable,
    table.HandOverHosting,
    table.RemoveSeat,
    table.LeaveTable,
)
# Newer than 0.1.0. A game that has a command of the same name keeps its own.
NEWER_AT_EVERY_TABLE = (
    table.Redo,
    table.TitleTable,
    device.LetIn,
    device.TurnAway,
    device.SignOut,
    device.MergeSeats,
)
WRITTEN_BY_SEATING = (table.Open, table.Join, table.ClaimSeat, device.MoveSeat)
NEWER_BY_SEATING = (device.TakeHostsSeat, device.TakeSeatBack)


def _by_name(commands: Iterable[type[Command[Any]]]) -> Catalogue:
    return {command.type_name(): command for command in commands}


@cache
def sendable(game: AnyGame) -> Catalogue:
    commands: list[type[Command[Any]]] = [*game.commands, *AT_EVERY_TABLE]
    if isinstance(game, Tracker):
        commands.append(Rematch)
    by_name = _by_name(commands)
    if len(by_name) != len(commands):
        raise TypeError(f"Two commands of {game.slug} share a name.")
    return _by_name(NEWER_AT_EVERY_TABLE) | by_name


@cache
def loggable(game: AnyGame) -> Catalogue:
    """Adds the entries that the framework writes by itself."""
    return _by_name(NEWER_BY_SEATING) | sendable(game) | _by_name(WRITTEN_BY_SEATING)
