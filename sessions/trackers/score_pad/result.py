"""How a game stands, and how it came out."""

from itertools import accumulate

from sessions.engine import Chart, Result, ScoreLine, Standing, listed, msg, plural
from sessions.engine.messages import msg_in

from .points import figure, plain
from .sides import (
    TEAM_NAMES,
    Side,
    best_sides,
    is_lost,
    leaders,
    player_ranks,
    sides_of,
    tie_winner,
)
from .state import Pad

ROLE_NAMES = {f"team-{team}": name for team, name in TEAM_NAMES.items()}
MOST_NAMED = 3


def result_of(pad: Pad) -> Result | None:
    if pad.ending is None:
        return None
    return Result(
        _headline(pad),
        _chart(pad),
        _detail(pad),
        _standings(pad),
        [ScoreLine(pad.row_name(row), points) for row, points in enumerate(pad.rows)],
        title=pad.settings.title,
    )


def summary_of(pad: Pad) -> str:
    if pad.ending:
        state = _headline(pad)
    elif len(ahead := leaders(pad)) == 1:
        state = msg("{name} leads with {points}", name=ahead[0].name, points=figure(ahead[0].total))
    elif pad.rows_used:
        state = pad.row_name(pad.rows_used - 1)
    else:
        state = msg("No points yet")
    title = pad.settings.title
    return msg("{title}: {state}", title=title, state=state) if title else state


def _standings(pad: Pad) -> list[Standing]:
    sides = {player: side for side in sides_of(pad) for player in side.players}
    lost, standings = is_lost(pad), []
    for player, rank in enumerate(player_ranks(pad)):
        side = sides[player]
        score = side.total if side.team else pad.columns[player].total
        standings.append(
            Standing(
                name=pad.settings.players[player],
                role=f"team-{side.team}" if side.team else None,
                # A game that was played on counters alone must not lower anyone's average.
                score=score if pad.rows_used else None,
                rank=rank,
                winner=rank == 1 and not lost,
            )
        )
    return standings


def _winners(pad: Pad) -> list[Side]:
    favoured = tie_winner(pad)
    return [favoured] if favoured else best_sides(pad)


def _headline(pad: Pad) -> str:
    winners = _winners(pad)
    name, points = winners[0].name, figure(winners[0].total)
    if pad.settings.wins == "together":
        return msg("Lost together") if is_lost(pad) else msg("Won together")
    if len(pad.columns) == 1:
        return msg("{name} scored {points}", name=name, points=points)
    if len(winners) > MOST_NAMED:
        return plural("{count} shares the win", "{count} share the win", len(winners))
    if len(winners) > 1:
        return msg("{names} share the win", names=listed(side.name for side in winners))
    if not pad.rows_used:
        return msg("{name} wins", name=name)
    return msg("{name} wins with {points}", name=name, points=points)


def _detail(pad: Pad) -> str:
    settings, sides = pad.settings, sides_of(pad)
    if tie_winner(pad) and pad.rows_used:
        # Translators: The winner had as many points as another player.
        return msg("Level on points, and ahead on the tie-break.")
    if settings.wins == "low":
        return msg("The lowest score wins.")
    if len(sides) > 1:
        return ""
    total = figure(sides[0].total)
    if settings.target is not None:
        target = figure(settings.target)
        return msg("The total is {total}, and the target {target}.", total=total, target=target)
    is_sum = len(pad.columns) > 1 and pad.rows_used
    return msg("The total is {total}.", total=total) if is_sum else ""


def _chart(pad: Pad) -> Chart:
    rows, sides = pad.rows, sides_of(pad)
    series: dict[str, list[float]] = {}
    for number, side in enumerate(sides, 1):
        key = side.name
        while key in series:
            key = msg("{name} ({number})", name=key, number=number)
        gains = (sum(row[player] or 0 for player in side.players) for row in rows)
        series[key] = [plain(total) for total in accumulate(gains, initial=0.0)]
    labels = pad.settings.rows or [str(number) for number in range(1, len(rows) + 1)]
    return Chart(
        msg("The running totals"), [msg_in("before the first round", "Start"), *labels], series
    )
