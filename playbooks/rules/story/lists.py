"""The MC's lists and the dangers, from `fixtures/mc.json`."""

from functools import cache

from companion.paths import FIXTURES
from sessions.engine import Model, NotFound, Slug
from sessions.engine.words import listed


class Group(Model):
    title: str
    entries: list[str]


class PromptList(Model):
    slug: Slug
    title: str
    lead: str
    groups: list[Group]


class McLists(Model):
    lists: list[PromptList]
    # A danger's groups are its moves, its motives and its elements.
    dangers: list[PromptList]
    names: list[str]
    traits: list[str]

    @property
    def by_slug(self) -> dict[str, PromptList]:
        return {each.slug: each for each in (*self.lists, *self.dangers)}

    def named(self, slug: str) -> PromptList:
        if slug not in self.by_slug:
            raise NotFound(f"There is no list “{slug}”. Choose {listed(self.by_slug, 'or')}.")
        return self.by_slug[slug]


@cache
def mc_lists() -> McLists:
    return McLists.model_validate_json((FIXTURES / "mc.json").read_bytes())
