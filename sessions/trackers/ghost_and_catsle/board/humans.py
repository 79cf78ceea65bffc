"""Which human a noise draws, and which cat a human scolds."""

from sessions.trackers.ghost_and_catsle.state import CatRole

from .scene import Scene
from .state import HUMAN_OF, HUMANS, Pawn


def nearest_humans(scene: Scene, room: int) -> list[Pawn]:
    """Counted in rooms, through open doors. A human with no way there does not count."""
    walk = scene.walk_from(room)
    away = {human: walk[scene.room_of(human)] for human in HUMANS if scene.room_of(human) in walk}
    return [human for human in away if away[human] == min(away.values())]


def ways_to_come(scene: Scene, room: int) -> list[tuple[Pawn, int]]:
    """The nearest human comes one room closer. If one is there already, nobody moves."""
    walk = scene.walk_from(room)
    return [
        (human, step)
        for human in nearest_humans(scene, room)
        for step in scene.plan.through_doors(scene.room_of(human), scene.blocked_doors)
        if walk[step] < walk[scene.room_of(human)]
    ]


def cats_caught(scene: Scene, room: int) -> list[CatRole]:
    """The cats that a human finds beside a fallen object."""
    return scene.cats_in(room) if scene.humans_in(room) else []


def is_defended(scene: Scene, cat: CatRole) -> bool:
    return scene.room_of(HUMAN_OF[cat]) == scene.room_of(cat)


def cats_to_scold(scene: Scene, room: int) -> list[CatRole]:
    """Not one whose own human is there, nor one that was scolded in this turn already."""
    return [
        cat
        for cat in cats_caught(scene, room)
        if not is_defended(scene, cat) and not scene.castle.cats[cat].scolded
    ]
