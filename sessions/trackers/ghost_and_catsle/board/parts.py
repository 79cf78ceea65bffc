"""The bagpipe parts on the map: dropped by a cat that is thrown out, picked up, and delivered."""

from sessions.trackers.ghost_and_catsle.state import PARTS, CatRole

from . import outer_wall
from .scene import Scene
from .state import Question


def land_outside(scene: Scene, cat: CatRole) -> None:
    """Call it while the cat still holds its parts. On a tie it waits at the first wall."""
    castle, room = scene.castle, scene.room_of(cat)
    tile = castle.board.pawns[cat]
    if parts := castle.cats[cat].parts:
        castle.board.dropped = [*scene.dropped, *[tile] * parts]
        scene.tell("dropped", cat, tile)
    first, *others = outer_wall.landings(scene.plan, room)
    scene.put_outside(cat, first)
    if castle.winner:
        return
    if others:
        castle.reminder.question = Question(kind="where_cat_lands", tile=tile, pawn=cat)
    else:
        scene.tell("landed", cat, first.tile)


def _parts_here(scene: Scene) -> list[int]:
    return [tile for tile in scene.dropped if scene.plan.room_of[tile] == scene.here]


def can_pick_up(scene: Scene) -> bool:
    """A part whose place nobody has given may be anywhere."""
    return bool(_parts_here(scene)) or len(scene.dropped) < scene.castle.dropped


def pick_up(scene: Scene) -> None:
    lying = scene.dropped
    if here := _parts_here(scene):
        lying.remove(here[0])
    scene.castle.board.dropped = lying


def are_with_the_bard(scene: Scene) -> bool:
    """All three parts are held by cats in the human bard's room."""
    cats = scene.cats_in(scene.room_of("human_bard"))
    return sum(scene.castle.cats[cat].parts for cat in cats) == PARTS


def deliver_if_there(scene: Scene) -> None:
    if are_with_the_bard(scene):
        scene.castle.delivered = True
        scene.castle.reminder.question = None
        scene.tell("cats_won", "human_bard", scene.room_of("human_bard"))
