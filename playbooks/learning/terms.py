"""The game's own words, which can be tapped for their meaning.

Most are in `fixtures/terms.json`. A playbook adds its track, its bond and what a full track makes
of a cat.
"""

import json
import re
from functools import cache
from typing import NamedTuple

from playbooks.learning import forms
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
    # How it is written in a sentence: see `forms.py`.
    words: str
    meaning: str
    # The id of the rules' topic that says more.
    rule: str


Glossary = tuple[Term, ...]


@cache
def general() -> Glossary:
    entries = json.loads((FIXTURES / "terms.json").read_bytes())
    return tuple(
        Term(
            it["id"],
            fixture_text(it["title"]),
            forms.OF_TERMS[it["id"]],
            fixture_text(it["meaning"]),
            it["rule"],
        )
        for it in entries
    )


def glossary_of(playbook: Playbook) -> Glossary:
    is_built_in = playbook.slug in built_in()
    known = forms.OF_PLAYBOOKS if is_built_in else {}
    steady, bond, signature = playbook.steady, playbook.bond, playbook.signature
    track = terms.track(steady.track, is_built_in)
    meaning = msg(
        "This cat’s own track. Every move marks a box here, unless you put a head on “{option}”. "
        "With every box marked: {last_box}",
        option=steady.name,
        last_box=steady.last_box,
    )
    own = [Term("track", track, track, meaning, "last-box")]
    if (state := _ARTICLE.sub("", steady.state.lower())) != steady.track:
        meaning = msg(
            "What becomes of this cat while every {track} box is marked. {last_box}",
            track=track,
            last_box=steady.last_box,
        )
        own.append(Term("state", steady.state, known.get(state, state), meaning, "last-box"))
    meaning = msg("This cat’s bond: another player’s cat, which you pick. {text}", text=bond.text)
    own.append(Term("bonded", bond.name, known.get(bond.name, bond.name), meaning, "bonds"))
    if signature.effect in _COINS_PUT_ASIDE:
        meaning = msg(
            "A head that you put on “{option}”. It is kept apart from your pool. {text}",
            option=signature.name,
            text=signature.text,
        )
        title, words = _COINS_PUT_ASIDE[signature.effect], forms.OF_COINS[signature.effect]
        own.append(Term("aside", title, words, meaning, "held-coins"))
    return (*own, *general())


_COINS_PUT_ASIDE = {"hold": msg("held coin"), "hide": msg("hidden coin")}
