"""What a pad, a hand and a day may hold, in play and in an imported file."""

from sessions.engine import AgainstTheRules, Party, Refusal, msg, plural

from .box import BOATS, DECK, ROOMS
from .cards import TOO_MANY_CARDS, card_numbered
from .placement import MOST_ICONS, check_tiles
from .scoring import ON_THE_PAD, POINTS_EACH
from .state import CARDS_KEPT, Counted, Hand, HeldCard, Pad, Player, Today, Voyage
from .survey import SMALLEST_FAMILY
from .terms import WITHOUT_KITTENS

MOST: dict[Counted, int] = {
    "friendships": MOST_ICONS,
    "rats": max(len(boat.rats) for boat in BOATS.values()),
    "rooms": len(ROOMS),
}
OUT_OF_RANGE = {
    "friendships": plural(
        "A boat has from 0 to {count} friendship.",
        "A boat has from 0 to {count} friendships.",
        MOST["friendships"],
    ),
    "rats": plural(
        "A boat has from 0 to {count} rat.", "A boat has from 0 to {count} rats.", MOST["rats"]
    ),
    "rooms": plural(
        "A boat has from 0 to {count} room.", "A boat has from 0 to {count} rooms.", MOST["rooms"]
    ),
}
ONLY_COSTS = {
    "rats": msg("Rats only cost points: write 0 or less."),
    "rooms": msg("Rooms only cost points: write 0 or less."),
}


def check(voyage: Voyage, party: Party) -> None:
    if voyage.today:
        _check_today(voyage.today, voyage)
    for player in voyage.players:
        try:
            check_player(player, voyage)
            if player.hand:
                _check_hand(player.hand, player, voyage, party)
        except Refusal as refusal:
            raise ValueError(msg("{name}: {why}", name=player.name, why=refusal.message)) from None


def _check_today(today: Today, voyage: Voyage) -> None:
    players = len(voyage.players)
    if max([today.turn, *today.passed]) >= players:
        raise ValueError(msg("The day names a player who is not in the game."))
    if len(set(today.passed)) < len(today.passed):
        raise ValueError(msg("A player can pass only once a day."))
    if today.turn in today.passed and len(today.passed) < players:
        raise ValueError(msg("It cannot be the pick of a player who has passed."))
    if today.kitten_pairs and not voyage.kittens:
        raise ValueError(WITHOUT_KITTENS)


def _check_hand(hand: Hand, player: Player, voyage: Voyage, party: Party) -> None:
    if not voyage.secret_cards or player.done:
        raise AgainstTheRules(msg("This player cannot have secret cards now."))
    if hand.seat not in party.seats:
        raise AgainstTheRules(msg("The secret cards belong to a seat that is not at the table."))
    if len(hand.cards) + len(player.pad.cards) > CARDS_KEPT:
        raise AgainstTheRules(TOO_MANY_CARDS)
    numbers = [card.number for card in hand.cards.values() if card.number is not None]
    if len({card_numbered(number).number for number in numbers}) < len(numbers):
        raise AgainstTheRules(msg("Card {number} can be scored only once.", number=numbers[0]))


def check_player(player: Player, voyage: Voyage) -> None:
    _check_pad(player.pad, voyage)
    if player.boat:
        check_tiles(player.boat.tiles, voyage)


def _check_pad(pad: Pad, voyage: Voyage) -> None:
    if any(size < SMALLEST_FAMILY for size in pad.families):
        raise AgainstTheRules(
            plural(
                "A family has at least {count} cat.",
                "A family has at least {count} cats.",
                SMALLEST_FAMILY,
            )
        )
    if sum(pad.families) > len(DECK):
        raise AgainstTheRules(msg("That is more cats than a boat has squares."))
    if not voyage.beasts and (pad.counts.get("friendships") or pad.overrides.get("friendships")):
        raise AgainstTheRules(msg("This game is played without beasts, so it has no friendships."))
    for line, number in pad.counts.items():
        if not 0 <= number <= MOST[line]:
            raise AgainstTheRules(OUT_OF_RANGE[line])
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
