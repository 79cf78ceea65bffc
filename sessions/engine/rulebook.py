"""A game's rules as text, for people to read, search, set up by and teach from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, ConfigDict, TypeAdapter, with_config

from sessions.engine.data import Slug
from sessions.engine.messages import from_fixture

# The topic whose rules are also the set-up checklist.
SETUP = "setup"
# An option without `choices` is a switch, and has one of these values.
ON, OFF = "yes", "no"

# Read with its game's slug as the validation context.
Words = Annotated[str, AfterValidator(lambda text, info: from_fixture(info.context or "", text))]
_no_other_fields = with_config(ConfigDict(extra="forbid"))


@_no_other_fields
@dataclass(frozen=True)
class Rule:
    """One answer, of a few sentences at most."""

    text: Words = ""
    name: Words = ""
    # What kind of entry it is, such as "Talent".
    kind: Words = ""
    items: tuple[Words, ...] = ()
    # The rulebook leaves it open, and the app settles it.
    ruling: bool = False
    # Everyday words and phrases that should find it, between commas.
    words: Words = ""
    # An SVG symbol under static/, such as "ghostland/art.svg#tram".
    picture: str = ""
    # For a step of the checklist: the values of each option with which it applies.
    when: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)


@_no_other_fields
@dataclass(frozen=True)
class Topic:
    # Addresses end in `#id`, so it never changes.
    id: Slug
    title: Words
    rules: tuple[Rule, ...] = ()
    section: Words = ""
    words: Words = ""
    picture: str = ""


@_no_other_fields
@dataclass(frozen=True)
class Option:
    """Something that the checklist depends on, such as the number of players."""

    name: Slug
    label: Words
    choices: Mapping[str, Words] = field(default_factory=dict, hash=False)
    chosen: str = OFF


@_no_other_fields
@dataclass(frozen=True)
class Rulebook:
    topics: tuple[Topic, ...]
    options: tuple[Option, ...] = ()
    # Steps for the checklist alone, after those of the topic `setup`.
    more_steps: tuple[Rule, ...] = ()
    # The game on one small screen.
    teaching: tuple[Rule, ...] = ()
    # Each holds words that mean the same in this game, between commas.
    synonyms: tuple[Words, ...] = ()

    @staticmethod
    @cache
    def read(file: Path) -> "Rulebook":
        """From JSON with these fields. Its text can be translated."""
        return TypeAdapter(Rulebook).validate_json(file.read_bytes(), context=file.parent.name)

    def rules_of(self, topic_id: str) -> tuple[Rule, ...]:
        return next((topic.rules for topic in self.topics if topic.id == topic_id), ())

    @property
    def checklist(self) -> tuple[Rule, ...]:
        """Every step, whichever options it needs."""
        return self.rules_of(SETUP) + self.more_steps

    def applies(self, step: Rule) -> bool:
        chosen = {option.name: option.chosen for option in self.options}
        return all(chosen[name] in values for name, values in step.when.items())

    def choosing(self, **chosen: str | int | bool) -> Self:
        """With its options set, as by a table's settings."""
        values = {
            name: (ON if value else OFF) if isinstance(value, bool) else str(value)
            for name, value in chosen.items()
        }
        options = (replace(it, chosen=values.get(it.name, it.chosen)) for it in self.options)
        return replace(self, options=tuple(options))

    def adding(self, topic_id: str, rules: Iterable[Rule]) -> Self:
        """With more rules in a topic, such as cards that the game already keeps as data."""
        topics = list(self.topics)
        place = [topic.id for topic in topics].index(topic_id)
        joined = sorted((*topics[place].rules, *rules), key=lambda rule: rule.ruling)
        topics[place] = replace(topics[place], rules=tuple(joined))
        return replace(self, topics=tuple(topics))
