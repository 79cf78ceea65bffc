"""The undocumented parts of libraries that we use. If a test fails, read the new source."""

import hashlib
import inspect
from dataclasses import replace

import pytest
from django.core.handlers.asgi import ASGIHandler
from django.db import OperationalError
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler
from uvicorn.supervisors import Multiprocess

from sessions.engine.messages import msg
from sessions.models import LogEntry
from sessions.services import entries, raw_sql
from tests.cast import open_table
from tests.factories import TableFactory


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        # companion/handler.py
        (ASGIHandler.load_middleware, "is_async"),
        (ASGIHandler.read_body, "receive"),
        (ASGIHandler.create_request, "scope body_file"),
        (ASGIHandler.get_response, "request"),
        (ASGIHandler.send_response, "response send"),
        # companion/hosting/transfer.py
        (ConnectionHandler.configure_settings, "databases"),
        (MigrationExecutor.migration_plan, "targets clean_start"),
        (MigrationExecutor.migrate, "targets plan state fake fake_initial"),
        # companion/cli/serve.py
        (Multiprocess.__init__, "config sockets"),
    ],
    ids=lambda value: getattr(value, "__qualname__", ""),
)
def test_a_method_that_we_call_takes_the_same_parameters(function, parameters):
    assert list(inspect.signature(function).parameters) == ["self", *parameters.split()]


def test_the_request_handling_that_our_handler_replaces_is_unchanged():
    source = "".join(map(inspect.getsource, (ASGIHandler.__call__, ASGIHandler.handle)))
    assert hashlib.sha256(source.encode()).hexdigest()[:12] == "05b877cf417b"


def test_a_connection_has_the_flags_that_the_database_threads_use(db, tmp_path, monkeypatch):
    settings = {"ENGINE": "django.db.backends.sqlite3", "NAME": tmp_path / "db"}
    database = ConnectionHandler({"default": settings | {"CONN_HEALTH_CHECKS": True}})["default"]
    with pytest.raises(OperationalError):
        database.cursor().execute("SELECT nothing")
    assert database.errors_occurred

    first = database.connection
    monkeypatch.setattr(database, "is_usable", lambda: False)
    database.health_check_done = False
    database.cursor()
    assert database.connection is not first
    database.close()


def test_raw_sql_writes_every_column_of_an_entry_as_the_orm_does(db):
    position = open_table("ghosts").position
    entry = replace(position.recent[0], final=msg("Round {round} is over.", round=2))
    columns = entries.columns(position.game, entry, "key")
    assert {"id", "table", *columns} == {field.name for field in LogEntry._meta.fields}

    by_orm, by_insert, by_batch = TableFactory.create_batch(3)
    LogEntry.objects.create(table=by_orm, **columns)
    raw_sql.insert(LogEntry, {"table": by_insert.pk, **columns})
    raw_sql.Batch(LogEntry, [columns]).insert(table=by_batch.pk)
    orm, *raw = (
        raw_sql.first(LogEntry, tuple(columns), {"table": table.pk})
        for table in (by_orm, by_insert, by_batch)
    )
    assert raw == [orm, orm] and orm is not None
