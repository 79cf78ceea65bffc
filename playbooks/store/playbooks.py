"""Playbooks to and from their rows: a table's own, or with no table the built-in ones."""

from collections.abc import Mapping

from playbooks.models import entries
from playbooks.models import playbooks as models
from playbooks.rules.cats.playbook import Playbook
from playbooks.store.rows import Columns, Rows, write

Playbooks = Mapping[str, Playbook]

LISTS: dict[str, type[entries.Entry]] = {
    "talents": entries.Talent,
    "keys": entries.Key,
    "fates": entries.Fate,
}


def rows_of(table_id: int | None) -> list[models.Playbook]:
    rows = models.Playbook.objects.owned_by(table_id).prefetch_related(*LISTS)
    return sorted(rows, key=lambda row: row.slug)


def load(table_id: int | None) -> dict[str, Playbook]:
    return {row.slug: from_row(row) for row in rows_of(table_id)}


def from_row(row: models.Playbook) -> Playbook:
    lists = {name: [entry.as_data() for entry in getattr(row, name).all()] for name in LISTS}
    return Playbook.model_validate({"format": "gray-city-playbook", **row.as_data(), **lists})


def save(table_id: int | None, before: Playbooks, after: Playbooks) -> None:
    table = {"table_id": table_id}
    write(models.Playbook, table, _playbook_rows(before), _playbook_rows(after), key="slug")
    for slug, playbook in after.items():
        if playbook != before.get(slug):
            owner = {"playbook": models.Playbook.objects.owned_by(table_id).get(slug=slug)}
            for name, model in LISTS.items():
                old, new = _entry_rows(before.get(slug), name), _entry_rows(playbook, name)
                write(model, owner, old, new, key="slug")


def _playbook_rows(playbooks: Playbooks) -> Rows:
    return _by_slug([models.Playbook.columns_of(each.model_dump()) for each in playbooks.values()])


def _entry_rows(playbook: Playbook | None, name: str) -> Rows:
    listed = enumerate(getattr(playbook, name) if playbook else ())
    return _by_slug(
        [LISTS[name].columns_of(it.model_dump()) | {"position": at} for at, it in listed]
    )


def _by_slug(rows: list[Columns]) -> Rows:
    return {columns.pop("slug"): columns for columns in rows}
