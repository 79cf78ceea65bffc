"""Everyone sees the same. Family cards stay secret by not being entered until they are scored."""

from itertools import accumulate

from sessions.engine import Chart, Party, Result, View
from sessions.engine.words import count, listed

from .days import KITTENS_A_DAY, cats_per_day, turn_order
from .explanations import card_reasons, doubts, reasons
from .pad import still_to_count
from .scoring import card_points, filled_rooms, places, rivals_of, score, scores
from .state import DAYS, Boat, Pad, Player, Voyage
from .survey import Survey


def view_of(voyage: Voyage, party: Party) -> View:
    seats = {seat.name.casefold(): seat.id for seat in party.players}
    players = [
        _player(player, voyage)
        | {"index": index, "place": place, "seat": seats.get(player.name.casefold())}
        for index, (player, place) in enumerate(zip(voyage.players, places(voyage), strict=True))
    ]
    return {
        "rematches": voyage.rematches,
        "day": voyage.day,
        "days": DAYS,
        "phase": "over" if voyage.is_over else "scoring" if voyage.scoring else "playing",
        "kittens": voyage.kittens,
        "beasts": voyage.beasts,
        "cats_per_day": cats_per_day(voyage),
        "kittens_per_day": KITTENS_A_DAY if voyage.kittens else 0,
        "turn_order": turn_order(voyage),
        "lines": voyage.lines,
        "players": players,
        "winners": [each["index"] for each in players if voyage.is_over and each["place"] == 1],
    }


def _player(player: Player, voyage: Voyage) -> View:
    pad, rivals = player.pad, rivals_of(player, voyage)
    return {
        "name": player.name,
        "score": score(pad, rivals),
        "filled_rooms": filled_rooms(pad),
        "done": player.done,
        "still_to_count": still_to_count(player, voyage),
        "pad": {
            "families": sorted(pad.families, reverse=True),
            "counts": dict(sorted(pad.counts.items())),
            "cards": [
                {"number": held.number, "points": card_points(held, pad, rivals)}
                for held in pad.cards
            ],
            "overridden": sorted(pad.overrides),
        },
        "boat": _boat(player.boat, rivals) if player.boat else None,
    }


def _boat(boat: Boat, rivals: list[Pad]) -> View:
    survey = Survey(boat)
    return {
        "name": boat.name,
        "tiles": [tile.model_dump(mode="json") for tile in boat.tiles],
        "before_cards": score(survey.pad(), rivals),
        "reasons": list(reasons(survey)),
        "cards": list(card_reasons(survey, rivals)),
        "doubts": list(doubts(survey)),
    }


def result_of(voyage: Voyage) -> Result | None:
    if not voyage.is_over:
        return None
    points, names = scores(voyage), [player.name for player in voyage.players]
    winners = [index for index, place in enumerate(places(voyage)) if place == 1]
    best = points[winners[0]]["total"]
    verb = "wins" if len(winners) == 1 else "share the win"
    headline = f"{listed(names[index] for index in winners)} {verb} with {count(best, 'point')}"
    detail = ""
    if sum(each["total"] == best for each in points) > len(winners):
        rooms = count(filled_rooms(voyage.players[winners[0]].pad), "filled room")
        detail = f"Level on points, and ahead with {rooms}."
    elif len(winners) > 1:
        detail = "Level on points and on filled rooms."
    series = {
        name if names.count(name) == 1 else f"{name} ({index + 1})": list(
            accumulate(points[index][line] for line in voyage.lines)
        )
        for index, name in enumerate(names)
    }
    labels = [line.replace("friendships", "friends").capitalize() for line in voyage.lines]
    return Result(headline, Chart("The score, line by line", labels, series), detail)
