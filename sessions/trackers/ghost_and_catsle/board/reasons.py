"""Why something cannot be done in this room."""

from sessions.engine import msg

from .scene import Scene
from .state import HUMAN_OF
from .tiles import Thing

NEEDS: dict[str, Thing] = {
    "ambush-cat": "armour",
    "claw-the-carpet": "carpet",
    "curtain-climbing": "curtain",
    "scratch-the-furniture": "furniture",
}
NOT_IN_THE_ROOM: dict[Thing, str] = {
    "armour": msg("This room has no suit of armour."),
    "carpet": msg("This room has no carpet."),
    "curtain": msg("This room has no curtain."),
    "furniture": msg("This room has no furniture."),
}
NOTHING_TO_SEARCH = msg("This room has no furniture, curtain or carpet to search.")
WATCHED = msg("Another cat’s human is in this room.")
NO_GHOST = msg("The Ghost is not in this room.")
NO_PART = msg("No bagpipe part lies in this room.")
NO_VICTIM = msg("A steal needs a cat in the Ghost’s room, with a hand of two or more.")
NOT_WITH_THE_BARD = msg("Every cat that holds a part must be in the human bard’s room.")


def why_not_here(scene: Scene, slug: str) -> str | None:
    if thing := NEEDS.get(slug):
        if thing not in scene.plan.things_in(scene.here):
            return NOT_IN_THE_ROOM[thing]
        own_human = HUMAN_OF.get(scene.castle.turn)
        if thing != "armour" and set(scene.humans_in(scene.here)) - {own_human}:
            return WATCHED
    if slug == "purr-ceptive-eyes" and not scene.plan.things_in(scene.here) - {"armour"}:
        return NOTHING_TO_SEARCH
    if slug == "nyan-guard" and scene.room_of("ghost") != scene.here:
        return NO_GHOST
    return None
