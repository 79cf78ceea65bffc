"""A count of what each cat did in one evening."""

from collections import Counter
from collections.abc import Iterable

from playbooks.rules.story.events import has_facts
from sessions.engine import filled, msg, plural
from sessions.engine.position import Entry


def deeds_in(entries: Iterable[Entry]) -> list[tuple[str, str]]:
    names: dict[str, str] = {}
    tally: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        if has_facts(entry, "assign", "key"):
            cat = entry.facts["cat"]
            names[cat] = entry.facts["name"]
            tally[cat, entry.type] += 1
            tally[cat, "won"] += bool(entry.facts.get("prevail"))
    return [
        (name, _deed(tally[cat, "assign"], tally[cat, "won"], tally[cat, "key"]))
        for cat, name in names.items()
    ]


def _deed(moves: int, won: int, keys: int) -> str:
    """Shown after the cat's name."""
    if not moves:
        deed = msg("took {keys}")
    elif won and keys:
        deed = msg("made {moves}, won {won} and took {keys}")
    elif won:
        deed = msg("made {moves} and won {won}")
    elif keys:
        deed = msg("made {moves} and took {keys}")
    else:
        deed = msg("made {moves}")
    counted = {
        "moves": plural("{count} move", "{count} moves", moves),
        "won": won,
        "keys": plural("{count} key", "{count} keys", keys),
    }
    return filled(deed, counted)
