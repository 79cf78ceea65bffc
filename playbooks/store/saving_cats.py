"""Cats to rows. A field that is not named here goes to the column of the same name."""

from playbooks.models import cats as models
from playbooks.models.base import Row
from playbooks.models.moves import Move, Owed
from playbooks.models.playbooks import Playbook
from playbooks.rules.city import City
from playbooks.store.loading_cats import PICKS
from playbooks.store.rows import Columns, Rows, plain_columns, write, write_one
from sessions.engine import once


class CatRows:
    """One cat's fields, sorted by the rows that hold them."""

    def __init__(self, city: City, key: str) -> None:
        cat = city.cats[key]
        boxes = city.playbook_of(cat).tracks
        fields = cat.model_dump(exclude={"own_boxes"})
        self.playbook = fields.pop("playbook")
        self.coins = {name: fields.pop(name) for name in plain_columns(models.CoinPool)}
        self.bond = fields.pop("bond"), fields.pop("bond_name")
        self.picks = {field: fields.pop(field) for field in PICKS}
        tracks, conditions = fields.pop("tracks").items(), fields.pop("conditions").items()
        moves = {False: fields.pop("move"), True: fields.pop("last_move")}.items()
        # By model and the column that tells its rows apart.
        self.lists: dict[tuple[type[Row], str], Rows] = {
            (models.Track, "slug"): {it: {"boxes": boxes[it], "marked": n} for it, n in tracks},
            (models.Condition, "slug"): {slug: {} for slug, is_on in conditions if is_on},
            (Move, "is_finished"): {done: {"key": it.pop("id"), **it} for done, it in moves if it},
            (Owed, "key"): fields.pop("owed"),
        }
        self.columns: Columns = fields


def save(table_id: int, before: City | None, after: City, keys: list[str]) -> None:
    """Writes the cats with these keys."""
    old_cats = before.cats if before else {}
    ids = _row_ids(before, table_id) if before else {}
    new_rows = {key: CatRows(after, key) for key in keys}
    # New cats' own rows come first, since a bond may be to one of them.
    for key, new in new_rows.items():
        if key not in old_cats:
            where = {"table_id": table_id, "key": key, "playbook": _playbook(table_id, new)}
            write_one(models.Cat, where, None, new.columns)
    if ids.keys() != after.cats.keys():
        ids = dict(models.Cat.unchecked.filter(table_id=table_id).values_list("key", "pk"))
    _row_ids(after, table_id).update(ids)
    for key, new in new_rows.items():
        old = CatRows(before, key) if before and key in old_cats else None
        if old:
            write_one(models.Cat, {"pk": ids[key]}, old.columns, new.columns)
        _write_parts(table_id, {"cat_id": ids[key]}, old, new)
        if new.bond != (old.bond if old else (None, "")):
            to, name = new.bond
            _write_bond(ids[key], ids[to] if to else None, name)


def remove(table_id: int, keys: set[str]) -> None:
    models.Cat.unchecked.filter(table_id=table_id, key__in=keys).delete()


def drop_lost_picks(table_id: int, before: City, after: City) -> None:
    """A talent or key that a new edition lacks can go only once no cat holds it."""
    for slug in before.homebrew.keys() & after.homebrew.keys():
        for field, (model, link) in PICKS.items():
            old, new = (
                {entry.slug for entry in getattr(city.homebrew[slug], field)}
                for city in (before, after)
            )
            if lost := old - new:
                held = model.unchecked.filter(cat__table_id=table_id, cat__playbook__slug=slug)
                held.filter(**{f"{link}__slug__in": lost}).delete()


@once
def _row_ids(city: City, table_id: int) -> dict[str, int]:
    """By the cats' keys. Each saved state passes them to the next, which saves a query."""
    return {}


def _playbook(table_id: int, cat: CatRows) -> Playbook:
    playbook: Playbook = Playbook.objects.available_at(table_id).get(slug=cat.playbook)
    return playbook


def _write_parts(table_id: int, owner: Columns, old: CatRows | None, new: CatRows) -> None:
    write_one(models.CoinPool, owner, old.coins if old else None, new.coins)
    for (model, key), rows in new.lists.items():
        write(model, owner, old.lists[model, key] if old else {}, rows, key)
    for field, (model, link) in PICKS.items():
        before, after = old.picks[field] if old else [], new.picks[field]
        if before != after:
            ids = dict(getattr(_playbook(table_id, new), field).values_list("slug", "pk"))
            write(model, owner, _positions(before, ids), _positions(after, ids), f"{link}_id")


def _positions(slugs: list[str], ids: dict[str, int]) -> Rows:
    """Without those that `drop_lost_picks` has taken."""
    return {ids[slug]: {"position": at} for at, slug in enumerate(slugs) if slug in ids}


def _write_bond(cat_id: int, to_id: int | None, name: str) -> None:
    models.Bond.unchecked.filter(cat_id=cat_id).delete()
    if to_id or name:
        write_one(models.Bond, {"cat_id": cat_id}, None, {"to_id": to_id, "name": name})
