"""Copying every row between PostgreSQL and a SQLite file, so that all backups are alike.

`dumpdata` cannot read a database that awaits a migration, which is when a backup matters most, and
with `loaddata` it takes nearly seven times the CPU.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

FILE = "file"
BATCH = 1000


@contextmanager
def opened_as(alias: str, path: Path) -> Iterator[None]:
    """Lets Django use a SQLite file under that name, even in place of its own database."""
    settings = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    usual = connections[DEFAULT_DB_ALIAS]
    file = DatabaseWrapper(connections.configure_settings(settings)[DEFAULT_DB_ALIAS], alias)
    connections[alias] = file
    try:
        yield
    finally:
        file.close()
        del connections[alias]
        connections[DEFAULT_DB_ALIAS] = usual


def to_file(path: Path) -> None:
    """A consistent copy of PostgreSQL, with only the migrations that it has had so far."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        applied = MigrationRecorder(connection).applied_migrations()
        with opened_as(DEFAULT_DB_ALIAS, path):
            executor = MigrationExecutor(connections[DEFAULT_DB_ALIAS])
            every_step = executor.migration_plan(executor.loader.graph.leaf_nodes())
            plan = [step for step in every_step if (step[0].app_label, step[0].name) in applied]
            models = executor.migrate([], plan).apps.get_models()
        with opened_as(FILE, path), transaction.atomic(FILE):
            _replace_rows(models, DEFAULT_DB_ALIAS, FILE)


def from_file(path: Path) -> None:
    """In one transaction, which commands wait for. Both sides must be fully migrated."""
    models = apps.get_models()
    with opened_as(FILE, path), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("LOCK TABLE tables_table IN EXCLUSIVE MODE")
        _replace_rows(models, FILE, DEFAULT_DB_ALIAS)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models)):
            cursor.execute(statement)


def _replace_rows(models: Any, source: str, target: str) -> None:
    """In any order, since foreign keys are checked when the transaction commits."""
    for model in models:
        with connections[target].cursor() as cursor:
            cursor.execute(f'DELETE FROM "{model._meta.db_table}"')
        rows = model._base_manager.using(source).iterator(BATCH)
        while batch := list(islice(rows, BATCH)):
            model._base_manager.using(target).bulk_create(batch)
