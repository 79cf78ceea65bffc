from playbooks.models import world as models
from playbooks.rules.world.state import Place, World
from playbooks.store.rows import Columns, read, read_one, write_keyed, write_one


def load(table_id: int) -> Columns:
    places = read(models.Place, table_id)
    for place in places.values():
        place["at"] = {"x": place.pop("x"), "y": place.pop("y")}
    answers = read(models.Answer, table_id)
    return {
        "prologue": read_one(models.Prologue, table_id) | {"answers": answers},
        "strokes": read(models.Stroke, table_id),
        "places": places,
        "lines": read(models.WebLine, table_id),
        "pins": read(models.Pin, table_id),
        "faces": {key: row["face"] for key, row in read(models.Face, table_id).items()},
        "photos": {key: row["picture"] for key, row in read(models.Photo, table_id).items()},
    }


def save(table_id: int, before: World | None, after: World) -> None:
    table, old = {"table_id": table_id}, before or World()
    write_one(models.Prologue, table, _prologue(before) if before else None, _prologue(after))
    write_keyed(models.Answer, table_id, old.prologue.answers, after.prologue.answers)
    write_keyed(models.Stroke, table_id, old.strokes, after.strokes)
    write_keyed(models.Place, table_id, old.places, after.places, _place)
    write_keyed(models.WebLine, table_id, old.lines, after.lines)
    write_keyed(models.Pin, table_id, old.pins, after.pins)
    write_keyed(models.Face, table_id, old.faces, after.faces, lambda face: {"face": face})
    write_keyed(models.Photo, table_id, old.photos, after.photos, lambda key: {"picture": key})


def _prologue(world: World) -> Columns:
    return world.prologue.model_dump(exclude={"answers"})


def _place(place: Place) -> Columns:
    return place.model_dump(exclude={"at"}) | dict(place.at)
