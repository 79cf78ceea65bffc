"""A count of what each cat did in one evening."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from playbooks.rules.story.events import has_facts
from sessions.engine import filled, msg, plural
from sessions.engine.position import Entry


class Deed(NamedTuple):
    """A sentence in the reader's language, in three parts so that the name can stand out."""

    before: str
    name: str
    after: str


def deeds_in(entries: Iterable[Entry]) -> list[Deed]:
    names: dict[str, str] = {}
    tally: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        if has_facts(entry, "assign", "key"):
            cat = entry.facts["cat"]
            names[cat] = entry.facts["name"]
            tally[cat, entry.type] += 1
            tally[cat, "won"] += bool(entry.facts.get("prevail"))
    return [
        _deed(name, tally[cat, "assign"], tally[cat, "won"], tally[cat, "key"])
        for cat, name in names.items()
    ]


def _deed(name: str, moves: int, won: int, keys: int) -> Deed:
    if not moves:
        # Translators: {keys} is “2 keys”.
        deed = msg("{name} took {keys}")
    elif won and keys:
        # Translators: {moves} is “3 moves”, {won} a number, {keys} is “2 keys”.
        deed = msg("{name} made {moves}, won {won} and took {keys}")
    elif won:
        # Translators: {moves} is “3 moves”, {won} a number.
        deed = msg("{name} made {moves} and won {won}")
    elif keys:
        # Translators: {moves} is “3 moves”, {keys} is “2 keys”.
        deed = msg("{name} made {moves} and took {keys}")
    else:
        # Translators: {moves} is “3 moves”.
        deed = msg("{name} made {moves}")
    counted = {
        "moves": plural("{count} move", "{count} moves", moves),
        "won": won,
        "keys": plural("{count} key", "{count} keys", keys),
    }
    before, _, after = str(filled(deed, counted | {"name": "\0"})).partition("\0")
    return Deed(before, name, after)
