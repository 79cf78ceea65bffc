"""Every command that a game's table understands, by its name in the API."""

from functools import cache
from typing import Any

from sessions.engine import table_commands as table
from sessions.engine.command import Command
from sessions.engine.game import AnyGame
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
WRITTEN_BY_SEATING = (table.Open, table.Join, table.ClaimSeat, table.MoveSeat)


@cache
def sendable(game: AnyGame) -> Catalogue:
    commands: list[type[Command[Any]]] = [*game.commands, *AT_EVERY_TABLE]
    if isinstance(game, Tracker):
        commands.append(table.Rematch)
    by_name = {command.type_name(): command for command in commands}
    if len(by_name) != len(commands):
        raise TypeError(f"Two commands of {game.slug} share a name.")
    # A game that was written with a `redo` of its own keeps it.
    return {table.Redo.type_name(): table.Redo} | by_name


@cache
def loggable(game: AnyGame) -> Catalogue:
    """Adds the entries that the framework writes by itself."""
    return sendable(game) | {command.type_name(): command for command in WRITTEN_BY_SEATING}
