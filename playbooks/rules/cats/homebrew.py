"""A table's own playbooks, and the commands that add, change and remove them."""

from typing import Any

from pydantic import Field

from playbooks.rules.cats import edition_news, editions
from playbooks.rules.cats.checks import check_against
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import RESERVED_SLUGS, Playbook
from playbooks.rules.cats.slugs import free_slug
from playbooks.rules.city import MOST_HOMEBREW, City
from playbooks.rules.wording import after_the, the_playbook
from sessions import files
from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    NotFound,
    NotYours,
    Party,
    Play,
    Reader,
    Seat,
    Slug,
    filled,
    msg,
    plural,
    refuse_if,
    sentences,
)
from sessions.engine.party import name_key
from sessions.engine.refusals import Overtaken

ALREADY_HERE = msg("This table already has exactly this playbook.")


def _describe(playbook: Playbook) -> str:
    # Translators: The playbook comes with its article: “the Bruiser”.
    return msg(
        "{playbook}, with {talents} and {keys}",
        playbook=the_playbook(playbook.name),
        talents=plural("{count} talent", "{count} talents", len(playbook.talents)),
        # Translators: A key is a way for a cat to earn coins.
        keys=plural("{count} key", "{count} keys", len(playbook.keys)),
    )


PLAYBOOK = files.register(
    files.Kind(
        "gray-city-playbook",
        msg("a playbook"),
        Playbook,
        describe=_describe,
        belongs=msg("The host of a Gray City table adds it under “Playbook editor” in the menu."),
    )
)


def may_add(city: City, party: Party, seat: Seat) -> bool:
    return seat.id in (party.host, city.mc)


def with_slug(playbook: Playbook, slug: str) -> Playbook:
    return playbook.model_copy(update={"slug": slug})


def is_same(one: Playbook, other: Playbook) -> bool:
    """In all but the slug."""
    return with_slug(one, other.slug) == other


def namesake(city: City, playbook: Playbook) -> Playbook | None:
    """The table's own playbook of that name. Slugs cannot tell, since people copy files."""
    named = [it for it in city.homebrew.values() if name_key(it.name) == name_key(playbook.name)]
    named.sort(key=lambda it: (not is_same(it, playbook), it.slug != playbook.slug, it.slug))
    return next(iter(named), None)


def taken_slugs(city: City) -> set[str]:
    return {*built_in(), *city.homebrew, *RESERVED_SLUGS}


def beside_the_others(city: City, playbook: Playbook) -> Playbook:
    """With a slug that replaces nothing."""
    taken = taken_slugs(city)
    if playbook.slug not in taken:
        return playbook
    return with_slug(playbook, free_slug(playbook.name, taken))


def why_no_room(city: City) -> str | None:
    if len(city.homebrew) < MOST_HOMEBREW:
        return None
    return plural(
        "A table holds {count} playbook of its own at most.",
        "A table holds {count} playbooks of its own at most.",
        MOST_HOMEBREW,
    )


def why_not_beside(city: City, playbook: Playbook) -> str | None:
    if any(is_same(playbook, other) for other in city.homebrew.values()):
        return ALREADY_HERE
    return why_no_room(city)


def put_on_table(play: Play[City], playbook: Playbook) -> None:
    if playbook.slug not in play.state.homebrew:
        refuse_if(why_no_room(play.state))
    play.depend_on("homebrew", "mc")
    play.state.homebrew[playbook.slug] = playbook


class AboutPlaybook(Command[City]):
    def authorise(self, play: Play[City]) -> None:
        if not may_add(play.state, play.party, play.seat):
            raise NotYours(msg("Only the host or the MC can change the table’s playbooks."))

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        return filled(cls.says, facts | {"playbook": after_the(facts["playbook"])})


