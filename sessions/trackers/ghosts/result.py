"""How a game stands, and how it came out."""

from sessions.engine import Chart, Party, Result, Standing, msg

from .board import SIDES, STARTING_SQUARES, Side, other
from .names import names_of, typed_names
from .state import Match, Series

COMPUTER_ROLE = "computer"
MODE_NAMES = {
    "real-board": msg("Real board"),
    "easy-computer": msg("Easy computer"),
    "hard-computer": msg("Hard computer"),
}


def summary_of(series: Series, party: Party) -> str:
    names, score = names_of(series, party), series.score
    if winner := series.winner:
        return msg(
            "{winner} beat {loser} {won}–{lost}",
            winner=names[winner],
            loser=names[other(winner)],
            won=score[winner],
            lost=score[other(winner)],
        )
    return msg(
        "Match {number}: {south} {south_score}, {north} {north_score}",
        number=series.number,
        south=names["south"],
        south_score=score["south"],
        north=names["north"],
        north_score=score["north"],
    )


def result_of(series: Series, party: Party) -> Result | None:
    if (winner := series.winner) is None:
        return None
    names, score = names_of(series, party), series.score
    headline = msg(
        "{name} wins {won}–{lost}", name=names[winner], won=score[winner], lost=score[other(winner)]
    )
    return Result(
        headline,
        _chart(series, names),
        players=_standings(series, party, winner),
        mode=_mode(series),
    )


def _mode(series: Series) -> str:
    if level := series.settings.computer:
        return f"{level}-computer"
    return "" if series.on_phones else "real-board"


def _standings(series: Series, party: Party, winner: Side) -> list[Standing]:
    """The two who finished the game. The role is the side, and the score is the matches won."""
    names, score = typed_names(series, party, series.rivals), series.score
    return [
        Standing(
            name=names[side],
            role=COMPUTER_ROLE if series.is_computer(side) else side,
            score=score[side],
            rank=1 if side == winner else 2,
            winner=side == winner,
        )
        for side in SIDES
    ]


def _chart(series: Series, names: dict[Side, str]) -> Chart:
    decided = [(index, match) for index, match in enumerate(series.matches) if match.winner]
    # The bars are named after the two rivals, so matches that others played are left out.
    rivals = series.rivals
    shown = {
        # Translators: One of the 3 or 5 matches that make up a game of Ghosts.
        msg("Match {number}", number=number): match
        for number, (index, match) in enumerate(decided, 1)
        if not series.on_phones or series.seats_in(index) == rivals
    }
    return Chart(
        msg("Ghosts left at the end"),
        list(shown),
        {names[side]: [_ghosts_left(match, side) for match in shown.values()] for side in SIDES},
        kind="bars",
    )


def _ghosts_left(match: Match, side: Side) -> int:
    return len(STARTING_SQUARES[side]) - sum(match.lost[side].values())
