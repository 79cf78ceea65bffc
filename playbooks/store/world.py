from playbooks.models import world as models
from playbooks.models.base import Row
from playbooks.rules.world.state import Stroke, World
from playbooks.store.rows import Rows, read, sync


def load(table_id: int) -> World:
    places = read(models.Place, table_id)
    for place in places.values():
        place["at"] = {"x": place.pop("x"), "y": place.pop("y")}
    prologue = read(models.Prologue, table_id)["prologue"]
    return World.model_validate(
        {
            "prologue": prologue | {"answers": read(models.Answer, table_id)},
            "strokes": read(models.Stroke, table_id),
            "places": places,
            "lines": read(models.WebLine, table_id),
            "pins": read(models.Pin, table_id),
            "faces": {key: row["face"] for key, row in read(models.Face, table_id).items()},
        }
    )


def save(table_id: int, before: World | None, after: World) -> None:
    """Called only when the two differ. `before` is None for a table that has no rows yet."""
    if before is not None:
        # Of a campaign's many strokes, only those that differ are worth turning into rows.
        were, are = before.strokes, after.strokes
        before = before.model_copy(update={"strokes": _not_in(are, were)})
        after = after.model_copy(update={"strokes": _not_in(were, are)})
    old = _rows(before) if before else {}
    for model, rows in _rows(after).items():
        sync(model, table_id, old.get(model, {}), rows)


def _not_in(others: dict[str, Stroke], strokes: dict[str, Stroke]) -> dict[str, Stroke]:
    return {key: stroke for key, stroke in strokes.items() if others.get(key) is not stroke}


def _rows(world: World) -> dict[type[Row], Rows]:
    parts = world.model_dump()
    answers = parts["prologue"].pop("answers")
    for place in parts["places"].values():
        place.update(place.pop("at"))
    return {
        models.Prologue: {"prologue": parts["prologue"]},
        models.Answer: answers,
        models.Stroke: parts["strokes"],
        models.Place: parts["places"],
        models.WebLine: parts["lines"],
        models.Pin: parts["pins"],
        models.Face: {key: {"face": face} for key, face in parts["faces"].items()},
    }
