"""Nouns that many of the cats' messages take as parameters."""

from playbooks.rules.cats.playbook import INJURED
from playbooks.rules.wording import fixture_text
from sessions.engine import Facts, plural


def coins(count: int) -> str:
    return plural("{count} coin", "{count} coins", count)


def hidden_coins(count: int) -> str:
    return plural("{count} hidden coin", "{count} hidden coins", count)


def heads(count: int) -> str:
    return plural("{count} head", "{count} heads", count)


def boxes(count: int, track_name: str) -> str:
    return plural("{count} {track} box", "{count} {track} boxes", count, track=track_name)


def track(slug: str, built_in: bool) -> str:
    """A track's name is its slug in capitals, as the rulebook prints it."""
    return fixture_text(slug.upper(), built_in or slug == INJURED)


def logged_track(facts: Facts, slug: str) -> str:
    return track(slug, facts.get("built_in", False))
