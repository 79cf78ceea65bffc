"""A ready-made cat for each playbook."""

from collections.abc import Collection
from functools import cache

from pydantic import TypeAdapter

from playbooks.rules.cats.making import DEN_FEATURES, STARTING_KEYS, CreateCat
from playbooks.rules.cats.playbook import Playbook
from sessions.engine import Model
from sessions.paths import FIXTURES


class Favourites(Model):
    """Picks that work from the first scene, and that come up often."""

    name: str = ""
    talent: str = ""
    keys: list[str] = []


@cache
def favourites() -> dict[str, Favourites]:
    file = FIXTURES / "suggested-cats.json"
    return TypeAdapter(dict[str, Favourites]).validate_json(file.read_bytes())


def suggested_cat(playbook: Playbook, taken: Collection[str] = ()) -> CreateCat:
    """Without favourites, the first picks that need nothing. `taken` are names to avoid."""
    best = favourites().get(playbook.slug, Favourites())
    names = sorted(playbook.names, key=lambda name: (name in taken, name != best.name))
    talent = min(
        (talent for talent in playbook.talents if not talent.starred),
        key=lambda talent: (talent.slug != best.talent, talent.needs is not None),
    )
    keys = sorted(playbook.keys, key=lambda key: (not key.starred, key.slug not in best.keys))
    dens = [it for it in playbook.talents if it.effect == "den" and (it.starred or it is talent)]
    return CreateCat(
        playbook=playbook.slug,
        name=names[0] if names else playbook.name,
        talents=[talent.slug],
        keys=[key.slug for key in keys[:STARTING_KEYS]],
        den=list(dict.fromkeys(dens[0].choices))[:DEN_FEATURES] if dens else [],
    )
