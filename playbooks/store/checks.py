"""Holding rows that were edited through the ORM to the rules, so that no edit breaks a table."""

# Not translated: its errors are for whoever edits rows through the ORM.

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pydantic
from django.core.exceptions import ObjectDoesNotExist, ValidationError

from playbooks import catalogue
from playbooks.game import GrayCity
from playbooks.models.cats import Cat as CatRow
from playbooks.models.edits import TableIds, reached_by
from playbooks.models.playbooks import Playbook as PlaybookRow
from playbooks.rules.cats import library
from playbooks.rules.cats.checks import check_against
from playbooks.rules.cats.state import Cat
from playbooks.store import loading_cats, playbooks
from playbooks.store.city import read_city
from sessions.engine import msg
from sessions.engine.position import Status
from sessions.games import game_named
from sessions.models import Table
from sessions.services import parties


def check_and_publish(table_ids: TableIds, **signal: Any) -> None:
    """Raises `ValidationError`, or else tells live tables. None is the built-in playbooks."""
    if not table_ids:
        return
    if None in table_ids:
        # First, since its lock makes two edits of the built-in playbooks take turns.
        catalogue.mark_changed()
    built_in = _checked_playbooks(None)
    if None in table_ids:
        _check_users_of(built_in)
    with library.trying(built_in):
        for table in Table.objects.filter(pk__in=table_ids - {None}):
            _check_table(table)
            _end_undo(table)
    Table.objects.filter(reached_by(table_ids)).mark_changed()


def _checked_playbooks(table_id: int | None) -> library.Playbooks:
    checked = {}
    for row in playbooks.rows_of(table_id):
        with _naming(f"The playbook “{row.slug}”"):
            checked[row.slug] = playbooks.from_row(row)
        for part in (row, *row.talents.all(), *row.keys.all(), *row.fates.all()):
            part.clean()
    return checked


def _check_users_of(built_in: library.Playbooks) -> None:
    if clash := PlaybookRow.objects.exclude(table=None).filter(slug__in=built_in).first():
        raise ValidationError(f"Table {clash.table} has a playbook “{clash.slug}” of its own.")
    for fields in loading_cats.read(CatRow.objects.filter(playbook__table=None)):
        with _naming(f"The cat “{fields.pop('key')}”"):
            cat = Cat.model_validate(fields)
            check_against(built_in[cat.playbook], cat)


def _check_table(table: Table) -> None:
    game, party = game_named(GrayCity.slug), parties.load(table)
    _checked_playbooks(table.pk)
    if stray := CatRow.objects.filter(table=table).with_foreign_links().first():
        raise ValidationError(f"{stray} is linked to a row of another table or playbook.")
    with _naming(f"Table {table.code}"):
        city = read_city(table.pk)
        game.check(city, party)
    Table.objects.filter(pk=table.pk).update(summary=game.summary(city, party))


def _end_undo(table: Table) -> None:
    """Undo and redo put stored values back, over the edit or into a row that is gone."""
    entries = table.entries.filter(status__in=(Status.STANDING, Status.UNDONE), final="")
    entries.update(final=msg("This table’s data has been edited since."))


@contextmanager
def _naming(subject: str) -> Iterator[None]:
    try:
        yield
    except pydantic.ValidationError as error:
        faults = [(".".join(map(str, it["loc"])), it["msg"]) for it in error.errors()]
        told = [": ".join(filter(None, (subject, place, why))) for place, why in faults]
        raise ValidationError(told) from None
    except (ValueError, ObjectDoesNotExist) as error:
        raise ValidationError(f"{subject}: {error}") from None
