"""Where the player on turn can move."""

from sessions.engine import AgainstTheRules, Facts, msg

from . import outer_wall
from .floor_plan import Edge
from .scene import Scene
from .tiles import MapPlace

SAY_WHERE = msg("The castle map is on, so say where the move goes.")
NOT_ADJACENT = msg("The Ghost moves to a room next to its own.")
CLOSED = msg("That room is closed to the Ghost.")
NO_DOOR = msg("A cat moves to the next room, through an open door.")
ALONG_THE_WALL = msg("A homeless cat moves along the outer wall, to the next tile.")
WHICH_SIDE = msg("The cat can reach two sides of that tile. Say which.")


def rooms_for_the_ghost(scene: Scene) -> list[int]:
    """It needs no door, but You cat not pass! keeps it out."""
    adjacent = scene.plan.touching(scene.room_of("ghost"))
    return [room for room in adjacent if room not in scene.closed_rooms]


def rooms_in_reach(scene: Scene) -> list[int]:
    if scene.castle.turn == "ghost":
        return rooms_for_the_ghost(scene)
    return scene.plan.through_doors(scene.here, scene.blocked_doors)


def stops_in_reach(scene: Scene) -> list[Edge]:
    return outer_wall.stops_beside(scene.plan, scene.stop_of(scene.castle.turn))


def move(scene: Scene, to: MapPlace | None) -> Facts:
    if to is None:
        raise AgainstTheRules(SAY_WHERE)
    castle = scene.castle
    if castle.homeless_turn:
        scene.put_outside(castle.turn, _stop_meant(scene, to))
    else:
        room = scene.plan.room_of[to.tile]
        if to.side or room not in rooms_in_reach(scene):
            raise AgainstTheRules(_why_out_of_reach(scene, room))
        castle.board.pawns[castle.turn] = to.tile
    return {**scene.room_facts(to.tile), "outside": castle.homeless_turn}


def _why_out_of_reach(scene: Scene, room: int) -> str:
    if scene.castle.turn != "ghost":
        return NO_DOOR
    return CLOSED if room in scene.closed_rooms else NOT_ADJACENT


def _stop_meant(scene: Scene, to: MapPlace) -> Edge:
    stops = [stop for stop in stops_in_reach(scene) if stop.tile == to.tile]
    if to.side:
        named = outer_wall.stop_at(scene.plan, Edge(to.tile, to.side))
        stops = [stop for stop in stops if stop == named]
    if len(stops) != 1:
        raise AgainstTheRules(WHICH_SIDE if stops else ALONG_THE_WALL)
    return stops[0]
