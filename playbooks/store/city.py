from playbooks.models import cats as models
from playbooks.rules.city import City
from playbooks.store import cats, playbooks, story, world
from playbooks.store.rows import Rows, read, sync


class CityStore:
    def load(self, table_id: int) -> City:
        settings = read(models.City, table_id)["city"]
        return City.model_validate(
            {
                "mc": settings.pop("mc"),
                "settings": settings,
                "homebrew": playbooks.load(table_id),
                "cats": cats.load(table_id),
                "story": story.load(table_id),
                "world": world.load(table_id),
            }
        )

    def save(self, table_id: int, before: City | None, after: City) -> None:
        sync(models.City, table_id, _rows(before), _rows(after))
        playbooks.save(table_id, before.homebrew if before else {}, after.homebrew)
        cats.save(table_id, before, after)
        if before is None or before.story != after.story:
            story.save(table_id, before.story if before else None, after.story)
        if before is None or before.world != after.world:
            world.save(table_id, before.world if before else None, after.world)


def _rows(city: City | None) -> Rows:
    return {"city": {"mc": city.mc, **city.settings.model_dump()}} if city else {}
