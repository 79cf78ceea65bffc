from collections import defaultdict
from collections.abc import Iterator

from playbooks.models import cats as models
from playbooks.models.base import Row, key_in, row_id
from playbooks.rules.city import City
from playbooks.store.rows import Columns, read, sync

_PICKS: dict[str, type[Row]] = {"talents": models.HeldTalent, "keys": models.HeldKey}
_MOVES = ("move", "last_move")


def load(table_id: int) -> dict[str, Columns]:
    cats = read(models.Cat, table_id)
    for cat in cats.values():
        cat["playbook"] = key_in(cat.pop("playbook_id"))
        cat["alpha_answer"] = cat["alpha_answer"] or None
        cat.update(talents=[], keys=[], tracks={}, conditions={}, owed={})

    def rows_of(model: type[Row]) -> Iterator[tuple[Columns, str, Columns]]:
        """Each row with its cat, and the last part of its key."""
        rows = sorted(read(model, table_id).items(), key=lambda pair: pair[1].get("position", 0))
        for key, row in rows:
            yield cats[key_in(row.pop("cat_id"))], key.rpartition("/")[2], row

    for cat, _, row in rows_of(models.CoinPool):
        cat.update(row)
    for cat, slug, row in rows_of(models.Track):
        cat["tracks"][slug] = row["marked"]
    for cat, slug, _ in rows_of(models.Condition):
        cat["conditions"][slug] = True
    for field, model in _PICKS.items():
        for cat, slug, _ in rows_of(model):
            cat[field].append(slug)
    for cat, _, row in rows_of(models.Bond):
        cat.update(bond=row["to_id"] and key_in(row["to_id"]), bond_name=row["name"])
    for cat, field, row in rows_of(models.Move):
        cat[field] = {"id": row.pop("toss"), **row}
    for cat, owed_id, row in rows_of(models.Owed):
        cat["owed"][owed_id] = row
    return cats


def save(table_id: int, before: City | None, after: City) -> None:
    old = before.cats if before else {}
    same_playbooks = before is not None and before.homebrew == after.homebrew
    changed = [
        cat_id
        for cat_id in old | after.cats
        if not same_playbooks or old.get(cat_id) != after.cats.get(cat_id)
    ]
    were, are = _rows(table_id, before, changed), _rows(table_id, after, changed)
    for model in were | are:
        sync(model, table_id, were[model], are[model])


def _rows(
    table_id: int, city: City | None, cat_ids: list[str]
) -> defaultdict[type[Row], dict[str, Columns]]:
    rows: defaultdict[type[Row], dict[str, Columns]] = defaultdict(dict)
    for cat_id in cat_ids:
        if city is None or cat_id not in city.cats:
            continue
        cat = city.cats[cat_id]
        playbook_id = row_id(table_id if cat.playbook in city.homebrew else None, cat.playbook)
        columns = rows[models.Cat][cat_id] = cat.model_dump(exclude={"playbook"})
        columns.update(playbook_id=playbook_id, alpha_answer=cat.alpha_answer or "")
        for model, key, row in _split_off(table_id, columns, city.playbook_of(cat).tracks):
            rows[model][f"{cat_id}/{key}"] = {"cat_id": row_id(table_id, cat_id), **row}
    return rows


def _split_off(
    table_id: int, cat: Columns, boxes: dict[str, int]
) -> Iterator[tuple[type[Row], str, Columns]]:
    """Takes out of a cat's fields those that have rows of their own."""
    yield models.CoinPool, "coins", {name: cat.pop(name) for name in ("pool", "held", "hidden")}
    for slug, marked in cat.pop("tracks").items():
        yield models.Track, slug, {"slug": slug, "marked": marked, "boxes": boxes[slug]}
    for slug, on in cat.pop("conditions").items():
        if on:
            yield models.Condition, slug, {"slug": slug}
    for field, model in _PICKS.items():
        for position, slug in enumerate(cat.pop(field)):
            yield model, slug, {"entry_id": f"{cat['playbook_id']}/{slug}", "position": position}
    to, name = cat.pop("bond"), cat.pop("bond_name")
    if to or name:
        yield models.Bond, "bond", {"to_id": to and row_id(table_id, to), "name": name}
    for field in _MOVES:
        if move := cat.pop(field):
            yield models.Move, field, {"toss": move.pop("id"), **move}
    for owed_id, owed in cat.pop("owed").items():
        yield models.Owed, owed_id, owed
