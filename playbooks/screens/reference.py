"""The rules at hand, from `fixtures/reference.json`."""

from functools import cache

from pydantic import TypeAdapter

from companion.paths import FIXTURES
from sessions.engine import Model


class Topic(Model):
    title: str
    printed: list[str]
    rulings: list[str]


@cache
def topics() -> list[Topic]:
    return TypeAdapter(list[Topic]).validate_json((FIXTURES / "reference.json").read_bytes())
