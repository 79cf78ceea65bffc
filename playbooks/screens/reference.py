"""The rules at hand, from `fixtures/reference.json`."""

from functools import cache

from pydantic import TypeAdapter

from companion.paths import FIXTURES
from playbooks.rules.cats.playbook import Talent
from playbooks.rules.cats.talents import choices_of, price_of
from sessions.engine import Model


class Topic(Model):
    title: str
    printed: list[str]
    rulings: list[str]


@cache
def topics() -> list[Topic]:
    return TypeAdapter(list[Topic]).validate_json((FIXTURES / "reference.json").read_bytes())


def in_full(talent: Talent, track: str) -> str:
    """A talent's text with its choices and its cost, which a sheet in the app shows as buttons."""
    sentences = [talent.text]
    if len(choices := choices_of(talent, track)) > 1:
        sentences.append(f"Options: {'; '.join(choices)}.")
    if price := price_of(talent, track):
        sentences.append(f"Costs {price}.")
    return " ".join(sentences)
