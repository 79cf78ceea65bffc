"""How a game stands, and how it came out."""

from sessions.engine import Chart, Result, Standing, listed, msg, msg_in, plural, ranks

from .names import AS_OBJECT, AT_START, MID_SENTENCE, ROLE_NAMES, TURN_OF
from .setup import first_home_points
from .state import PARTS, Castle


def summary_of(castle: Castle) -> str:
    if castle.winner:
        return _headline(castle)
    # Translators: {turn} is such as “the Bard's turn”.
    return msg(
        "Round {round}, {turn}: {held} of {parts} parts",
        round=castle.round,
        turn=TURN_OF[castle.turn],
        held=castle.parts_held,
        parts=PARTS,
    )


def result_of(castle: Castle) -> Result | None:
    if castle.winner is None:
        return None
    return Result(_headline(castle), _chart(castle), _detail(castle), _standings(castle))


def _headline(castle: Castle) -> str:
    winners = ["ghost"] if castle.winner == "ghost" else castle.order
    names = {role: castle.player(role).name for role in castle.roles if role in winners}
    if len(names) == 1:
        [(role, name)] = names.items()
        if name:
            return msg("{name} wins as {role}", name=name, role=AS_OBJECT[role])
        return msg("{player} wins", player=AT_START[role])
    if not any(names.values()):
        return msg("The cats win")
    cats = listed(name or MID_SENTENCE[role] for role, name in names.items())
    return msg("The cats win: {cats}", cats=cats)


def _detail(castle: Castle) -> str:
    if castle.winner == "ghost":
        return msg("The last cat was thrown out in round {round}.", round=castle.round)
    return plural(
        "The bagpipes sound again in round {round}, with {count} cat still inside.",
        "The bagpipes sound again in round {round}, with {count} cats still inside.",
        len(castle.inside),
        round=castle.round,
    )


def _standings(castle: Castle) -> list[Standing]:
    """The cats win or lose as a team, the homeless ones too. An unnamed player's name is empty."""
    wins = [(role == "ghost") == (castle.winner == "ghost") for role in castle.roles]
    return [
        Standing(name=castle.player(role).name or "", role=role, rank=rank, winner=has_won)
        for role, rank, has_won in zip(castle.roles, ranks(wins), wins, strict=True)
    ]


def _chart(castle: Castle) -> Chart:
    rounds = [*castle.history, castle.round_record]
    first = first_home_points(castle.chosen_home_points, len(castle.order))
    series: dict[str, list[int]] = {
        msg_in("ghost-and-catsle", "Parts held"): [0, *(each.parts for each in rounds)]
    }
    for role in castle.order:
        series[ROLE_NAMES[role]] = [first, *(each.home_points[role] for each in rounds)]
    labels = [msg_in("before the first round", "Start"), *(str(each.round) for each in rounds)]
    return Chart(msg("Home Points and parts, round by round"), labels, series)
