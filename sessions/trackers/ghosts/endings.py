"""The sentences that say how a match ended, and who won."""

from sessions.engine import Facts, Play, filled, msg, sentences

from .board import Side, other
from .names import player_fact
from .state import Ending, How, Series

STORIES: dict[How, str] = {
    "escape": msg("{winner} got a blue ghost out"),
    "took_blue": msg("{winner} took all four blue ghosts"),
    "lost_red": msg("{loser} took all four red ghosts"),
    "resigned": msg("{loser} resigned"),
    "replayed": msg("Both agreed to play it again"),
    # Translators: “It” is a match.
    "pencilled": msg("A correction gave it to {winner}"),
}
WINS = {"match": msg("{winner} wins the match"), "game": msg("{winner} wins the game")}


def story_of(ending: Ending, names: dict[Side, str]) -> str:
    winner = ending.winner or "south"
    return filled(STORIES[ending.how], {"winner": names[winner], "loser": names[other(winner)]})


def win_facts(play: Play[Series]) -> Facts:
    """Who has just won the match or the game. Empty if nobody has."""
    series = play.state
    winner = series.winner or series.match.winner
    if winner is None:
        return {}
    return {"winner": player_fact(play, winner), "won": "game" if series.winner else "match"}


def followed_by_win(sentence: str, facts: Facts) -> str:
    """`facts` have been through `with_names`."""
    return sentences(sentence, filled(WINS[facts["won"]], facts) if "winner" in facts else None)
