"""The game's nouns, as messages."""

from collections.abc import Callable

from pydantic import TypeAdapter

from sessions.engine import Facts, listed, msg, msg_in

from .faces import in_words
from .settings import GhostCard, Mode
from .state import HOUSE, Item, KillCause, Park, Phase

PHASE_NAMES: dict[Phase, str] = {
    # Translators: The phase in which new ghosts arrive. The four phases need short names.
    "populate": msg_in("ghostland", "Populate"),
    "rolling": msg_in("ghostland", "Rolling"),
    "activation": msg_in("ghostland", "Activation"),
    # Translators: The phase in which events are revealed and ghosts kill guests.
    "cleanup": msg_in("ghostland", "Cleanup"),
}
MODE_NAMES: dict[Mode, str] = {
    "normal": msg_in("ghostland", "Normal"),
    "hard": msg_in("ghostland", "Hard"),
    "impossible": msg_in("ghostland", "Impossible"),
}
KILL_CAUSES: dict[KillCause, str] = {
    # Translators: Why a ghost kills so many: its card says so, or the usual rule, or Garrote House.
    "card": msg_in("ghostland", "its card"),
    # Translators: The usual percentage that a ghost kills.
    "usual": msg_in("ghostland", "the usual"),
    # Translators: Garrote House.
    "house": msg_in("ghostland", "the House"),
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
            # Translators: {ghost} is a name or “the ghost”, and {place} is an attraction's name.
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
