"""The rules at hand, from `fixtures/reference.json`."""

from functools import cache

from pydantic import TypeAdapter

from companion.paths import FIXTURES
from playbooks.rules.cats.playbook import Talent
from sessions.engine import Model
from sessions.engine.words import count, listed


class Topic(Model):
    title: str
    printed: list[str]
    rulings: list[str]


@cache
def topics() -> list[Topic]:
    return TypeAdapter(list[Topic]).validate_json((FIXTURES / "reference.json").read_bytes())


def in_full(talent: Talent, track: str) -> str:
    """A talent's text with its choices and its cost, which a sheet in the app shows as buttons."""
    cost, sentences = talent.cost, [talent.text]
    choices = [*talent.choices, *["mark a box"] * (talent.effect == "spirit_flip")]
    if len(choices) > 1:
        sentences.append(f"Options: {'; '.join(choices)}.")
    prices = [(cost.coins, "coin"), (cost.hidden, "hidden coin")]
    paid = [count(number, thing) for number, thing in prices if number]
    if cost.boxes:
        paid.append(count(cost.boxes, f"{track.upper()} box", f"{track.upper()} boxes"))
    if paid:
        sentences.append(f"Costs {listed(paid)}.")
    return " ".join(sentences)
