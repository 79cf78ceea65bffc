"""What the group knows of a file's games: how it spells them, and which score wins."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sessions.engine.messages import msg
from sessions.engine.plays import PlayData
from sessions.engine.refusals import Malformed
from sessions.files.places import quoted
from sessions.files.plays.building import Player, lowest_wins, rank
from sessions.files.plays.found import Found
from sessions.files.plays.had import Had
from sessions.models import Group
from sessions.services.naming import game_called
from sessions.services.people import key_of
from sessions.statistics.scores import PLAYS_THAT_TELL

HIGH, LOW = "high", "low"


@dataclass
class Scoring:
    """A game with plays whose winners are worked out from their scores."""

    title: str
    plays: int
    # HIGH or LOW.
    wins: str


def respelt(group: Group, found: Found, had: Iterable[Had]) -> Found:
    """As in the group's latest play, or its setup. A new game is as it first stands in the file."""
    titles = dict(group.setups.values_list("title_key", "title"))
    titles |= {it.title_key: it.title for it in had if not it.is_deleted}
    plays = []
    for play in found.plays:
        title = titles.get(key_of(play.title), play.title)
        if found.source != "companion-csv":
            titles[key_of(title)] = title
        plays.append(play if title == play.title else play.model_copy(update={"title": title}))
    return replace(found, plays=plays)


def scorings_for(
    group: Group, found: Found, had: Iterable[Had], chosen: Iterable[str]
) -> dict[str, Scoring]:
    """By each title's key, the most played first. Each of `chosen` is `high:GAME` or `low:GAME`."""
    counts = Counter(it.title for it in found.plays if it.id in found.won_by_score)
    told = [(key_of(it.title), it.players) for it in found.plays if it.id not in found.won_by_score]
    usual = _usual(told) | _usual((it.title_key, it.players) for it in had if not it.is_deleted)
    for key, settings in group.setups.values_list("title_key", "settings"):
        if settings.get("wins") in (HIGH, LOW):
            usual[key] = settings["wins"]
    scorings = {
        key_of(title): Scoring(title, count, usual.get(key_of(title), HIGH))
        for title, count in counts.most_common()
    }
    in_file = {key_of(it.title) for it in found.plays}
    for choice in chosen:
        wins, _, title = choice.partition(":")
        if key_of(title) not in in_file and (game := game_called(title)):
            title = game.title
        if wins not in (HIGH, LOW) or key_of(title) not in in_file:
            raise Malformed(
                # Translators: Keep “high:” and “low:” as they are.
                msg(
                    "{choice} is not “high:” or “low:” and then a game in the file.",
                    choice=quoted(choice),
                )
            )
        if scoring := scorings.get(key_of(title)):
            scoring.wins = wins
    return scorings


def _usual(plays: Iterable[tuple[str, Sequence[Any]]]) -> dict[str, str]:
    """What mostly won, in each game's latest plays that can tell."""
    votes = defaultdict(list)
    for key, players in plays:
        if lowest_wins(players):
            votes[key].append(LOW)
        elif len({it.winner for it in players if it.score is not None}) > 1:
            votes[key].append(HIGH)
    return {
        key: Counter(cast[-PLAYS_THAT_TELL:]).most_common(1)[0][0] for key, cast in votes.items()
    }


def reranked(found: Found, scorings: dict[str, Scoring]) -> Found:
    """A reader lets the highest score win. The ids stay, so the choice doubles no play."""
    low = {key for key, it in scorings.items() if it.wins == LOW}
    plays = [
        _lowest_first(it) if it.id in found.won_by_score and key_of(it.title) in low else it
        for it in found.plays
    ]
    return replace(found, plays=plays)


def _lowest_first(play: PlayData) -> PlayData:
    ranked = [Player(it.name, score=it.score) for it in play.players]
    rank(ranked, is_low=True)
    players = [
        it.model_copy(update={"rank": new.rank, "winner": new.rank == 1})
        for it, new in zip(play.players, ranked, strict=True)
    ]
    return play.model_copy(update={"players": players})
