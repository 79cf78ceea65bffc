"""How a finished game came out."""

from itertools import accumulate

from sessions.engine import Chart, Result, ScoreLine, Standing, listed, msg, msg_in, plural

from .scoring import filled_rooms, places, scores
from .state import Voyage

CHART_LABELS = {
    "families": msg_in("isle-of-cats", "Families"),
    # Translators: A short heading for friendships with beasts.
    "friendships": msg_in("isle-of-cats", "Friends"),
    "rats": msg_in("isle-of-cats", "Rats"),
    "rooms": msg_in("isle-of-cats", "Rooms"),
    "cards": msg("Cards"),
}
MODE_NAMES = {
    "family": msg("Family game"),
    "kittens": msg("With kittens"),
    "beasts": msg("With beasts"),
    "kittens-beasts": msg("With kittens and beasts"),
}


def result_of(voyage: Voyage) -> Result | None:
    if not voyage.is_over:
        return None
    pads = scores(voyage)
    totals = [pad["total"] for pad in pads]
    standings = [
        Standing(name=player.name, score=total, rank=rank, winner=rank == 1)
        for player, total, rank in zip(voyage.players, totals, places(voyage), strict=True)
    ]
    winners = [
        player for player, each in zip(voyage.players, standings, strict=True) if each.winner
    ]
    best, detail = max(totals), ""
    if totals.count(best) > len(winners):
        detail = plural(
            "Level on points, and ahead with {count} filled room.",
            "Level on points, and ahead with {count} filled rooms.",
            filled_rooms(winners[0].pad),
        )
    elif len(winners) > 1:
        detail = msg("Level on points and on filled rooms.")
    headline = _headline([winner.name for winner in winners], best)
    lines = [ScoreLine(CHART_LABELS[line], [pad[line] for pad in pads]) for line in voyage.lines]
    mode = "-".join(it for it in ("kittens", "beasts") if getattr(voyage, it)) or "family"
    return Result(headline, _chart(voyage), detail, standings, lines, mode=mode)


def _headline(winners: list[str], points: int) -> str:
    if len(winners) == 1:
        return plural(
            "{name} wins with {count} point",
            "{name} wins with {count} points",
            points,
            name=winners[0],
        )
    return plural(
        "{names} share the win with {count} point",
        "{names} share the win with {count} points",
        points,
        names=listed(winners),
    )


def _chart(voyage: Voyage) -> Chart:
    names, series = [player.name for player in voyage.players], {}
    for number, (name, points) in enumerate(zip(names, scores(voyage), strict=True), 1):
        key = name if names.count(name) == 1 else f"{name} ({number})"
        series[key] = list(accumulate(points[line] for line in voyage.lines))
    labels = [CHART_LABELS[line] for line in voyage.lines]
    return Chart(msg("The score, line by line"), labels, series)
