"""The log line and the Undo label of `act`."""

from functools import lru_cache

from sessions.engine import Facts, filled, msg, msg_in, plural, sentences

from .board.lines import events_told
from .cards import CARDS, UNNAMED
from .names import AS_OBJECT, AT_START, listed_at_start

LINES = {
    "move": msg("{actor} moved ({cost})"),
    "draw": msg("{actor} drew a card ({cost})"),
    "exchange": msg("{actor} exchanged a card ({cost})"),
    "card": msg("{actor} played {card} ({cost})"),
    "pick_up": msg("{actor} picked up a bagpipe part ({cost})"),
    "noise": msg("{actor} made a noise outside ({cost})"),
    "spend": msg("{actor} spent a point ({cost})"),
}
LINES_WITH_TARGET = {
    "exchange": msg("{actor} exchanged a card with {target} ({cost})"),
    "card": msg("{actor} played {card} on {target} ({cost})"),
}
STOLE_FROM = {
    "bard": msg("The Ghost stole a card from the Bard ({cost})"),
    "druid": msg("The Ghost stole a card from the Druid ({cost})"),
    "knight": msg("The Ghost stole a card from the Knight ({cost})"),
}
MOVED_TO = msg("{actor} moved to room {room} ({cost})")
MOVED_OUTSIDE = msg("{actor} moved to the wall of room {room} ({cost})")
LABELS = {
    "move": msg_in("ghost-and-catsle", "Move"),
    "draw": msg_in("ghost-and-catsle", "Draw"),
    "steal": msg_in("ghost-and-catsle", "Steal"),
    "exchange": msg_in("ghost-and-catsle", "Exchange"),
    "pick_up": msg_in("ghost-and-catsle", "Pick up"),
    "noise": msg_in("ghost-and-catsle", "Noise"),
    "spend": msg("Spend 1 AP"),
}
FREE = msg_in("costs no action point", "free")


def action_line(facts: Facts) -> str:
    line = _line(
        facts["action"], facts["actor"], facts["target"], facts["card"], facts["own"], facts["pool"]
    )
    if to := facts.get("to"):
        cost = _cost(facts["own"], facts["pool"])
        nouns = {"actor": AT_START[facts["actor"]], "room": to["room"], "cost": cost}
        line = filled(MOVED_OUTSIDE if to["outside"] else MOVED_TO, nouns)
    return sentences(line, events_told(facts.get("events", ())), _must_discard(facts["discards"]))


# Cached, since every seat's Undo button words its last action again after each command.
@lru_cache(maxsize=1024, typed=True)
def _line(
    action: str, actor: str, target: str | None, card: str | None, own: int, pool: int
) -> str:
    nouns = {"actor": AT_START[actor], "card": _card_name(card), "cost": _cost(own, pool)}
    if target is None:
        return filled(LINES[action], nouns)
    if action == "steal":
        return filled(STOLE_FROM[target], nouns)
    return filled(LINES_WITH_TARGET[action], nouns | {"target": AS_OBJECT[target]})


def action_label(facts: Facts) -> str:
    return _card_name(facts["card"]) if facts["action"] == "card" else LABELS[facts["action"]]


def _card_name(slug: str | None) -> str:
    return (UNNAMED if slug is None else CARDS[slug]).name


def _cost(own: int, pool: int) -> str:
    if own > 0 and pool > 0:
        # Translators: AP are action points. The pool holds those that the cats share.
        return msg("{own} AP and {pool} from the pool", own=own, pool=pool)
    if pool > 0:
        return msg("{pool} from the pool", pool=pool)
    return msg("{own} AP", own=own) if own > 0 else FREE


def _must_discard(roles: list[str]) -> str | None:
    if not roles:
        return None
    players = listed_at_start(roles)
    # Translators: Discard cards. The form follows the number of players named.
    return plural("{players} must discard", "{players} must discard", len(roles), players=players)
