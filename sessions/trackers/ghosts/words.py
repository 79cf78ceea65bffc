"""The players' names, and how a match's end is told."""

from sessions.engine import Facts, Party, Play

from .board import SIDES, Side, other
from .state import Ending, How, Series

ENDINGS: dict[How, str] = {
    "escape": "{winner} got a blue ghost out",
    "took_blue": "{winner} took all four blue ghosts",
    "lost_red": "{loser} took all four red ghosts",
    "resigned": "{loser} resigned",
    "replayed": "Both agreed to play it again",
    "pencilled": "Pencilled in for {winner}",
}


def names_of(series: Series, party: Party) -> dict[Side, str]:
    names = {side: side.capitalize() for side in SIDES}
    names |= {side: party.seats[seat].name for side, seat in series.seats.items()}
    if series.settings.opponent and not series.on_phones:
        names["north"] = series.settings.opponent
    if names["south"] == names["north"]:
        return {side: f"{name} ({side})" for side, name in names.items()}
    return names


def story_of(ending: Ending, names: dict[Side, str]) -> str:
    winner = ending.winner or "south"
    return ENDINGS[ending.how].format(winner=names[winner], loser=names[other(winner)])


def name_of(play: Play[Series], side: Side) -> str:
    return names_of(play.state, play.party)[side]


def outcome(play: Play[Series]) -> Facts:
    """Who has just won what, for the end of a log line."""
    series = play.state
    winner = series.winner or series.match.winner
    if winner is None:
        return {}
    return {"winner": name_of(play, winner), "won": "game" if series.winner else "match"}


def with_outcome(sentence: str, facts: Facts) -> str:
    if "winner" not in facts:
        return sentence
    return f"{sentence}. {facts['winner']} wins the {facts['won']}"
