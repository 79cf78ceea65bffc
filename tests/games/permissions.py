"""Who may do what. Each game has a `permissions.py` beside its `examples.py`, with:

  COMMANDS   {rule: the names of the commands that it governs}
  PAGES      only with routes of its own: {route: {method: rule}}
  BODIES     what to post to those routes, by their last word
  blanks(state)   only with PAGES: what fills each <name> in those routes

A rule takes an `Attempt` by a seated player. It gives True, False for 403, or the status of a
refusal that is not 403. The shared display may send no command, and outsiders nothing.
"""

import importlib
from dataclasses import dataclass
from typing import Any

from sessions.engine import Party


@dataclass
class Attempt:
    seat: int
    command: dict
    state: Any
    party: Party


def anyone(attempt):
    """Even with no seat."""
    return True


def any_seat(attempt):
    """The shared display too."""
    return True


def any_player(attempt):
    return True


def host(attempt):
    return attempt.seat == attempt.party.host


AT_EVERY_TABLE = {
    any_player: "undo redo rename_seat leave_table let_in turn_away sign_out",
    host: "lock_table hand_over_hosting remove_seat title_table merge_seats",
}


def permissions_of(examples):
    return importlib.import_module(f"{examples.__package__}.permissions")


def command_rows(examples):
    rows = [*AT_EVERY_TABLE.items(), *permissions_of(examples).COMMANDS.items()]
    return {name: rule for rule, names in rows for name in names.split()}
