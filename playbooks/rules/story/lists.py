"""The MC's lists and the dangers, from `fixtures/mc.json`."""

from functools import cache, cached_property

from playbooks.rules.wording import one_of
from sessions.engine import Model, NotFound, Slug, msg
from sessions.paths import FIXTURES


class Group(Model):
    title: str
    entries: list[str]


class PromptList(Model):
    slug: Slug
    title: str
    lead: str
    groups: list[Group]
    # Its groups are short lists of different kinds, each worth a draw of its own.
    is_in_parts: bool = False
    # The group that “give me one” draws from. None: all of them.
    drawn_from: int | None = None


class McLists(Model):
    lists: list[PromptList]
    # A danger's groups are its moves, its motives and its elements.
    dangers: list[PromptList]
    # Questions to start a card from, by its kind.
    card_prompts: dict[str, list[str]]
    names: list[str]
    traits: list[str]
    # The headings of the list of those two, whose groups are empty here.
    names_and_traits: PromptList

    @cached_property
    def prompts(self) -> list[PromptList]:
        """Every list but the dangers."""
        names, traits = self.names_and_traits.groups
        groups = [
            Group(title=names.title, entries=self.names),
            Group(title=traits.title, entries=self.traits),
        ]
        return [*self.lists, self.names_and_traits.model_copy(update={"groups": groups})]

    @cached_property
    def by_slug(self) -> dict[str, PromptList]:
        return {each.slug: each for each in (*self.prompts, *self.dangers)}

    def named(self, slug: str) -> PromptList:
        if slug not in self.by_slug:
            raise NotFound(
                msg(
                    "There is no list “{slug}”. Choose {choices}.",
                    slug=slug,
                    choices=one_of(self.by_slug),
                )
            )
        return self.by_slug[slug]


@cache
def mc_lists() -> McLists:
    return McLists.model_validate_json((FIXTURES / "mc.json").read_bytes())
