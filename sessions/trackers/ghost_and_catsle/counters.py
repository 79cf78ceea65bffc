"""The numbers that `adjust` corrects: their names and their limits."""

from sessions.engine import AgainstTheRules, Counter, msg, msg_in

from .names import AT_START
from .state import HAND_LIMIT, MOST, MOST_ROUNDS, OTHER_TOKENS, Castle, Role

COUNTER_LABELS = {
    "ap": msg("Action points"),
    "pool": msg("Common pool"),
    "round": msg_in("ghost-and-catsle", "Round"),
    "dropped": msg("Dropped parts"),
    "others_found": msg("Other tokens found"),
    "home_points": msg("Home Points"),
    "hand": msg("Cards in hand"),
    "parts": msg("Bagpipe parts"),
    "skips": msg("Turns to skip"),
}
# These two tables name a counter inside a sentence.
TABLE_COUNTERS = {
    "pool": msg_in("ghost-and-catsle", "the pool"),
    "round": msg_in("ghost-and-catsle", "the round"),
    "dropped": msg("the dropped parts"),
    "others_found": msg("the other tokens found"),
}
OWNED_COUNTERS = {
    "ap": msg("{player}’s AP"),
    # Translators: The cards that a player holds.
    "hand": msg("{player}’s hand"),
    "skips": msg("{player}’s turns to skip"),
    "home_points": msg("{player}’s Home Points"),
    "parts": msg("{player}’s bagpipe parts"),
}
NOT_THE_GHOSTS = {
    "home_points": msg("The Ghost has no Home Points."),
    "parts": msg("The Ghost has no bagpipe parts."),
}


def counter_of(castle: Castle, number: str, role: Role | None) -> Counter:
    return _players_counter(castle, number, role) if role else _tables_counter(castle, number)


def _tables_counter(castle: Castle, number: str) -> Counter:
    if number == "ap":
        return Counter.of(castle, "ap", most=MOST, owner=castle.turn)
    most = {
        "pool": len(castle.inside),
        "round": MOST_ROUNDS,
        "dropped": castle.dropped + castle.parts_hidden,
        "others_found": OTHER_TOKENS,
    }
    return Counter.of(castle, number, least=1 if number == "round" else 0, most=most[number])


def _players_counter(castle: Castle, number: str, role: Role) -> Counter:
    most = {"hand": HAND_LIMIT}
    if role == "ghost":
        if number in NOT_THE_GHOSTS:
            raise AgainstTheRules(NOT_THE_GHOSTS[number])
    else:
        cat = castle.cat(role)
        if cat.homeless and number in ("hand", "parts"):
            raise AgainstTheRules(msg("{cat} is homeless, and holds nothing.", cat=AT_START[role]))
        most["parts"] = cat.parts + castle.parts_hidden
    return Counter.of(castle.player(role), number, most=most.get(number, MOST), owner=role)
