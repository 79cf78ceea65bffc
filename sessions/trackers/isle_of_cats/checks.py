"""What a pad may hold, in play and in an imported file."""

from sessions.engine import AgainstTheRules, Refusal

from .box import BOATS, DECK, ROOMS
from .cards import card_numbered
from .placement import MOST_ICONS, check_tiles
from .scoring import ON_THE_PAD, POINTS_EACH
from .state import Counted, HeldCard, Pad, Player, Voyage
from .survey import SMALLEST_FAMILY

MOST: dict[Counted, int] = {
    "friendships": MOST_ICONS,
    "rats": max(len(boat.rats) for boat in BOATS.values()),
    "rooms": len(ROOMS),
}


def check(voyage: Voyage) -> None:
    for player in voyage.players:
        try:
            check_player(player, voyage)
        except Refusal as refusal:
            raise ValueError(f"{player.name}: {refusal.message}") from None


def check_player(player: Player, voyage: Voyage) -> None:
    _check_pad(player.pad, voyage)
    if player.boat:
        check_tiles(player.boat.tiles, voyage)


def _check_pad(pad: Pad, voyage: Voyage) -> None:
    if any(size < SMALLEST_FAMILY for size in pad.families):
        raise AgainstTheRules(f"A family has at least {SMALLEST_FAMILY} cats.")
    if sum(pad.families) > len(DECK):
        raise AgainstTheRules("That is more cats than a boat has squares.")
    if not voyage.beasts and (pad.counts.get("friendships") or pad.overrides.get("friendships")):
        raise AgainstTheRules("This game is played without beasts, so it has no friendships.")
    for line, number in pad.counts.items():
        if not 0 <= number <= MOST[line]:
            raise AgainstTheRules(f"A boat has from 0 to {MOST[line]} {line}.")
    for line, each in POINTS_EACH.items():
        if each < 0 < pad.overrides.get(line, 0):
            raise AgainstTheRules(f"{line.capitalize()} only cost points: write 0 or less.")
    _check_cards(pad.cards)


def _check_cards(cards: list[HeldCard]) -> None:
    numbers = [held.number for held in cards]
    for held in cards:
        if held.number is None:
            if held.points is None:
                raise AgainstTheRules("Give the card’s number or its points.")
        elif card_numbered(held.number).counts not in ON_THE_PAD and held.points is None:
            raise AgainstTheRules(f"Card {held.number} depends on the boat, so give its points.")
        elif numbers.count(held.number) > 1:
            raise AgainstTheRules(f"Card {held.number} can be scored only once.")
