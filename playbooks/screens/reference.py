"""A talent's whole text, for the rules and for paper."""

from playbooks.rules.cats.playbook import Talent
from playbooks.rules.cats.talents import choices_of, price_of
from sessions.engine.messages import filled, msg, sentences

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
