"""A number that players correct by so much: coins, health, points. Each `adjust` uses it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Self, TypeVar

from sessions.engine.command import Command, Facts, Reader
from sessions.engine.data import Model
from sessions.engine.messages import listed, msg, sentences
from sessions.engine.refusals import AgainstTheRules

S = TypeVar("S", bound=Model)


@dataclass(frozen=True)
class Counter:
    slug: str
    value: int
    # Stores the new value, with whatever follows from it.
    set: Callable[[int], None]
    most: int
    least: int = 0
    # Whose it is, as a typed name or a slug. Empty for the table's.
    owner: str = ""
    # A change that goes past an end stops there. Otherwise it is refused.
    stops_at_ends: bool = False

    @classmethod
    def of(cls, holder: Model, field: str, *, most: int, least: int = 0, owner: str = "") -> Self:
        """For a plain field of the state."""
        store = partial(setattr, holder, field)
        return cls(field, getattr(holder, field), store, most, least, owner)


class CounterCommand(Command[S]):
    """Its `apply` finds the counters that were meant, and returns `self.adjust(...)`."""

    refuses_zero: ClassVar[bool] = False

    @classmethod
    def counter_name(cls, slug: str, owner: str) -> str:
        """As it stands inside a sentence: "the round", "the pool of Moxie"."""
        raise NotImplementedError

    @classmethod
    def counter_label(cls, slug: str, owner: str) -> str:
        """As it stands on the Undo button: "Round", "Pool"."""
        return cls.counter_name(slug, owner)

    def adjust(self, *changes: tuple[Counter, int]) -> Facts:
        return {"counters": [self._change(counter, by) for counter, by in changes]}

    def _change(self, counter: Counter, by: int) -> Facts:
        if by == 0 and self.refuses_zero:
            raise AgainstTheRules(msg("A change of 0 corrects nothing."))
        after = min(max(counter.value + by, counter.least), counter.most)
        if after != counter.value + by and not counter.stops_at_ends:
            raise AgainstTheRules(self._out_of_range(counter, by))
        counter.set(after)
        return {
            "slug": counter.slug,
            "owner": counter.owner,
            "before": counter.value,
            "after": after,
        }

    def _out_of_range(self, counter: Counter, by: int) -> str:
        name = self.counter_name(counter.slug, counter.owner)
        if by < 0:
            # Translators: {name} is a counter with its article, as an object: “the round”.
            return msg("That would take {name} below {least}.", name=name, least=counter.least)
        return msg("That would take {name} above {most}.", name=name, most=counter.most)

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[S]) -> str:
        corrections = (
            # Translators: {counter} has its article, as an object: “the round”.
            msg(
                "{who} corrected {counter} from {before} to {after}",
                who=facts["who"],
                counter=cls.counter_name(each["slug"], each["owner"]),
                before=each["before"],
                after=each["after"],
            )
            for each in facts["counters"]
        )
        return sentences(*corrections)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[S]) -> str:
        return listed(
            msg(
                "{counter} {change:+}",
                counter=cls.counter_label(each["slug"], each["owner"]),
                change=each["after"] - each["before"],
            )
            for each in facts["counters"]
        )
