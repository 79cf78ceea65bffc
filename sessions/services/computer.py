"""Making a computer player's moves. What is due follows from the stored state alone."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sessions.engine.computer import Turn, due_turn, step_of
from sessions.engine.refusals import NoSuchTable
from sessions.games import all_games
from sessions.models import Table
from sessions.services import group_commit, snapshots
from sessions.services.saving import context_for, save_step


def play_due_moves(code: str) -> bool:
    """Plays until the table waits for a person. True if it moved. Call it outside a transaction."""
    has_moved = False
    with suppress(NoSuchTable):
        while turn := turn_at(code):
            has_moved |= play(code, turn, turn.think())
    return has_moved


def turn_at(code: str) -> Turn | None:
    snapshot = snapshots.current(code)
    return due_turn(snapshot.position, snapshot.salt)


def play(code: str, turn: Turn, command: dict[str, Any]) -> bool:
    """False if the turn passed during the thinking, by an undo or another process's move."""

    def save() -> bool:
        snapshot = snapshots.locked(code)
        if due_turn(snapshot.position, snapshot.salt) != turn:
            return False
        save_step(snapshot, step_of(snapshot.position, command, context_for(snapshot)))
        return True

    return group_commit.run(save)


def find_waiting(idle: Mapping[str, str]) -> tuple[list[str], dict[str, str]]:
    """The codes of the tables that wait for the computer, and the stamps of those that do not.

    Pass those stamps back as `idle`, and only the tables that have changed are read.
    """
    games = {slug: game for slug, game in all_games().items() if game.has_computer}
    tables = Table.objects.filter(game__in=games, finished=False)
    stamps, waiting = dict(tables.values_list("code", "stamp")), []
    for code in [code for code, stamp in stamps.items() if idle.get(code) != stamp]:
        for table in tables.filter(code=code):
            game = games[table.game]
            try:
                is_due = game.computer_is_due(snapshots.stored_state(game, table))
            except ValueError:
                continue  # One table with a damaged state must not stop the search.
            if is_due:
                waiting.append(code)
                del stamps[code]
    return waiting, stamps
