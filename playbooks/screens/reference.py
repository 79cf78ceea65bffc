"""A talent's whole text, for the rules and for paper."""

from playbooks.rules.cats import terms
from playbooks.rules.cats.playbook import Talent
from playbooks.rules.cats.talents import choices_of, price_of
from playbooks.rules.wording import with_semicolons
from sessions.engine.messages import Message, filled, msg, sentences

NEEDS = {
    "marked_box": msg("Needs a {track} box marked."),
    "last_box": msg("Needs every {track} box marked."),
    "hidden_coin": msg("Needs a hidden coin."),
}


def in_full(talent: Talent, track: str) -> str:
    """A talent's text with its choices, needs and cost, which a sheet shows as buttons."""
    is_built_in = isinstance(talent.text, Message)
    choices, price = choices_of(talent, track, is_built_in), price_of(talent, track, is_built_in)
    named = {"track": terms.track(track, is_built_in)}
    return sentences(
        talent.text,
        msg("Options: {choices}.", choices=with_semicolons(choices)) if choices[1:] else None,
        filled(NEEDS[talent.needs], named) if talent.needs else None,
        msg("Costs {price}.", price=price) if price else None,
    )
