"""The one line of advice in the banner. An urgent one asks the players to do something."""

from sessions.engine import View, msg, plural

from .cards import CARDS
from .names import AT_START, listed_at_start
from .state import HAND_LIMIT, PARTS

TURN_THE_TOKEN = msg("Turn the token over. Is it a bagpipe part?")
MOVE_THE_HUMAN = msg("Move the nearest human. If they find a cat there, tap its Scold.")
ALL_PARTS_HELD = msg("All three parts! Bring every cat that holds one to the human bard.")
HOMELESS = msg("Homeless: move along the outer wall, or make a noise to lure a human.")
FREE_ACTIONS = {
    "druid": msg("{cat} can draw once for free.", cat=AT_START["druid"]),
    "knight": msg("{cat} can move once for free.", cat=AT_START["knight"]),
    "bard": msg("{cat} can exchange once for free.", cat=AT_START["bard"]),
}
NO_POINTS = msg("No points left. Play a card that costs nothing, or end the turn.")
GHOSTS_TIP = msg("Knock something over near a cat, and let it take the blame.")
CATS_TIP = msg("Your own points go first, then the pool that all the cats share.")


def prompt_of(view: View) -> View:
    urgent = _urgent(view)
    return {"text": urgent or _advice(view), "urgent": bool(urgent)}


def _urgent(view: View) -> str | None:
    card = CARDS.get(view["last_card"])
    if view["discards"]:
        return _must_discard(view["discards"])
    if view["searching"]:
        return TURN_THE_TOKEN
    return MOVE_THE_HUMAN if card and card.does == "knock_over" else None


def _must_discard(discards: dict[str, int]) -> str:
    players, cards = listed_at_start(discards), max(discards.values())
    if len(discards) == 1:
        return plural(
            "{player} must discard {count} card, down to {limit}.",
            "{player} must discard {count} cards, down to {limit}.",
            cards,
            player=players,
            limit=HAND_LIMIT,
        )
    return plural(
        "{players} must each discard {count} card, down to {limit}.",
        "{players} must each discard {count} cards, down to {limit}.",
        cards,
        players=players,
        limit=HAND_LIMIT,
    )


def _advice(view: View) -> str:
    card, turn = CARDS.get(view["last_card"]), view["turn"]
    if card and card.does in (None, "timer"):
        return card.text
    if view["tokens"]["parts_held"] == PARTS:
        return ALL_PARTS_HELD
    if turn != "ghost" and view["cats"][turn]["homeless"]:
        return HOMELESS
    if view["free_action"]:
        return FREE_ACTIONS[turn]
    if view["why_not"]["spend"]:
        return NO_POINTS
    return GHOSTS_TIP if turn == "ghost" else CATS_TIP
