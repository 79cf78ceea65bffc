"""The game's own words, which can be tapped for their meaning.

Most are in `fixtures/terms.json`. A playbook adds its track, its bond and what a full track makes
of a cat.
"""

import re
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from playbooks.rules.cats import terms
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.wording import fixture_text
from sessions.engine import msg
from sessions.paths import FIXTURES

_ARTICLE = re.compile(r"^(an?|the) ")


class Term(NamedTuple):
    id: str
    title: str
    # How it is written in a sentence. A word with a capital is matched exactly.
    words: tuple[str, ...]
    meaning: str
    # The id of the rules' topic that says more.
    rule: str


Glossary = tuple[Term, ...]


@cache
def general() -> Glossary:
    entries = TypeAdapter(list[Term]).validate_json((FIXTURES / "terms.json").read_bytes())
    return tuple(
        Term(
            it.id,
            fixture_text(it.title),
            tuple(map(fixture_text, it.words)),
            fixture_text(it.meaning),
            it.rule,
        )
        for it in entries
    )


def glossary_of(playbook: Playbook) -> Glossary:
    is_built_in = playbook.slug in built_in()

    def text(words: str) -> str:
        return fixture_text(words, is_built_in)

    steady, bond, signature = playbook.steady, playbook.bond, playbook.signature
    track = terms.track(steady.track, is_built_in)
    meaning = msg(
        "This cat’s own track. Every move marks a box here, unless you put a head on “{option}”. "
        "With every box marked: {last_box}",
        option=text(steady.name),
        last_box=text(steady.last_box),
    )
    own = [Term("track", track, (track,), meaning, "last-box")]
    if (state := _ARTICLE.sub("", steady.state.lower())) != steady.track:
        meaning = msg(
            "What becomes of this cat while every {track} box is marked. {last_box}",
            track=track,
            last_box=text(steady.last_box),
        )
        own.append(Term("state", text(steady.state), (text(state),), meaning, "last-box"))
    meaning = msg(
        "This cat’s bond: another player’s cat, which you pick. {text}", text=text(bond.text)
    )
    own.append(Term("bonded", text(bond.name), (text(bond.name),), meaning, "bonds"))
    if signature.effect in _COINS_PUT_ASIDE:
        meaning = msg(
            "A head that you put on “{option}”. It is kept apart from your pool. {text}",
            option=text(signature.name),
            text=text(signature.text),
        )
        words = _COINS_PUT_ASIDE[signature.effect]
        own.append(Term("aside", words[0], words, meaning, "held-coins"))
    return (*own, *general())


_COINS_PUT_ASIDE = {
    "hold": (msg("held coin"), msg("held coins")),
    "hide": (msg("hidden coin"), msg("hidden coins")),
}
