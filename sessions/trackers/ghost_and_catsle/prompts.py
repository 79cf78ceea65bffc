"""The one line of advice in the banner. An urgent one asks the players to do something."""

from sessions.engine import View, msg, plural, sentences

from .board.lines import MID_SENTENCE
from .cards import CARDS
from .names import AT_START, listed_at_start
from .state import HAND_LIMIT, PARTS

TURN_THE_TOKEN = msg("Turn the token over. Is it a bagpipe part?")
MOVE_THE_HUMAN = msg("Move the nearest human. If they find a cat there, tap its Scold.")
MOVE_THE_HUMAN_UNBUILT = msg(
    "Move the nearest human. If they find a cat, tap that cat, then Scold."
)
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
MAP_TIP = msg("Tap a marked room to move there.")


def prompt_of(view: View) -> View:
    urgent = _urgent(view)
    return {"text": urgent or _advice(view), "urgent": bool(urgent)}


def _urgent(view: View) -> str | None:
    card, board = CARDS.get(view["last_card"]), view["map"]
    if view["discards"]:
        return _must_discard(view["discards"])
    if view["searching"]:
        return TURN_THE_TOKEN
    if board and not board["fault"]:
        return _from_the_map(board)
    if card and card.does == "knock_over":
        return MOVE_THE_HUMAN_UNBUILT if board else MOVE_THE_HUMAN
    return None


def _from_the_map(board: View) -> str:
    """What the real pawns must now do, then what is left to choose."""
    if board["unplaced"]:
        return msg("Where is {pawn}? Tap its place.", pawn=MID_SENTENCE[board["unplaced"][0]])
    told = [event["text"] for event in board["events"]]
    return sentences(*told, board["question"] and board["question"]["text"])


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
    if view["map"] and view["map"]["ready"]:
        return MAP_TIP
    return GHOSTS_TIP if turn == "ghost" else CATS_TIP
