"""Tables as lists show them, and what the host's page does to one without a seat at it."""

from collections.abc import Iterable

from sessions.engine.messages import msg
from sessions.engine.refusals import NotFound
from sessions.games import all_games
from sessions.models import Table
from sessions.services import snapshots
from sessions.services.tokens import tidy_code
from sessions.services.transactions import writing


def fill_in_finished(tables: Iterable[Table]) -> None:
    """Version 0.1.0 did not store it, and a migration cannot run a game's rules."""
    for table in tables:
        if table.finished is None and table.game in all_games():
            table.finished = snapshots.current(table.code).position.result is not None
            Table.objects.filter(pk=table.pk, finished=None).update(finished=table.finished)


def table_with(code: str) -> Table:
    """Without reading its state, so that a table whose game is gone can still be deleted."""
    if table := Table.objects.for_listing().filter(code=tidy_code(code)).first():
        return table
    raise NotFound(msg("No table has the code “{code}”.", code=tidy_code(code)))


def archive(code: str, *, archived: bool) -> None:
    with writing():
        table = table_with(code)
        table.archived = archived
        table.save(update_fields=["archived"])


def delete(code: str) -> str:
    with writing():
        table = table_with(code)
        # The lock that commands take, so that none adds a row while these are deleted.
        Table.objects.filter(pk=table.pk).select_for_update().values("pk").first()
        table.delete()
        return table.code
