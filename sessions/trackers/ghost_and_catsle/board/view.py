"""The view's `map`."""

from sessions.engine import filled
from sessions.trackers.ghost_and_catsle.state import Castle

from .answers import options_of
from .floor_plan import plan_of
from .legality import fault_of
from .lines import MID_SENTENCE, QUESTIONS, event_line
from .moving import rooms_in_reach, stops_in_reach
from .scene import Scene, is_homeless, pawns_in, unplaced
from .state import Board, Pawn
from .tiles import THINGS, Direction, all_turned
from .view_types import (
    CastleMapView,
    CastleRoomView,
    CastleTileView,
    MapEventView,
    MapPlaceView,
    MapQuestionView,
)


def map_of(castle: Castle) -> CastleMapView | None:
    board = castle.board
    if not board.on:
        return None
    scene = Scene(castle, plan_of(board))
    fault, waiting = fault_of(scene.plan), unplaced(castle)
    is_ready = not fault and not waiting
    placed = [] if fault else [pawn for pawn in pawns_in(castle) if pawn not in waiting]
    blocked, closed = scene.blocked_doors, set() if fault else scene.closed_rooms
    is_in_play = is_ready and not castle.winner
    return {
        "ready": is_ready,
        "fault": {"why": fault.why, "tiles": list(fault.tiles)} if fault else None,
        "unplaced": waiting,
        "tiles": _tiles(board),
        "rooms": [_room(scene, room, room in closed) for room in scene.plan.rooms],
        "doors": [
            {"tiles": list(door), "side": edge.side, "blocked": door in blocked}
            for door, edge in scene.plan.doors.items()
        ],
        "castles": sorted(kept.name for kept in board.castles),
        "pawns": {pawn: _place_of(scene, pawn) for pawn in placed},
        "dropped": scene.dropped,
        "moves": _moves(scene) if is_in_play else [],
        "question": _question(scene) if is_in_play else None,
        "events": _events(castle) if is_ready else [],
    }


def _place(tile: int, side: Direction | None = None) -> MapPlaceView:
    return {"tile": tile, "side": side}


def _place_of(scene: Scene, pawn: Pawn) -> MapPlaceView:
    if is_homeless(scene.castle, pawn):
        return _place(*scene.stop_of(pawn))
    return _place(scene.castle.board.pawns[pawn])


def _tiles(board: Board) -> list[CastleTileView]:
    placements = {each.tile: each for each in board.layout}
    tiles: list[CastleTileView] = []
    for number, tile in enumerate(board.tiles, 1):
        at = placements.get(number)
        turns = at.turns if at else 0
        tiles.append(
            {
                "number": number,
                "colour": tile.colour,
                "blocked": list(all_turned(tile.blocked, turns)),
                "holds": [thing for thing in THINGS if thing in tile.holds],
                "at": {"x": at.x, "y": at.y} if at else None,
                "turns": turns,
            }
        )
    return tiles


def _room(scene: Scene, room: int, is_closed: bool) -> CastleRoomView:
    plan = scene.plan
    return {
        "number": room,
        "colour": plan.tiles[room].colour,
        "tiles": list(plan.rooms[room]),
        "holds": sorted(plan.things_in(room), key=THINGS.index),
        "doors_to": plan.through_doors(room, scene.blocked_doors),
        "touches": plan.touching(room),
        "closed_to_ghost": is_closed,
    }


def _moves(scene: Scene) -> list[MapPlaceView]:
    if scene.castle.homeless_turn:
        return [_place(*stop) for stop in stops_in_reach(scene)]
    return [_place(room) for room in rooms_in_reach(scene)]


def _question(scene: Scene) -> MapQuestionView | None:
    question = scene.castle.reminder.question
    # A correction since it was asked may have left nothing to choose.
    if question is None or not (options := options_of(scene, question)):
        return None
    return {
        "kind": question.kind,
        "text": filled(QUESTIONS[question.kind], {"pawn": MID_SENTENCE[question.pawn]}),
        "options": [
            {"pawn": pawn, "to": _place(tile, side) if tile else None}
            for pawn, tile, side in options
        ],
    }


def _events(castle: Castle) -> list[MapEventView]:
    return [
        {
            "kind": event.kind,
            "pawn": event.pawn,
            "room": event.room,
            "came_from": event.came_from,
            "text": event_line(event.model_dump()),
        }
        for event in castle.reminder.events
    ]
