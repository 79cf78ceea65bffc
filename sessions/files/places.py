"""Naming a spot in a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from sessions.engine.messages import msg
from sessions.engine.refusals import AgainstTheRules, Malformed

Place = tuple[str | int, ...]

LONGEST_QUOTE = 40


def quoted(text: object) -> str:
    """Text from a file, made short and safe to print."""
    whole = str(text)
    shown = "".join(letter if letter.isprintable() else "?" for letter in whole[:LONGEST_QUOTE])
    return f"“{shown}{'…' if len(whole) > LONGEST_QUOTE else ''}”"


def named(place: Place) -> str:
    """Such as “talents[2].cost”. Lists count from 0."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{quoted(step)[1:-1]}" for step in place)
    return f"“{''.join(steps).removeprefix('.')}”" if place else msg("The file")


@contextmanager
def blamed_on(place: str) -> Iterator[None]:
    """Puts the place before the message of a refusal from within."""
    try:
        yield
    except (AgainstTheRules, Malformed) as refusal:
        refusal.message = msg("{place}: {cause}", place=place, cause=refusal.message)
        raise
