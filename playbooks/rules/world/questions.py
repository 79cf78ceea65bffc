"""The prologue's eight questions, from `fixtures/prologue.json`."""

from functools import cache

from pydantic import TypeAdapter

from sessions.engine import Model
from sessions.paths import FIXTURES

MAP_QUESTION = 6


class SamplePlace(Model):
    name: str
    mark: str


class Part(Model):
    slug: str
    label: str
    choose: int
    or_more: bool = False
    options: list[str]
    # One for each option: what is wrong when it is the one left unchosen.
    troubles: list[str] = []
    # One for each option: a name for a random pick, and its mark on the map.
    places: list[SamplePlace] = []


class Question(Model):
    number: int
    chapter: str
    topic: str
    asks: str
    follow_up: str
    parts: list[Part]


@cache
def questions() -> dict[int, Question]:
    listed = TypeAdapter(list[Question]).validate_json((FIXTURES / "prologue.json").read_bytes())
    return {question.number: question for question in listed}


@cache
def sample_places() -> dict[str, SamplePlace]:
    """By the kind of place."""
    (part,) = questions()[MAP_QUESTION].parts
    return dict(zip(part.options, part.places, strict=True))
