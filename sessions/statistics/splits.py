"""Win rates by role and by mode."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from sessions.statistics import wins
from sessions.statistics.figures import ModeTally, NamedTally
from sessions.statistics.history import WON, Entry, History, Play

# By a game's key, and a role or a mode.
Outcomes = Mapping[tuple[str, str], list[wins.Outcome]]


def by_role(history: History, entries: Iterable[tuple[Play, Entry]]) -> list[NamedTally]:
    found = defaultdict(list)
    for play, (_, _, place, role, _) in entries:
        if role and history.has_roles(play):
            found[play.title_key, role].append(place == WON if play.is_contest else None)
    return _named(history, found, history.role_name)


def by_mode(history: History, entries: Iterable[tuple[Play, Entry]]) -> list[NamedTally]:
    found = defaultdict(list)
    for play, (_, _, place, _, _) in entries:
        if play.mode:
            found[play.title_key, play.mode].append(place == WON if play.is_contest else None)
    return _named(history, found, history.mode_name)


def _named(history: History, found: Outcomes, name: Callable[[str, str], str]) -> list[NamedTally]:
    """The most played game first. An imported “Hard” is the same as the app's own `hard`."""
    merged, of_game = defaultdict(list), Counter[str]()
    for (key, slug), outcomes in found.items():
        merged[history.title(key), name(key, slug)].extend(outcomes)
        of_game[history.title(key)] += len(outcomes)
    tallies = [
        NamedTally(title=title, name=shown, **wins.counted(outcomes))
        for (title, shown), outcomes in merged.items()
    ]
    return sorted(tallies, key=lambda it: (-of_game[it.title], it.title, -it.plays, it.name))


def modes_of_game(history: History, key: str, plays: Sequence[Play]) -> list[ModeTally]:
    found = defaultdict(list)
    names = {mode: history.mode_name(key, mode) for mode in {play.mode for play in plays}}
    for play in plays:
        found[names[play.mode]].append(play)
    tallies = []
    for name, its in found.items():
        if name:
            together = wins.together(its, fewest_players=1)
            has_rivals = together.contests < sum(it.is_contest and bool(it.players) for it in its)
            people = wins.ranking(history, wins.outcomes_by_person(its)) if has_rivals else []
            tallies.append(ModeTally(name=name, plays=len(its), together=together, people=people))
    return sorted(tallies, key=lambda it: (-it.plays, it.name))
