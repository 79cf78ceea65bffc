"""The view, the same for everyone. Players enter their secret cards only when they score them."""

from typing import cast

from sessions.engine import Party

from .days import KITTENS_A_DAY, cats_per_day, turn_order
from .explanations import card_reasons, doubts, reasons
from .pad import still_to_count
from .scoring import card_points, filled_rooms, places, rivals_of, score
from .state import DAYS, Boat, Pad, Voyage
from .survey import Survey
from .view_types import IsleBoat, IsleOfCatsView, IslePlayer, IsleScore, IsleTile


def view_of(voyage: Voyage, party: Party) -> IsleOfCatsView:
    seats = {seat.name.casefold(): seat.id for seat in party.players}
    players = [
        _player(voyage, index, place, seats.get(player.name.casefold()))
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


def _player(voyage: Voyage, index: int, place: int, seat: int | None) -> IslePlayer:
    player = voyage.players[index]
    pad, rivals = player.pad, rivals_of(player, voyage)
    return {
        "name": player.name,
        "score": cast(IsleScore, score(pad, rivals)),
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
        "index": index,
        "place": place,
        "seat": seat,
    }


def _boat(boat: Boat, rivals: list[Pad]) -> IsleBoat:
    survey = Survey(boat)
    return {
        "name": boat.name,
        "tiles": [cast(IsleTile, tile.model_dump(mode="json")) for tile in boat.tiles],
        "before_cards": cast(IsleScore, score(survey.pad(), rivals)),
        "reasons": list(reasons(survey)),
        "cards": list(card_reasons(survey, rivals)),
        "doubts": list(doubts(survey)),
    }
