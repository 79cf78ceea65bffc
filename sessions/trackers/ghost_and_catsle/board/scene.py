"""Who and what is where, in a game that is being played on the map."""

from dataclasses import dataclass

from sessions.trackers.ghost_and_catsle.state import Castle, CatRole

from . import outer_wall
from .floor_plan import Door, Edge, FloorPlan, plan_of
from .legality import fault_of
from .state import HUMANS, MOST_EVENTS, Event, EventKind, Pawn

BLOCKS_A_DOOR = "ambush-cat"


def pawns_in(castle: Castle) -> list[Pawn]:
    return [*castle.roles, *HUMANS]


def unplaced(castle: Castle) -> list[Pawn]:
    return [pawn for pawn in pawns_in(castle) if pawn not in castle.board.pawns]


def is_homeless(castle: Castle, pawn: str) -> bool:
    return any(role == pawn and cat.homeless for role, cat in castle.cats.items())


@dataclass(frozen=True)
class Scene:
    castle: Castle
    plan: FloorPlan

    def room_of(self, pawn: Pawn) -> int:
        """For a homeless cat, the room behind its wall."""
        return self.plan.room_of[self.castle.board.pawns[pawn]]

    @property
    def here(self) -> int:
        """The room of the player on turn."""
        return self.room_of(self.castle.turn)

    def stop_of(self, cat: Pawn) -> Edge:
        """Where a homeless cat stands. If the tiles have moved since, at the nearest wall."""
        board = self.castle.board
        side = board.outside.get(cat)
        stop = side and outer_wall.stop_at(self.plan, Edge(board.pawns[cat], side))
        return stop or outer_wall.landings(self.plan, self.room_of(cat))[0]

    def humans_in(self, room: int) -> list[Pawn]:
        return [human for human in HUMANS if self.room_of(human) == room]

    def cats_in(self, room: int) -> list[CatRole]:
        return [cat for cat in self.castle.inside if self.room_of(cat) == room]

    @property
    def blocked_doors(self) -> set[Door]:
        timers = self.castle.timers.values()
        return {(min(it.tiles), max(it.tiles)) for it in timers if len(it.tiles) == 2}

    @property
    def closed_rooms(self) -> set[int]:
        timers = self.castle.timers.values()
        return {self.plan.room_of[it.tiles[0]] for it in timers if len(it.tiles) == 1}

    @property
    def dropped(self) -> list[int]:
        """The tiles on which parts lie. A part that a correction added may have none yet."""
        return self.castle.board.dropped[: self.castle.dropped]

    def walk_from(self, room: int) -> dict[int, int]:
        return self.plan.walk_from(room, self.blocked_doors)

    def put(self, pawn: Pawn, room: int) -> None:
        """On the room's emptiest tile, so that the pawns can be told apart."""
        pawns = self.castle.board.pawns
        others = [tile for other, tile in pawns.items() if other != pawn]
        pawns[pawn] = min(self.plan.rooms[room], key=others.count)

    def put_outside(self, cat: Pawn, stop: Edge) -> None:
        self.castle.board.pawns[cat], self.castle.board.outside[cat] = stop

    def room_facts(self, tile: int) -> dict[str, int | str]:
        return {"room": self.plan.room_of[tile], "colour": self.plan.tiles[tile].colour}

    def tell(self, kind: EventKind, pawn: Pawn, tile: int, came_from: int | None = None) -> None:
        facts = {"kind": kind, "pawn": pawn, "came_from": came_from, **self.room_facts(tile)}
        reminder = self.castle.reminder
        reminder.events = [*reminder.events, Event.model_validate(facts)][-MOST_EVENTS:]


def scene_of(castle: Castle) -> Scene | None:
    """None until the map is on, its castle is legal, and every pawn has a place."""
    if not castle.board.on or unplaced(castle):
        return None
    plan = plan_of(castle.board)
    return None if fault_of(plan) else Scene(castle, plan)


def play_goes_on(castle: Castle) -> Scene | None:
    """Call it whenever real pawns may move. If the map cannot follow, it forgets their places."""
    board, scene = castle.board, scene_of(castle)
    board.has_begun = True
    if scene is None:
        board.pawns, board.outside, board.dropped = {}, {}, []
        castle.reminder.question, castle.reminder.events = None, []
    return scene
