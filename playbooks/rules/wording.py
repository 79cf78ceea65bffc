"""Putting fixture text and slugs into messages."""

from collections.abc import Iterable

from sessions.engine import Facts, Message, listed, msg, msg_in
from sessions.engine.messages import english, from_fixture

# An article or a "your" agrees with its noun in many languages, so each pair is written out.
THE_PLAYBOOKS = {
    "acrocat": msg_in("after a cat’s name, or alone", "the Acrocat"),
    "bruiser": msg_in("after a cat’s name, or alone", "the Bruiser"),
    "dandy": msg_in("after a cat’s name, or alone", "the Dandy"),
    "gremlin": msg_in("after a cat’s name, or alone", "the Gremlin"),
    "magus": msg_in("after a cat’s name, or alone", "the Magus"),
    "shadow": msg_in("after a cat’s name, or alone", "the Shadow"),
    "wildcat": msg_in("after a cat’s name, or alone", "the Wildcat"),
}
YOUR_BONDS = {
    "admirer": msg_in("a cat’s bond, as a heading or a subject", "Your admirer"),
    "conspirator": msg_in("a cat’s bond, as a heading or a subject", "Your conspirator"),
    "liberator": msg_in("a cat’s bond, as a heading or a subject", "Your liberator"),
    "muse": msg_in("a cat’s bond, as a heading or a subject", "Your muse"),
    "protégé": msg_in("a cat’s bond, as a heading or a subject", "Your protégé"),
    "rival": msg_in("a cat’s bond, as a heading or a subject", "Your rival"),
    "tether": msg_in("a cat’s bond, as a heading or a subject", "Your tether"),
}


def fixture_text(text: str, built_in: bool = True) -> str:
    """Text that ships with the game can be translated. A homebrew playbook's stays as typed."""
    if not isinstance(text, str):
        raise TypeError(f"{text!r} is not text")
    return from_fixture("gray-city", english(text)) if built_in else text


def playbook_text(facts: Facts, text: str) -> str:
    """For a name that a log entry copied from a cat's playbook."""
    return fixture_text(text, facts.get("built_in", False))


def after_the(name: str) -> str:
    """A playbook's name for a sentence that puts "the" before it: "The Thief" is "Thief"."""
    article, _, rest = name.partition(" ")
    return rest if rest and article.lower() == "the" else name


def the_playbook(name: str) -> str:
    """To follow a cat's name, or to stand alone."""
    if isinstance(name, Message) and name.lower() in THE_PLAYBOOKS:
        return THE_PLAYBOOKS[name.lower()]
    # Translators: A typed name of any gender: “Tom, the Thief”. Drop the article if need be.
    return msg("the {playbook}", playbook=after_the(name))


def your_bond(name: str) -> str:
    """As a heading, or the subject that opens a sentence."""
    if isinstance(name, Message) and name in YOUR_BONDS:
        return YOUR_BONDS[name]
    # Translators: A typed word of unknown gender. “Your bond ({bond})” will do.
    return msg("Your {bond}", bond=name)


def quoted(slugs: Iterable[str]) -> list[str]:
    return [msg("“{slug}”", slug=slug) for slug in slugs]


def one_of(slugs: Iterable[str]) -> str:
    return listed(quoted(slugs), "or")


def with_semicolons(phrases: Iterable[str]) -> str:
    """For phrases that may hold commas."""
    first, *rest = [*phrases] or [""]
    return msg("{first}; {then}", first=first, then=with_semicolons(rest)) if rest else first
