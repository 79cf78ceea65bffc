"""What the statistics know of a group: its people, and its plays in the order of play."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from sessions.engine.game import AnyGame
from sessions.statistics.figures import Who

# One player in one play: the play, person, place, role and score. There may be 40,000, so it
# stays the database's own row.
Entry = tuple[int, int | None, int, str, float | None]
# Every winner's place. Anybody else's is their rank.
WON = 0


@dataclass(slots=True)
class Play:
    pk: int
    uid: str
    title_key: str
    title: str
    game: str
    mode: str
    day: date
    is_contest: bool
    minutes: int | None
    players: Sequence[Entry] = ()


def in_year(plays: Sequence[Play], year: int | None) -> Sequence[Play]:
    return plays if year is None else [play for play in plays if play.day.year == year]


def by_game(plays: Iterable[Play]) -> dict[str, list[Play]]:
    found = defaultdict(list)
    for play in plays:
        found[play.title_key].append(play)
    return dict(found)


@dataclass
class History:
    plays: Sequence[Play]
    people: Mapping[int | None, Who]
    # The games that the app follows, by slug.
    known_games: Mapping[str, AnyGame]

    @cached_property
    def ranked(self) -> dict[int | None, Who]:
        return {person: who for person, who in self.people.items() if not who.guest}

    @cached_property
    def games(self) -> dict[str, list[Play]]:
        return by_game(self.plays)

    def title(self, key: str) -> str:
        """As it was last spelled."""
        return self.games[key][-1].title

    def has_roles(self, play: Play) -> bool:
        game = self.known_games.get(play.game)
        return not game or play.mode not in game.modes_without_roles

    def role_name(self, key: str, role: str) -> str:
        game = self._followed.get(key)
        return _named(role, game.role_names if game else {})

    def mode_name(self, key: str, mode: str) -> str:
        game = self._followed.get(key)
        return _named(mode, game.mode_names if game else {})

    @cached_property
    def _followed(self) -> dict[str, AnyGame]:
        known = self.known_games
        return {play.title_key: known[play.game] for play in self.plays if play.game in known}


def _named(slug: str, names: Mapping[str, str]) -> str:
    """A typed name that is the game's own in English is translated as that is."""
    typed = slug[:1].upper() + slug[1:]
    return names.get(slug) or next((name for name in names.values() if name == typed), typed)
