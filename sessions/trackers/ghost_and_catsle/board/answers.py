"""What can be chosen in answer to each question."""

from typing import NamedTuple

from . import outer_wall
from .humans import cats_to_scold, nearest_humans, ways_to_come
from .moving import rooms_for_the_ghost
from .scene import Scene, is_homeless
from .state import HUMANS, Pawn, Question
from .tiles import Direction


class Option(NamedTuple):
    pawn: Pawn | None = None
    tile: int | None = None
    side: Direction | None = None


def options_of(scene: Scene, question: Question) -> list[Option]:
    plan, room = scene.plan, scene.plan.room_of[question.tile]
    match question.kind:
        case "who_comes":
            return [Option(human, step) for human, step in ways_to_come(scene, room)]
        case "who_is_scolded":
            return [Option(cat) for cat in cats_to_scold(scene, room)]
        case "where_cat_lands" if is_homeless(scene.castle, question.pawn):
            return [Option(None, *stop) for stop in outer_wall.landings(plan, room)]
        case "which_door" if question.timer in scene.castle.timers:
            return [Option(None, *plan.doors[it]) for it in plan.doors_of(room)]
        case "where_it_falls":
            return [Option(tile=any_room) for any_room in plan.rooms]
        case "where_ghost_goes":
            return [Option(tile=adjacent) for adjacent in rooms_for_the_ghost(scene)]
        case "which_human":
            return [Option(human) for human in HUMANS if rooms_within(scene, human, 1)]
        case "which_nearest_human":
            return [Option(human) for human in nearest_humans(scene, room)]
        case "where_human_goes" if question.pawn in HUMANS:
            return [Option(tile=it) for it in rooms_within(scene, question.pawn, question.steps)]
    return []


def rooms_within(scene: Scene, human: Pawn, steps: int) -> list[int]:
    walk = scene.walk_from(scene.room_of(human))
    return sorted(room for room in walk if 0 < walk[room] <= steps)
