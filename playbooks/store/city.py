"""The store that the framework calls, inside its transaction, to load and save a table."""

from playbooks import catalogue
from playbooks.models import city as models
from playbooks.rules import secrets
from playbooks.rules.cats.checks import check_against
from playbooks.rules.city import City
from playbooks.store import campaign, drafts, loading_cats, playbooks, saving_cats, story, world
from playbooks.store.rows import Columns, read_one, write_one
from sessions.engine import AgainstTheRules, msg
from sessions.services import pictures


class CityStore:
    def load(self, table_id: int) -> City:
        catalogue.refresh()
        return read_city(table_id)

    def save(self, table_id: int, before: City | None, after: City) -> None:
        """A state shares its unchanged parts with the one before, so `is` finds the changes."""
        if before is None:
            catalogue.refresh()
        old = before or City(mc=None)
        has_new_homebrew = old.homebrew is not after.homebrew and old.homebrew != after.homebrew
        changed_cats = [
            key
            for key, cat in after.cats.items()
            if has_new_homebrew or old.cats.get(key) is not cat
        ]
        _require_fit(after, changed_cats)

        table = {"table_id": table_id}
        write_one(models.City, table, _columns(before) if before else None, _columns(after))
        # A playbook can go only after its cats, and must come before them.
        if gone := old.cats.keys() - after.cats.keys():
            saving_cats.remove(table_id, gone)
        if has_new_homebrew:
            saving_cats.drop_lost_picks(table_id, old, after)
            playbooks.save(table_id, old.homebrew, after.homebrew)
            new = [it for it in after.homebrew.values() if it != old.homebrew.get(it.slug)]
            drafts.close_saved(table_id, new)
        saving_cats.save(table_id, before, after, changed_cats)
        if before is None or before.story is not after.story:
            story.save(table_id, before.story if before else None, after.story)
        if before is None or before.world is not after.world:
            world.save(table_id, before.world if before else None, after.world)
        campaign.save(table_id, old, after)
        if before and _holders_of_pictures(before) != _holders_of_pictures(after):
            pictures.require(
                table_id, secrets.pictures(after, None) - secrets.pictures(before, None)
            )


def read_city(table_id: int) -> City:
    settings = read_one(models.City, table_id)
    return City.model_validate(
        {
            "mc": settings.pop("mc"),
            "settings": settings,
            "homebrew": playbooks.load(table_id),
            "cats": loading_cats.load(table_id),
            "story": story.load(table_id),
            "world": world.load(table_id),
            **campaign.load(table_id),
        }
    )


def _holders_of_pictures(city: City) -> tuple[object, ...]:
    return city.world.photos, city.desk.cards, city.whispers


def _columns(city: City) -> Columns:
    return {"mc": city.mc, **dict(city.settings)}


def _require_fit(city: City, cat_keys: list[str]) -> None:
    """Undo can bring back a talent or a mark that an edit of the rows has since ruled out."""
    for cat in (city.cats[key] for key in cat_keys):
        try:
            check_against(city.playbook_of(cat), cat)
        except (KeyError, ValueError):
            raise AgainstTheRules(
                msg("{name}’s playbook has changed, and no longer allows that.", name=cat.name)
            ) from None
