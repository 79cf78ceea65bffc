"""What a pad may hold, in play and in an imported file."""

from sessions.engine import AgainstTheRules, Refusal, msg

from .box import BOATS, DECK, ROOMS
from .cards import card_numbered
from .placement import MOST_ICONS, check_tiles
from .scoring import ON_THE_PAD, POINTS_EACH
from .state import Counted, HeldCard, Pad, Player, Voyage
from .survey import SMALLEST_FAMILY
from .terms import LINE_NAMES

MOST: dict[Counted, int] = {
    "friendships": MOST_ICONS,
    "rats": max(len(boat.rats) for boat in BOATS.values()),
    "rooms": len(ROOMS),
}
ONLY_COSTS = {
    "rats": msg("Rats only cost points: write 0 or less."),
    "rooms": msg("Rooms only cost points: write 0 or less."),
}


def check(voyage: Voyage) -> None:
    for player in voyage.players:
        try:
            check_player(player, voyage)
        except Refusal as refusal:
            raise ValueError(msg("{name}: {why}", name=player.name, why=refusal.message)) from None


def check_player(player: Player, voyage: Voyage) -> None:
    _check_pad(player.pad, voyage)
    if player.boat:
        check_tiles(player.boat.tiles, voyage)


def _check_pad(pad: Pad, voyage: Voyage) -> None:
    if any(size < SMALLEST_FAMILY for size in pad.families):
        raise AgainstTheRules(msg("A family has at least {least} cats.", least=SMALLEST_FAMILY))
    if sum(pad.families) > len(DECK):
        raise AgainstTheRules(msg("That is more cats than a boat has squares."))
    if not voyage.beasts and (pad.counts.get("friendships") or pad.overrides.get("friendships")):
        raise AgainstTheRules(msg("This game is played without beasts, so it has no friendships."))
    for line, number in pad.counts.items():
        if not 0 <= number <= MOST[line]:
            raise AgainstTheRules(
                msg("A boat has from 0 to {most} {line}.", most=MOST[line], line=LINE_NAMES[line])
            )
    for line, each in POINTS_EACH.items():
        if each < 0 < pad.overrides.get(line, 0):
            raise AgainstTheRules(ONLY_COSTS[line])
    _check_cards(pad.cards)


def _check_cards(cards: list[HeldCard]) -> None:
    numbers = [held.number for held in cards]
    for held in cards:
        if held.number is None:
            if held.points is None:
                raise AgainstTheRules(msg("Give the card’s number or its points."))
        elif card_numbered(held.number).counts not in ON_THE_PAD and held.points is None:
            raise AgainstTheRules(
                msg("Card {number} depends on the boat, so give its points.", number=held.number)
            )
        elif numbers.count(held.number) > 1:
            raise AgainstTheRules(msg("Card {number} can be scored only once.", number=held.number))