class AddPlaybook(AboutPlaybook):
    """Add a playbook to this table, or a new edition of one with the same slug. For the host or
    the MC. `result.playbook` is its slug."""

    says = msg("{who} added the {playbook} playbook")
    label = msg("Add {playbook}")

    playbook: dict[str, Any] = Field(description="The content of a `gray-city-playbook` file.")
    keep_both: bool = Field(False, description="Replace nothing: a taken slug gets a free one.")
    adapt_cats: bool = Field(
        False,
        description="Change the cats that a new edition does not fit, instead of refusing it. "
        "`result.effects` says how.",
    )
    reviewed: Slug | None = Field(
        None,
        description="As `read/playbook` gave it. Refuses the edition if the playbook, or what "
        "happens to its cats, has changed since.",
    )

    def apply(self, play: Play[City]) -> Facts:
        playbook = files.read(self.playbook, PLAYBOOK)
        if self.keep_both:
            refuse_if(why_not_beside(play.state, playbook))
            playbook = beside_the_others(play.state, playbook)
        if playbook.slug in built_in():
            raise AgainstTheRules(
                msg("“slug” is “{slug}”, a built-in playbook. Pick another.", slug=playbook.slug)
            )
        if self.reviewed and self.reviewed != review_of(play.state, playbook):
            raise Overtaken(
                msg("The playbook or its cats have changed since you looked. Look again first.")
            )
        facts: Facts = {"playbook": playbook.name}
        if old := play.state.homebrew.get(playbook.slug):
            before = {
                key: cat.model_copy(deep=True)
                for key, cat in play.state.cats_in_order()
                if cat.playbook == old.slug and not cat.retired
            }
            self._fit_cats(play, old, playbook)
            news = (
                edition_news.news_of(cat, play.state.cats[key], old, playbook)
                for key, cat in before.items()
            )
            facts |= {"is_change": old != playbook, "other": old.name}
            facts["news"] = list(filter(None, news))
        put_on_table(play, playbook)
        play.result["playbook"] = playbook.slug
        return facts

    def _fit_cats(self, play: Play[City], old: Playbook, new: Playbook) -> None:
        cats = {key: cat for key, cat in play.state.cats_in_order() if cat.playbook == old.slug}
        play.depend_on(*(f"cats/{key}" for key in cats))
        if self.adapt_cats:
            told = [line for cat in cats.values() for line in editions.adapt(cat, old, new)]
            play.result["effects"] = told
            return
        for cat in cats.values():
            if cat.move:
                raise AgainstTheRules(
                    msg("Wait until {name} has finished their move.", name=cat.name)
                )
            try:
                check_against(new, cat)
            except ValueError as fault:
                raise AgainstTheRules(
                    msg("The new edition does not fit: {fault}.", fault=fault.args[0])
                ) from None

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[City]) -> str:
        if "is_change" not in facts:
            return super().sentence(facts, reader)
        names = {"who": facts["who"], "playbook": after_the(facts["other"])}
        if not facts["is_change"]:
            return msg("{who} added the {playbook} playbook again, unchanged", **names)
        if facts["other"] == facts["playbook"]:
            change = msg("{who} changed the {playbook} playbook", **names)
        else:
            change = msg(
                "{who} changed the {playbook} playbook, now called {new}",
                new=facts["playbook"],
                **names,
            )
        # The cats come first, since a phone's bar shows only the start of a line.
        return sentences(edition_news.told(facts.get("news", [])), change)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[City]) -> str:
        return filled(msg("Change {playbook}") if facts.get("is_change") else cls.label, facts)


def review_of(city: City, new: Playbook) -> str | None:
    """The value for `reviewed`, or None if this would replace nothing."""
    old = city.homebrew.get(new.slug)
    return editions.fingerprint(old, editions.foreseen(city, new)) if old else None


class RemovePlaybook(AboutPlaybook):
    """Remove one of this table's own playbooks that no cat uses. For the host or the MC."""

    says = msg("{who} removed the {playbook} playbook")
    label = msg("Remove {playbook}")

    playbook: Slug

    def apply(self, play: Play[City]) -> Facts:
        if self.playbook not in play.state.homebrew:
            raise NotFound(
                msg("This table has no playbook “{playbook}” of its own.", playbook=self.playbook)
            )
        for cat in play.state.cats.values():
            if cat.playbook == self.playbook:
                raise AgainstTheRules(msg("{name} is made from that playbook.", name=cat.name))
        play.depend_on("homebrew", "mc")
        return {"playbook": play.state.homebrew.pop(self.playbook).name}
