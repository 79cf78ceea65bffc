"""Gathers a sheet's faults, so that one message can name several."""

from collections.abc import Iterator
from contextlib import contextmanager

from sessions.engine.messages import msg, sentences
from sessions.engine.refusals import Malformed
from sessions.files.places import blamed_on

MOST_NAMED = 5


class Faults:
    def __init__(self) -> None:
        self.found: list[str] = []

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Notes a refusal from within and goes on."""
        try:
            with blamed_on(place):
                yield
        except Malformed as refusal:
            self.found.append(refusal.message)

    @property
    def are_too_many(self) -> bool:
        return len(self.found) > MOST_NAMED

    def refuse_if_any(self) -> None:
        if self.found:
            more = msg("There are more faults.") if self.are_too_many else None
            raise Malformed(sentences(*self.found[:MOST_NAMED], more))
