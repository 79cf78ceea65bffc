"""Why something cannot be done now, or "". Commands refuse with these, and buttons show them."""

from .state import ALL_GENERATORS, HOUSE, ITEMS_OWNED, Park, Phase


def outside(park: Park, phase: Phase, doing: str) -> str:
    if park.phase == phase:
        return ""
    return f"{doing} in the {phase.title()} phase, and this is {park.phase.title()}."


def no_ghost(park: Park, attraction: int) -> str:
    if park.attractions[attraction].ghost:
        return ""
    return f"There is no ghost at {park.place_name(attraction)}."


def rex_cannot_fall(park: Park, attraction: int) -> str:
    too_soon = park.settings.mode == "impossible" and park.generators < ALL_GENERATORS
    if too_soon and park.is_rex(attraction):
        return "In Impossible mode, Rex cannot fall until the fourth generator stands."
    return ""


def why_not_defeat(park: Park, attraction: int) -> str:
    return (
        no_ghost(park, attraction)
        or outside(park, "activation", "Ghosts are fought")
        or rex_cannot_fall(park, attraction)
    )


def why_not_build(park: Park, attraction: int) -> str:
    if attraction == HOUSE:
        return "Garrote House never takes a generator."
    if park.attractions[attraction].generator:
        return f"{park.place_name(attraction)} already has its generator."
    if park.attractions[attraction].ghost:
        return f"Defeat the ghost at {park.place_name(attraction)} first."
    if park.event_is_open(2):
        return "No generator can be built until Event 2 is cleared."
    return outside(park, "activation", "Generators are built")


def why_not_clear(park: Park, level: int) -> str:
    if level == 1:
        return "Event 1 is never cleared: it adds a die to every later generator."
    if level > len(park.events):
        return f"Event {level} has not been revealed."
    if not park.event_is_open(level):
        return f"Event {level} is already cleared."
    return outside(park, "activation", "Events are cleared")


def why_not_act(park: Park, player: int) -> str:
    """With the dice followed, one Activation is finished before the next begins."""
    if why := outside(park, "activation", "Dice and items are used"):
        return why
    if park.players[player].activated:
        return f"{park.players[player].name} has already activated this round."
    if park.active is not None and park.active != player:
        return f"{park.players[park.active].name} must finish their Activation first."
    return too_many_items(park, player)


def too_many_items(park: Park, player: int) -> str:
    if len(park.players[player].items) <= ITEMS_OWNED:
        return ""
    return f"{park.players[player].name} can own {ITEMS_OWNED} items, and must give one up first."


def heals_with_a_die(park: Park, player: int) -> bool:
    """A table may skip the app's dice for a round, and is then taken at its word."""
    pool = park.pool(player)
    not_rolled = any(not die.face for die in pool) and all(d.banked or not d.face for d in pool)
    return park.settings.dice and not not_rolled


def why_not_heal(park: Park, player: int) -> str:
    name = park.players[player].name
    if why := outside(park, "activation", "A Hand restores guests"):
        return why
    if park.players[player].healed:
        return f"{name} has already used a Hand this round."
    if not heals_with_a_die(park, player):
        return ""
    has_hand = any(die.face == "hand" for die in park.pool(player))
    return why_not_act(park, player) or ("" if has_hand else f"{name} has no Hand.")
