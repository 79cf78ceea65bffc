"""A play as somebody enters or edits it: who played and how they did, from which ranks follow."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from sessions.engine.data import Line, Model, Name, NameOrBlank, Slug, Text
from sessions.engine.messages import msg
from sessions.engine.party import name_key
from sessions.engine.plays import (
    MOST_MINUTES,
    MOST_PLAYERS,
    ChartData,
    Day,
    LineData,
    PlayData,
    Uid,
)
from sessions.engine.refusals import Malformed
from sessions.engine.result import Standing, ranks

LARGEST_SCORE = 10**12

Wins = Annotated[
    Literal["high", "low", "together", "none"],
    Field(description="Which score wins. `together`: all win or lose. `none`: it is no contest."),
]


class EnteredPlayer(Model):
    name: Line
    role: Slug | None = None
    score: float | None = Field(None, ge=-LARGEST_SCORE, le=LARGEST_SCORE)
    winner: bool = Field(False, description="Winners rank first, whatever the scores say.")
    rank: int | None = Field(
        None, ge=1, le=1000, description="If every player has one, nothing is worked out."
    )


Players = Annotated[list[EnteredPlayer], Field(max_length=MOST_PLAYERS)]


class PlayChange(Model):
    title: Name | None = None
    day: Day | None = None
    players: Players | None = Field(None, description="All of them, in seating order.")
    wins: Wins | None = None
    mode: NameOrBlank | None = None
    minutes: int | None = Field(None, ge=0, le=MOST_MINUTES, description="Null clears it.")
    notes: Text | None = None
    guests: bool = Field(False, description="Names that are new to the group are guests.")


class NewPlay(PlayChange):
    id: Uid | None = Field(None, description="Your own. Sent again, it adds nothing.")
    title: Name


def standings_of(players: Sequence[EnteredPlayer], wins: Wins) -> list[Standing]:
    ticked = [player.winner for player in players]
    if all(player.rank for player in players):
        places, winners = [player.rank or 1 for player in players], ticked
    elif wins in ("together", "none"):
        places, winners = [1] * len(players), [wins == "together" and any(ticked)] * len(players)
    elif any(ticked) or any(player.score is not None for player in players):
        sign = 1 if wins == "high" else -1
        places = ranks(
            [(it.winner, it.score is not None, sign * (it.score or 0)) for it in players]
        )
        winners = ticked if any(ticked) else [place == 1 for place in places]
    else:
        raise Malformed(msg("Enter the scores, or tick who won."))
    return [
        Standing(name=it.name, role=it.role, score=it.score, rank=place, winner=has_won)
        for it, place, has_won in zip(players, places, winners, strict=True)
    ]


def as_entered(play: PlayData) -> tuple[list[EnteredPlayer], Wins]:
    """The plainest entry for this play. Winners are ticked only if the scores do not tell."""
    unticked = [EnteredPlayer.model_construct(**_facts(it)) for it in play.players]
    ticked = [EnteredPlayer.model_construct(**_facts(it), winner=it.winner) for it in play.players]
    winners = [player.winner for player in play.players]
    if not winners:
        return [], "high"
    if not play.is_contest:
        return unticked, "none"
    scores = {player.score for player in play.players} - {None}
    if not any(winners):
        return ticked, "together"
    if not scores:
        return ticked, "together" if all(winners) else "high"
    orders: list[Wins] = ["high", "low"]
    for players in (unticked, ticked):
        for wins in orders:
            if _outcome(standings_of(players, wins)) == _outcome(play.players):
                return players, wins
    # A tie was broken further down, or the ranks owe nothing to the scores.
    best = next(player.score for player in play.players if player.winner)
    is_lowest = len(scores) > 1 and best == min(it for it in scores if it is not None)
    return ticked, "together" if all(winners) else "low" if is_lowest else "high"


def _facts(player: Standing) -> dict[str, Any]:
    return player.model_dump(include={"name", "role", "score"})


def _outcome(players: Sequence[Standing]) -> list[tuple[int, bool]]:
    return [(player.rank, player.winner) for player in players]


def with_players(play: PlayData, players: Sequence[EnteredPlayer], wins: Wins) -> PlayData:
    """What was said of the old players stays as far as it is true of the new ones."""
    was, was_won = as_entered(play)
    marks = [(it.score, it.winner, it.rank) for it in players]
    if wins == was_won and marks == [(it.score, it.winner, it.rank) for it in was]:
        # Ranks may hold a tie-break that the scores cannot show.
        players = [
            new.model_copy(update={"rank": old.rank, "winner": old.winner})
            for new, old in zip(players, play.players, strict=True)
        ]
    standings = standings_of(players, wins)
    _check_names(standings, play.players)
    sources = _sources(standings, play.players)
    is_contest = wins != "none" if standings else play.is_contest and not was
    is_same = standings == play.players
    return play.model_copy(
        update={
            "players": standings,
            "is_contest": is_contest,
            "headline": play.headline if is_same else "",
            "detail": play.detail if is_same else "",
            "lines": kept_lines(play, sources),
            "chart": _chart(play, standings, sources),
        }
    )


def _check_names(players: Sequence[Standing], before: Sequence[Standing]) -> None:
    """A table may have had twins or unnamed players, and editing must not be stuck on them."""
    keys, had = ([name_key(it.name) for it in each] for each in (players, before))
    for number, (key, player) in enumerate(zip(keys, players, strict=True), 1):
        if not key and not player.role and key not in had:
            raise Malformed(msg("Player {number} needs a name.", number=number))
        if key and keys.count(key) > max(had.count(key), 1):
            raise Malformed(
                msg("{name} is listed twice. Add an initial to one of them.", name=player.name)
            )


def _sources(players: Sequence[Standing], before: Sequence[Standing]) -> list[int | None]:
    """Each player's old place, if their score stands. A new name takes over the place it is in."""
    left = dict(enumerate(name_key(it.name) for it in before))
    places: list[int | None] = []
    for player in players:
        place = next((at for at, key in left.items() if key == name_key(player.name)), None)
        places.append(place)
        left.pop(-1 if place is None else place, None)
    places = [at if place is None and at in left else place for at, place in enumerate(places)]
    return [
        place if place is not None and before[place].score == player.score else None
        for place, player in zip(places, players, strict=True)
    ]


def kept_lines(play: PlayData, sources: Sequence[int | None]) -> list[LineData]:
    if all(place is None for place in sources):
        return []
    return [
        LineData(
            label=line.label, points=[None if at is None else line.points[at] for at in sources]
        )
        for line in play.lines
    ]


def _chart(
    play: PlayData, players: Sequence[Standing], sources: Sequence[int | None]
) -> ChartData | None:
    """A series that is named after a player goes with that player's score."""
    if play.chart is None:
        return None
    names: dict[str, str | None] = {player.name: None for player in play.players}
    names |= {
        play.players[place].name: player.name
        for place, player in zip(sources, players, strict=True)
        if place is not None
    }
    return play.chart.renamed(names)
