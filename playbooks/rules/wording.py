"""Putting fixture text and slugs into messages."""

from collections.abc import Iterable

from sessions.engine import Facts, listed, msg
from sessions.engine.messages import from_fixture


def fixture_text(text: str, built_in: bool = True) -> str:
    """Text that ships with the game can be translated. A homebrew playbook's stays as typed."""
    if not isinstance(text, str):
        raise TypeError(f"{text!r} is not text")
    return from_fixture("gray-city", text) if built_in else text


def playbook_text(facts: Facts, text: str) -> str:
    """For a name that a log entry copied from a cat's playbook."""
    return fixture_text(text, facts.get("built_in", False))


def after_the(name: str) -> str:
    """A playbook's name for a sentence that puts "the" before it: "The Thief" is "Thief"."""
    article, _, rest = name.partition(" ")
    return rest if rest and article.lower() == "the" else name


def quoted(slugs: Iterable[str]) -> list[str]:
    return [msg("“{slug}”", slug=slug) for slug in slugs]


def one_of(slugs: Iterable[str]) -> str:
    return listed(quoted(slugs), "or")
