"""The game's nouns, as messages."""

from collections.abc import Callable

from pydantic import TypeAdapter

from sessions.engine import Facts, listed, msg

from .faces import in_words
from .settings import GhostCard, Mode
from .state import HOUSE, Item, KillCause, Park, Phase

PHASE_NAMES: dict[Phase, str] = {
    "populate": msg("Populate"),
    "rolling": msg("Rolling"),
    "activation": msg("Activation"),
    "cleanup": msg("Cleanup"),
}
MODE_NAMES: dict[Mode, str] = {
    "normal": msg("Normal"),
    "hard": msg("Hard"),
    "impossible": msg("Impossible"),
}
KILL_CAUSES: dict[KillCause, str] = {
    "card": msg("its card"),
    "usual": msg("the usual"),
    "house": msg("the House"),
    "event_2": msg("Event 2"),
    "usual_and_card": msg("the usual and its card"),
    "house_and_card": msg("the House and its card"),
    "event_2_and_card": msg("Event 2 and its card"),
}


def ability(card: GhostCard) -> str:
    if card.kills is None:
        return ""
    return msg("kills {kills}% in {phase}", kills=card.kills, phase=PHASE_NAMES[card.when])


def place_name(park: Park, attraction: int) -> str:
    return _place(attraction, park.site_name(attraction))


def item_name(item: Item) -> str:
    return name_or_number(item.card.name, item.id)


def name_or_number(name: str, item_id: int) -> str:
    return name or msg("Item {number}", number=item_id)


def target_name(kind: str, number: int, card: str, site: str) -> str:
    """`card` and `site` are the names that the players gave, or ""."""
    match kind:
        case "ghost":
            return msg("{ghost} at {place}", ghost=_ghost(card), place=_place(number, site))
        case "generator":
            return msg("the generator at {place}", place=_place(number, site))
        case "event":
            return msg("Event {level}", level=number)
        case "item":
            return name_or_number(card, number)
    raise LookupError(kind)


def _place(attraction: int, name: str) -> str:
    if attraction == HOUSE:
        return msg("Garrote House")
    return name or msg("Attraction {number}", number=attraction)


def _ghost(name: str) -> str:
    return name or msg("the ghost")


def place_facts(park: Park, attraction: int) -> Facts:
    return {"attraction": attraction, "place": park.site_name(attraction)}


def item_facts(item: Item) -> Facts:
    return {"item": item.id, "name": item.card.name}


_NAMES = TypeAdapter(list[str])
_NOUNS: dict[str, Callable[[Facts], str]] = {
    "place": lambda facts: _place(facts["attraction"], facts["place"]),
    "ghost": lambda facts: _ghost(facts["ghost"]),
    "item": lambda facts: name_or_number(facts["name"], facts["item"]),
    "target": lambda facts: target_name(**facts["target"]),
    "faces": lambda facts: in_words(facts["faces"]),
    "players": lambda facts: listed(_NAMES.validate_python(facts["players"])),
    "phase": lambda facts: PHASE_NAMES[facts["phase"]],
    "mode": lambda facts: MODE_NAMES[facts["mode"]],
}


def with_nouns(facts: Facts) -> Facts:
    """A log entry's facts, with `place`, `faces` and the like ready to fill a sentence."""
    return facts | {key: noun(facts) for key, noun in _NOUNS.items() if key in facts}
