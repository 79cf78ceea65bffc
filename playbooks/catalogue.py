"""Reads the built-in playbooks from their rows, and hands them to the rules."""

import secrets
import threading

from playbooks.models.playbooks import Catalogue
from playbooks.rules.cats import library
from playbooks.store import playbooks

# The one Catalogue row's primary key.
ROW = 1

_stamp_in_use: str | None = None
# Or a slow thread could put older playbooks over newer ones.
_one_at_a_time = threading.Lock()


def refresh() -> None:
    """Costs one query unless the rows have changed.

    The store calls it whenever it reads or makes a table. That is often enough, because a change to
    a built-in playbook also drops every table's cached state.
    """
    global _stamp_in_use
    with _one_at_a_time:
        stamp = Catalogue.objects.values_list("stamp", flat=True).get(pk=ROW)
        if stamp != _stamp_in_use:
            library.use(playbooks.load(None))
            _stamp_in_use = stamp


def mark_changed() -> None:
    Catalogue.objects.filter(pk=ROW).update(stamp=secrets.token_hex(8))


def forget() -> None:
    """The rules go back to the fixtures until the next refresh."""
    global _stamp_in_use
    library.use(None)
    _stamp_in_use = None
