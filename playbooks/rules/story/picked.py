"""What was picked from a list is stored in English, and reads in each language until edited."""

from functools import cache

from playbooks.rules.story.lists import mc_lists
from playbooks.rules.wording import fixture_text
from playbooks.rules.world.questions import questions

Picks = dict[str, str]


@cache
def listed_traits() -> Picks:
    """The sovereign's feature becomes a trait too."""
    *_, features = questions()[1].parts
    return {text: fixture_text(text) for text in (*mc_lists().traits, *features.options)}


@cache
def card_prompts() -> Picks:
    return {text: fixture_text(text) for pile in mc_lists().card_prompts.values() for text in pile}


def trait_text(trait: str) -> str:
    return listed_traits().get(trait, trait)


def title_text(title: str) -> str:
    """For a card's title, which a scene or a handout can take over."""
    return card_prompts().get(title, title)
