"""Which of a file's plays the group has already, as they are or with another result."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass

from sessions.engine.plays import PlayData
from sessions.files.plays.bg_stats_export import ID_PREFIX
from sessions.files.plays.found import Found
from sessions.files.plays.had import Had, Outcome
from sessions.services.people import key_of
from sessions.services.tokens import digest

PLAYS_COMPARED = 50


@dataclass
class Change:
    """A play of the file with the day, game and people of one of the group's."""

    play: PlayData
    players: list[Outcome]
    had: Had


class Twins:
    """Each of the group's plays stands for at most one of the file's. The surest pairs go first.

    `people` gives a person's uid for the key of each of the file's names.
    """

    def __init__(self, found: Found, had: Mapping[str, Had], people: Mapping[str, str]) -> None:
        self._found, self._had, self._free = found, had, dict(had)
        self._players = {it.id: _outcomes(it, had.get(it.id), people) for it in found.plays}
        self.changed: list[Change] = []
        self.new = list(found.plays)
        self._pair(self._same_by_id)
        if found.source == "bg-stats":
            self._pair(self._sent_to_bg_stats())
        self._pair(self._same_but_for_id())
        self._pair(lambda play: self._free.get(play.id), may_differ=True)
        self._pair(self._most_alike(), may_differ=True)

    def _pair(self, find: Callable[[PlayData], Had | None], *, may_differ: bool = False) -> None:
        left = []
        for play in self.new:
            if not (twin := find(play)):
                left.append(play)
                continue
            del self._free[twin.uid]
            is_alike = self._occasion(play) == _occasion_of(twin)
            if may_differ and is_alike and not twin.is_deleted:
                self.changed.append(Change(play, self._players[play.id], twin))
        self.new = left

    def _same_by_id(self, play: PlayData) -> Had | None:
        if play.id not in self._had:
            return None
        named = (self._free.get(uid) for uid in (play.id, second_id(play)))
        return next((it for it in named if it and self._agrees(play, it)), None)

    def _sent_to_bg_stats(self) -> Callable[[PlayData], Had | None]:
        """There the game and the people may have other names, but the second is the one we sent."""

        def scores(players: list[Outcome]) -> Hashable:
            return _bag((it.score, it.score is None and it.winner) for it in players)

        waiting = self._by(lambda it: (it.sent_at, scores(it.players)))

        def find(play: PlayData) -> Had | None:
            alike = waiting[play.ended_at.replace(tzinfo=None), scores(self._players[play.id])]
            return alike.pop() if alike else None

        return find

    def _same_but_for_id(self) -> Callable[[PlayData], Had | None]:
        waiting = self._by(lambda it: (it.day, it.title_key, _scores(it.players)))

        def find(play: PlayData) -> Had | None:
            alike = waiting[play.day, key_of(play.title), _scores(self._players[play.id])]
            twins = (at for at, it in enumerate(alike[:PLAYS_COMPARED]) if self._agrees(play, it))
            return None if (at := next(twins, None)) is None else alike.pop(at)

        return find

    def _most_alike(self) -> Callable[[PlayData], Had | None]:
        waiting = self._by(lambda it: None if it.is_deleted else _occasion_of(it))

        def find(play: PlayData) -> Had | None:
            alike, scores = waiting[self._occasion(play)], _scores(self._players[play.id])
            shared = [len(scores & _scores(it.players)) for it in alike[:PLAYS_COMPARED]]
            return alike.pop(shared.index(max(shared))) if alike else None

        return find

    def _by(self, mark: Callable[[Had], Hashable]) -> dict[Hashable, list[Had]]:
        """The app and BG Stats tell their own plays apart by id, however alike they are."""
        found: dict[Hashable, list[Had]] = defaultdict(list)
        source = self._found.source
        for play in self._free.values():
            if source == "spreadsheet" or (
                source == "bg-stats" and not play.uid.startswith(ID_PREFIX)
            ):
                found[mark(play)].append(play)
        return found

    def _occasion(self, play: PlayData) -> Hashable:
        return play.day, key_of(play.title), _bag(it.person for it in self._players[play.id])

    def _agrees(self, play: PlayData, had: Had) -> bool:
        """Only what the file says can differ."""
        players = self._players[play.id]
        if _scores(players) != _scores(had.players):
            return False
        if play.id in self._found.won_by_score:
            return not _is_upside_down(players, had.players)
        if play.id in self._found.ranked and _ranks(players) != _ranks(had.players):
            return False
        return not play.is_contest or _winners(players) == _winners(had.players)


def second_id(play: PlayData) -> str:
    """For a play that is kept beside the one that has its id."""
    results = [(it.score, it.rank, it.winner) for it in play.players]
    return f"{play.id[:47]}-{digest(f'{play.id}/{results}')[:16]}"


def _outcomes(play: PlayData, had: Had | None, people: Mapping[str, str]) -> list[Outcome]:
    """Whoever a name meant when this very play came in, it still means."""
    meant = {key_of(it.name): it.person for it in had.players if it.person} if had else {}
    outcomes, seen = [], set()
    for it in play.players:
        person = meant.get(key_of(it.name)) or people.get(key_of(it.name))
        outcomes.append(
            Outcome(None if person in seen else person, it.name, it.score, it.rank, it.winner)
        )
        seen.add(person)
    return outcomes


def _is_upside_down(players: list[Outcome], had: list[Outcome]) -> bool:
    """Whether the other end of the scores won. A tie-break that the file lacks is no change."""
    scores = {it.score for it in players if it.score is not None}
    ends = [{it.score for it in each if it.winner} for each in (players, had)]
    return len(scores) > 1 and ends in (
        [{min(scores)}, {max(scores)}],
        [{max(scores)}, {min(scores)}],
    )


def _occasion_of(had: Had) -> Hashable:
    return had.day, had.title_key, _bag(it.person for it in had.players)


def _scores(players: list[Outcome]) -> frozenset[Hashable]:
    return _bag((it.person, it.score) for it in players)


def _ranks(players: list[Outcome]) -> Hashable:
    return _bag((it.person, it.rank) for it in players)


def _winners(players: list[Outcome]) -> Hashable:
    return _bag(it.person for it in players if it.winner)


def _bag(things: Iterable[Hashable]) -> frozenset[Hashable]:
    return frozenset(Counter(things).items())
