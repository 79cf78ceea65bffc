"""The rules at hand, from `fixtures/reference.json`."""

from functools import cache

from pydantic import TypeAdapter

from playbooks.rules.cats.playbook import Talent
from playbooks.rules.cats.talents import choices_of, price_of
from sessions.engine import Model
from sessions.engine.messages import filled, msg, sentences
from sessions.paths import FIXTURES


class Topic(Model):
    title: str
    printed: list[str]
    rulings: list[str]


@cache
def topics() -> list[Topic]:
    return TypeAdapter(list[Topic]).validate_json((FIXTURES / "reference.json").read_bytes())


NEEDS = {
    "marked_box": msg("Needs a {track} box marked."),
    "last_box": msg("Needs every {track} box marked."),
    "hidden_coin": msg("Needs a hidden coin."),
}


def in_full(talent: Talent, track: str) -> str:
    """A talent's text with its choices, needs and cost, which a sheet shows as buttons."""
    choices, price = choices_of(talent, track), price_of(talent, track)
    return sentences(
        talent.text,
        msg("Options: {choices}.", choices="; ".join(map(str, choices))) if choices[1:] else None,
        filled(NEEDS[talent.needs], {"track": track.upper()}) if talent.needs else None,
        msg("Costs {price}.", price=price) if price else None,
    )
