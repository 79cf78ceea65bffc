"""For migration 0002: takes the rows of version 0.1.0 into models with ordinary primary keys.

An old id is a path, such as `7/x12ab/injured`: the table's id, then the row's keys.
"""

from typing import Any

from django.db.migrations import CreateModel
from django.db.migrations.operations.base import Operation

Columns = dict[str, Any]

# Each comes after the models that it links to.
MODELS = (
    *("Playbook", "Talent", "Key", "City", "Cat", "CoinPool", "Track", "Condition"),
    *("HeldTalent", "HeldKey", "Bond", "Move", "Owed", "Story", "Character", "Evening", "Topic"),
    *("Prologue", "Answer", "Stroke", "Place", "Pin", "WebLine", "Face"),
)
LINKS = {
    "playbook_id": "Playbook",
    "cat_id": "Cat",
    "to_id": "Cat",
    "talent_id": "Talent",
    "key_id": "Key",
}
NESTED = ("signature", "steady", "bond", "cost", "fate")


class RemakeModels(Operation):
    """Replaces every model. The rows wait in memory, inside the migration's one transaction.

    As separate operations, this would render the models fifty times, which takes seconds.
    """

    reversible = False
    reduces_to_sql = False

    def __init__(self, models: list[CreateModel]) -> None:
        self.models = models

    def describe(self) -> str:
        return "Remake every model, and carry its rows over"

    def state_forwards(self, app_label: str, state: Any) -> None:
        # Drops the rendered models, so that they are rendered once, after all the changes.
        vars(state).pop("apps", None)
        for name in MODELS:
            state.remove_model(app_label, name.lower())
        for model in self.models:
            model.state_forwards(app_label, state)

    def database_forwards(
        self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any
    ) -> None:
        old_rows = {it: list(_rows(from_state.apps, schema_editor, it).values()) for it in MODELS}
        for name in reversed(MODELS):
            schema_editor.delete_model(from_state.apps.get_model(app_label, name))
        for model in self.models:
            schema_editor.create_model(to_state.apps.get_model(app_label, model.name))
        _write(to_state.apps, schema_editor, old_rows)


def _write(apps: Any, editor: Any, all_old_rows: dict[str, list[Columns]]) -> None:
    new_ids: dict[tuple[str, str], int] = {}
    fates = []
    for name in MODELS:
        rows, old_rows = _rows(apps, editor, name), all_old_rows[name]
        known = {field.attname for field in rows.model._meta.fields} - {"id"}
        made = []
        for old in old_rows:
            columns = _reshaped(name, old)
            for link, target in LINKS.items():
                if columns.get(link):
                    columns[link] = new_ids[target, columns[link]]
            made.append(rows.model(**{it: columns[it] for it in known & columns.keys()}))
        for old, row in zip(old_rows, rows.bulk_create(made, batch_size=500), strict=True):
            new_ids[name, old["id"]] = row.pk
            if name == "Playbook":
                listed = enumerate(old["rules"]["fates"])
                fates += [{"playbook_id": row.pk, "position": at, **it} for at, it in listed]
    rows = _rows(apps, editor, "Fate")
    rows.bulk_create([rows.model(**columns) for columns in fates], batch_size=500)


def _rows(apps: Any, editor: Any, name: str) -> Any:
    return apps.get_model("playbooks", name)._base_manager.using(editor.connection.alias)


def _reshaped(name: str, old: Columns) -> Columns:
    """Every column that the new row may need. The caller drops the rest."""
    key = old["id"].rpartition("/")[2]
    columns = {"key": key, **old}
    for field, value in old.get("rules", {}).items():
        if field in NESTED:
            columns |= {f"{field}_{inner}": it for inner, it in (value or {}).items()}
        else:
            columns[field] = value
    match name:
        case "HeldTalent":
            columns["talent_id"] = old["entry_id"]
        case "HeldKey":
            columns["key_id"] = old["entry_id"]
        case "Move":
            columns |= {"key": old["toss"], "is_finished": key == "last_move"}
        case "Evening":
            columns["number"] = int(key)
        case "Cat":
            columns["alpha_answer"] = old["alpha_answer"] or None
        case "Story":
            columns["pause"] = old["pause"] or None
    return columns
