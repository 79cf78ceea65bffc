"""How a game stands, and how it came out."""

from sessions.engine import Chart, Result
from sessions.engine.words import count, listed

from .setup import first_home_points
from .state import PARTS, Castle, subject, title


def summary_of(castle: Castle) -> str:
    if castle.winner:
        return _headline(castle)
    return (
        f"Round {castle.round}, {title(castle.turn)}’s turn: {castle.parts_held} of {PARTS} parts"
    )


def result_of(castle: Castle) -> Result | None:
    if castle.winner is None:
        return None
    if castle.winner == "cats":
        inside = count(len(castle.inside), "cat")
        detail = f"The bagpipes sound again in round {castle.round}, with {inside} still inside."
    else:
        detail = f"The last cat was thrown out in round {castle.round}."
    return Result(_headline(castle), _chart(castle), detail)


def _headline(castle: Castle) -> str:
    if castle.winner == "ghost":
        return f"{castle.ghost.name} wins as the Ghost" if castle.ghost.name else "The Ghost wins"
    names = {role: castle.cats[role].name for role in castle.order}
    if len(names) == 1:
        role = castle.order[0]
        return f"{names[role]} wins as {title(role)}" if names[role] else f"{subject(role)} wins"
    if not any(names.values()):
        return "The cats win"
    return f"The cats win: {listed(name or title(role) for role, name in names.items())}"


def _chart(castle: Castle) -> Chart:
    rounds = [*castle.history, castle.standing]
    first = first_home_points(castle.chosen_home_points, len(castle.order))
    home_points = {
        role.capitalize(): [first, *(standing.home_points[role] for standing in rounds)]
        for role in castle.order
    }
    return Chart(
        "Home Points and parts, round by round",
        ["Start", *(str(standing.round) for standing in rounds)],
        {"Parts held": [0, *(standing.parts for standing in rounds)], **home_points},
    )
