"""Plays that a group has already under another id, such as those that it sent to BG Stats."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence

from sessions.engine.plays import PlayData
from sessions.files.plays.bg_stats import sent_time
from sessions.files.plays.bg_stats_export import ID_PREFIX
from sessions.files.plays.found import Found
from sessions.files.plays.guessing import Match
from sessions.models import Group, Participant
from sessions.services.people import key_of

# A person's uid, their score, and whether they won.
Outcome = tuple[str | None, float | None, bool]


def without_twins(
    group: Group, found: Found, plays: Sequence[PlayData], matches: Mapping[str, Match]
) -> list[PlayData]:
    """Each of the group's plays, deleted ones too, stands for at most one of the file's."""
    if found.source == "companion-csv" or not plays:
        return list(plays)
    is_bg_stats = found.source == "bg-stats"
    marks = _marks_in(group, {play.id for play in found.plays}, is_bg_stats)
    used: set[int] = set()

    def has_twin(mark: Hashable) -> bool:
        waiting = marks.get(mark, [])
        while waiting and waiting[-1] in used:
            waiting.pop()
        used.update(waiting[-1:])
        return bool(waiting)

    def outcomes(play: PlayData) -> list[Outcome]:
        return [
            (matches[key_of(it.name)].to if it.name else None, it.score, it.winner)
            for it in play.players
        ]

    if is_bg_stats:
        # There the game and the people may have other names, but the second is the one we sent.
        plays = [
            play
            for play in plays
            if not has_twin((play.ended_at.replace(tzinfo=None), _scores(outcomes(play))))
        ]
    return [
        play for play in plays if not has_twin((play.day, key_of(play.title), _all(outcomes(play))))
    ]


def _marks_in(group: Group, ids: set[str], is_bg_stats: bool) -> dict[Hashable, list[int]]:
    """What each play can be known by, of those that the file does not name by id."""
    outcomes: dict[int, list[Outcome]] = defaultdict(list)
    players = Participant.objects.filter(play__group=group)
    for pk, person, score, winner in players.values_list("play", "person__uid", "score", "winner"):
        outcomes[pk].append((person, score, winner))
    marks: dict[Hashable, list[int]] = defaultdict(list)
    for play in group.plays.only("group", "uid", "day", "title_key", "ended_at", "has_time"):
        # BG Stats tells its own plays apart, however alike they are.
        if play.uid in ids or (is_bg_stats and play.uid.startswith(ID_PREFIX)):
            continue
        marks[play.day, play.title_key, _all(outcomes[play.pk])].append(play.pk)
        if play.has_time:
            marks[sent_time(play, group.time_zone), _scores(outcomes[play.pk])].append(play.pk)
    return marks


def _all(outcomes: Iterable[Outcome]) -> Hashable:
    """Who won counts only where there is no score, since a spreadsheet may not have said."""
    counts = Counter((who, score, score is None and won) for who, score, won in outcomes)
    return frozenset(counts.items())


def _scores(outcomes: Iterable[Outcome]) -> Hashable:
    return _all((None, score, won) for _, score, won in outcomes)
