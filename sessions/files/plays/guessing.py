"""Who the names in a file probably are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sessions.engine.plays import PlayData
from sessions.models import Group, Person
from sessions.services.naming import words_of
from sessions.services.people import key_of

NEW, GUEST = "new", "guest"
# A new name with less than this share of the busiest one's plays is offered as a guest.
GUESTS_SHARE = 0.05


@dataclass
class Match:
    name: str
    plays: int
    # NEW, GUEST or a person's uid.
    to: str
    # The group knows somebody by this very name.
    is_known: bool


def matches_for(group: Group, plays: Sequence[PlayData]) -> dict[str, Match]:
    """By each name's key, the most frequent first."""
    spelt: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for play in plays:
        names = {key_of(it.name): it.name for it in play.players if it.name}
        counts.update(names.keys())
        for key, name in names.items():
            spelt.setdefault(key, name)
    known = {alias.key: alias.person for alias in group.aliases.select_related("person")}
    taken = {known[key] for key in counts if key in known}
    alike = _alike(
        [key for key in counts if key not in known],
        {key: person for key, person in known.items() if person not in taken},
    )
    fewest = GUESTS_SHARE * max(counts.values(), default=0)
    matches = {}
    for key, count in counts.most_common():
        person = known.get(key) or alike.get(key)
        to = person.uid if person else GUEST if count < fewest else NEW
        matches[key] = Match(spelt[key], count, to, key in known)
    return matches


def _alike(names: list[str], people: dict[str, Person]) -> dict[str, Person]:
    """“Zoe” for Zoë and “Ana Silva” for Ana, where neither could be anybody else."""
    by_first_word = defaultdict(list)
    for key, person in people.items():
        if words := words_of(key):
            by_first_word[words[0]].append((words, person))
    fitting = {
        name: {person for other, person in by_first_word[words[0]] if _agree(words, other)}
        for name in names
        if (words := words_of(name))
    }
    wanted = Counter(person for found in fitting.values() for person in found)
    return {
        name: person
        for name, found in fitting.items()
        for person in found
        if len(found) == 1 and wanted[person] == 1
    }


def _agree(one: Sequence[str], other: Sequence[str]) -> bool:
    """A surname may be missing or cut short."""
    return all(a.startswith(b) or b.startswith(a) for a, b in zip(one, other, strict=False))
