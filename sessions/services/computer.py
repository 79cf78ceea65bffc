"""Making a computer player's moves. What is due follows from the stored state alone."""

from collections.abc import Set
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


def find_waiting() -> list[str]:
    """The codes of all the tables that wait for the computer, in one query for each game."""
    waiting = []
    for game in (game for game in all_games().values() if game.has_computer):
        tables = Table.objects.filter(
            game=game.slug, finished=False, state__contains=game.computer_mark
        )
        for table in tables.only("code", "state", "state_version"):
            # One table with a damaged state must not stop the search.
            with suppress(ValueError):
                if game.computer_is_due(snapshots.stored_state(game, table)):
                    waiting.append(table.code)
    return waiting


def find_waiting_in_cache(idle: Set[str]) -> tuple[list[str], set[str]]:
    """With no query: the codes of the cached tables that wait, and the stamps of the others.

    Pass those stamps back as `idle`, and only the tables that have changed are looked at.
    """
    waiting, stamps = [], set()
    for snapshot in snapshots.all_cached():
        position = snapshot.position
        if snapshot.stamp not in idle and position.game.computer_is_due(position.state):
            waiting.append(snapshot.code)
        else:
            stamps.add(snapshot.stamp)
    return waiting, stamps
