"""The family cards that are scored by looking at the boat."""

from collections.abc import Set

from sessions.engine import AgainstTheRules, msg, plural

from .box import CARDS, COLOURS, EDGE, MIDDLE_ROW, Card
from .grid import Square
from .scoring import ON_THE_PAD
from .state import CARDS_KEPT, HeldCard, Player
from .survey import Survey, of_colour, squares_of

WITHDRAWN = 157
TOO_MANY_CARDS = plural(
    "A player keeps {count} card. Rub one out first.",
    "A player keeps {count} cards. Rub one out first.",
    CARDS_KEPT,
)


def card_numbered(number: int) -> Card:
    if number == WITHDRAWN:
        raise AgainstTheRules(msg("Card 157 is withdrawn. Enter the points of 157b on the pad."))
    if number not in CARDS:
        raise AgainstTheRules(
            msg("The app does not know card {number}. Enter its points on the pad.", number=number)
        )
    return CARDS[number]


def follows_pads(number: int | None) -> bool:
    return number in CARDS and CARDS[number].counts in ON_THE_PAD


def show_cards_first(name: str) -> str:
    return msg("Show {name}’s secret cards first.", name=name)


def still_hidden(player: Player) -> str:
    """Why the pad cannot be completed yet, if secret cards are the reason."""
    return show_cards_first(player.name) if player.hand else ""


def look_for(card: Card, boat: Survey) -> tuple[int, Set[Square]]:
    """How many times the card scores on this boat, and the squares that decide it."""
    match card.counts:
        case "edge_colour":
            best = max((of_colour(boat.edge_cats, colour) for colour in COLOURS), key=len)
            return len(best), squares_of(best)
        case "edge_rainbow":
            colours = {cat.colour for cat in boat.edge_cats}
            return len(colours) == len(COLOURS), squares_of(boat.edge_cats)
        case "edge_pairs":
            return len(boat.edge_cats) // 2, squares_of(boat.edge_cats)
        case "middle_row":
            return boat.covered >= MIDDLE_ROW, MIDDLE_ROW
        case "whole_edge":
            return boat.covered >= EDGE, EDGE
        case "three_of_each":
            fewest = min(len(of_colour(boat.cats, colour)) for colour in COLOURS)
            return fewest >= 3, squares_of(boat.cats)
        case "exactly_five":
            cats = of_colour(boat.cats, card.colour)
            return len(cats) == 5, squares_of(cats)
        case "treasures":
            return len(boat.treasures), squares_of(boat.treasures)
    raise LookupError(f"card {card.number} is not scored from the boat")


def held_on(boat: Survey, number: int) -> HeldCard:
    card = card_numbered(number)
    if card.counts in ON_THE_PAD:
        return HeldCard(number=number)
    times, _ = look_for(card, boat)
    return HeldCard(number=number, points=card.points * times)
