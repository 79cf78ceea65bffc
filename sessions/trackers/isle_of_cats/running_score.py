"""A player's score so far with their secret cards: from the painted boat, or else from the pad."""

from collections.abc import Iterable
from typing import cast

from .box import CARDS
from .cards import follows_pads, held_on
from .scoring import card_points, score
from .state import HeldCard, Pad, Player, SecretCard, Voyage
from .survey import Survey
from .view_types import IsleHand, IsleScore


def _survey(player: Player) -> Survey | None:
    return Survey(player.boat) if player.boat and player.boat.tiles else None


def _pad_so_far(player: Player) -> Pad:
    survey = _survey(player)
    return survey.pad() if survey else player.pad


def _secret_cards(player: Player) -> dict[int, SecretCard]:
    return dict(sorted(player.hand.cards.items())) if player.hand else {}


def as_shown(player: Player) -> dict[int, HeldCard]:
    """The secret cards as they would go onto the pad, by slot."""
    survey = _survey(player)
    return {slot: _held(card, survey) for slot, card in _secret_cards(player).items()}


def _held(card: SecretCard, survey: Survey | None) -> HeldCard:
    if card.points is not None or follows_pads(card.number):
        return HeldCard(number=card.number, points=card.points)
    if survey and card.number is not None:
        return held_on(survey, card.number)
    return HeldCard(number=card.number, points=0, unscored=True)


def with_secret_cards(player: Player, shown: Iterable[HeldCard]) -> list[HeldCard]:
    """A card may be on the pad already: to refuse that would have given the secret away."""
    on_pad = {held.number for held in player.pad.cards} - {None}
    return [*player.pad.cards, *(held for held in shown if held.number not in on_pad)]


def _rivals(player: Player, voyage: Voyage) -> list[Pad]:
    """Their boats are surveyed only for the one card that compares players, since that is slow."""
    numbers = [it.number for it in _secret_cards(player).values()]
    numbers += [it.number for it in player.pad.cards]
    compares = any(CARDS[it].counts == "largest_family" for it in numbers if it is not None)
    others = [other for other in voyage.players if other is not player]
    return [_pad_so_far(other) if compares else other.pad for other in others]


def hand_of(voyage: Voyage, index: int) -> IsleHand:
    player = voyage.players[index]
    survey, shown = _survey(player), as_shown(player)
    pad = survey.pad() if survey else player.pad
    rivals = _rivals(player, voyage)
    with_cards = pad.model_copy(update={"cards": with_secret_cards(player, shown.values())})
    return {
        "player": index,
        "source": "boat" if survey else "pad",
        "score": cast(IsleScore, score(with_cards, rivals)),
        "cards": [
            {
                "slot": slot,
                "number": card.number,
                "given": card.points,
                "points": card_points(shown[slot], pad, rivals),
            }
            for slot, card in _secret_cards(player).items()
        ],
    }
