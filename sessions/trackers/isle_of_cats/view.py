"""The view. Only `hands` differs from one viewer to another."""

from typing import cast

from sessions.engine import Party, Viewer, once

from .days import KITTENS_A_DAY, cats_per_day, order_on, turn_order
from .explanations import card_reasons, doubts, reasons
from .pad import still_to_count
from .running_score import hand_of
from .scoring import card_points, filled_rooms, places, rivals_of, score
from .state import DAYS, Boat, Pad, Voyage
from .survey import Survey
from .view_types import (
    IsleBoat,
    IsleHand,
    IsleOfCatsView,
    IslePlayer,
    IsleScore,
    IsleTile,
    IsleToday,
)


def view_of(voyage: Voyage, party: Party, viewer: Viewer) -> IsleOfCatsView:
    seats = {seat.name.casefold(): seat.id for seat in party.players}
    players = _players(voyage, tuple(seats.get(it.name.casefold()) for it in voyage.players))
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
        "today": _today(voyage),
        "secret_cards": voyage.secret_cards,
        "hands": _hands(voyage, viewer),
    }


def _today(voyage: Voyage) -> IsleToday | None:
    today, players = voyage.today, len(voyage.players)
    if today is None:
        return None
    return {
        "turn": today.turn,
        "over": voyage.scoring or today.is_over(players),
        "cats": today.cats,
        "kitten_pairs": today.kitten_pairs,
        "passed": sorted(today.passed),
        "next_first": order_on(voyage.day + 1, players)[0] if voyage.day < DAYS else None,
    }


def _hands(voyage: Voyage, viewer: Viewer) -> list[IsleHand]:
    if not voyage.secret_cards or viewer.is_display:
        return []
    return [
        _hand(voyage, index)
        for index, player in enumerate(voyage.players)
        if player.hand is None or player.hand.seat == viewer.seat
    ]


# Surveying painted boats is slow, so viewers share these.
_hand = once(hand_of)


@once
def _players(voyage: Voyage, seats: tuple[int | None, ...]) -> list[IslePlayer]:
    return [_player(voyage, at, place, seats[at]) for at, place in enumerate(places(voyage))]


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
        "hidden_cards": player.hidden_cards,
        "unscored_cards": [at for at, held in enumerate(pad.cards) if held.unscored],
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
