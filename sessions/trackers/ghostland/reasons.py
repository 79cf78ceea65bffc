"""Why something cannot be done now, or "". Commands refuse with these, and buttons show them."""

from sessions.engine import filled, msg, plural

from .state import ALL_GENERATORS, HOUSE, ITEMS_OWNED, Park, Phase
from .terms import PHASE_NAMES, place_name

# The phase in which each action is taken, and the refusal in any other.
ACTION_PHASES: dict[str, tuple[Phase, str]] = {
    "roll": ("rolling", msg("Dice are rolled in the Rolling phase, and this is {now}.")),
    "reroll": ("rolling", msg("Dice are rerolled in the Rolling phase, and this is {now}.")),
    "defeat": ("activation", msg("Ghosts are fought in the Activation phase, and this is {now}.")),
    "build": (
        "activation",
        msg("Generators are built in the Activation phase, and this is {now}."),
    ),
    "clear": ("activation", msg("Events are cleared in the Activation phase, and this is {now}.")),
    "spend": (
        "activation",
        msg("Dice and items are used in the Activation phase, and this is {now}."),
    ),
    "heal": (
        "activation",
        msg("A Hand restores guests in the Activation phase, and this is {now}."),
    ),
    "activate": (
        "activation",
        msg("Characters activate in the Activation phase, and this is {now}."),
    ),
    "bank": ("cleanup", msg("A die is banked in the Cleanup phase, and this is {now}.")),
}
EVENT_2_BLOCKS = msg("No generator can be built until Event 2 is cleared.")


def wrong_phase(park: Park, action: str) -> str:
    phase, refusal = ACTION_PHASES[action]
    return "" if park.phase == phase else filled(refusal, {"now": PHASE_NAMES[park.phase]})


def no_ghost(park: Park, attraction: int) -> str:
    if park.attractions[attraction].ghost:
        return ""
    return msg("There is no ghost at {place}.", place=place_name(park, attraction))


def rex_cannot_fall(park: Park, attraction: int) -> str:
    too_soon = park.settings.mode == "impossible" and park.generators < ALL_GENERATORS
    if too_soon and park.is_rex(attraction):
        return msg("In Impossible mode, Rex cannot fall until the fourth generator stands.")
    return ""


def why_not_defeat(park: Park, attraction: int) -> str:
    return (
        no_ghost(park, attraction)
        or wrong_phase(park, "defeat")
        or rex_cannot_fall(park, attraction)
    )


def why_not_build(park: Park, attraction: int) -> str:
    if attraction == HOUSE:
        return msg("Garrote House never takes a generator.")
    if park.attractions[attraction].generator:
        return msg("{place} already has its generator.", place=place_name(park, attraction))
    if park.attractions[attraction].ghost:
        return msg("Defeat the ghost at {place} first.", place=place_name(park, attraction))
    if park.event_is_open(2):
        return EVENT_2_BLOCKS
    return wrong_phase(park, "build")


def why_not_clear(park: Park, level: int) -> str:
    if level == 1:
        return msg("Event 1 is never cleared: it adds a die to every later generator.")
    if level > len(park.events):
        return msg("Event {level} has not been revealed.", level=level)
    if not park.event_is_open(level):
        return msg("Event {level} is already cleared.", level=level)
    return wrong_phase(park, "clear")


def why_not_act(park: Park, player: int) -> str:
    """With dice on, one player finishes their Activation before the next begins."""
    if why := wrong_phase(park, "spend"):
        return why
    if park.players[player].activated:
        return msg("{name} has already activated this round.", name=park.players[player].name)
    if park.active is not None and park.active != player:
        return msg(
            "{name} must finish their Activation first.", name=park.players[park.active].name
        )
    return too_many_items(park, player)


def too_many_items(park: Park, player: int) -> str:
    if len(park.players[player].items) <= ITEMS_OWNED:
        return ""
    name = park.players[player].name
    return plural(
        "{name} can own {count} item, and must give one up first.",
        "{name} can own {count} items, and must give one up first.",
        ITEMS_OWNED,
        name=name,
    )


def heals_with_a_die(park: Park, player: int) -> bool:
    """False if the player has not rolled in the app this round: healing then needs no die."""
    pool = park.pool(player)
    not_rolled = any(not die.face for die in pool) and all(d.banked or not d.face for d in pool)
    return park.settings.dice and not not_rolled


def why_not_heal(park: Park, player: int) -> str:
    name = park.players[player].name
    if why := wrong_phase(park, "heal"):
        return why
    if park.players[player].healed:
        return msg("{name} has already used a Hand this round.", name=name)
    if not heals_with_a_die(park, player):
        return ""
    has_hand = any(die.face == "hand" for die in park.pool(player))
    return why_not_act(park, player) or ("" if has_hand else msg("{name} has no Hand.", name=name))
