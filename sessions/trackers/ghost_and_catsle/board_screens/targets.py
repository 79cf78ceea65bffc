"""The buttons that lie over the drawing: on rooms, and on walls and doors."""

from collections.abc import Iterable

from sessions.engine import View
from sessions.trackers.ghost_and_catsle.board import outer_wall
from sessions.trackers.ghost_and_catsle.board.floor_plan import FloorPlan
from sessions.trackers.ghost_and_catsle.board.tiles import Direction

from . import effects
from .drawing import Window
from .labels import place_label
from .pieces import alone_on


def _target(plan: FloorPlan, tile: int, side: Direction | None = None) -> View:
    return {
        "id": f"{tile}-{side}" if side else str(tile),
        "to": {"tile": tile, "side": side} if side else {"tile": tile},
        "side": side or "",
        "room": plan.room_of[tile],
        "label": place_label(plan, tile, side),
        # Every tile of a room takes a tap, but a keyboard or a screen reader meets the room once.
        "is_twin": side is None and tile not in plan.rooms,
    }


def at_places(plan: FloorPlan, places: Iterable[View]) -> list[View]:
    return [
        _target(plan, tile, place["side"])
        for place in places
        for tile in ([place["tile"]] if place["side"] else plan.rooms[place["tile"]])
    ]


def in_every_room(plan: FloorPlan) -> list[View]:
    return [_target(plan, tile) for tile in plan.tiles]


def at_every_wall(plan: FloorPlan) -> list[View]:
    return [_target(plan, *stop) for stop in outer_wall.stops(plan)]


def at_every_door(plan: FloorPlan) -> list[View]:
    return [_target(plan, *edge) for edge in plan.doors.values()]


def sending(targets: Iterable[View], type_name: str, **arguments: str) -> list[View]:
    return [
        each | {"type": type_name, "arguments": {**arguments, "to": each["to"]}} for each in targets
    ]


def moves(view: View, plan: FloorPlan, mover: str, pay: list[View]) -> list[View]:
    """Every room has its button, since a waiting tap may bring any of them within reach."""
    board, no_move = view["map"], view["why_not"]["move"]
    rooms = {room["number"]: room for room in board["rooms"]}
    targets = []
    for target in in_every_room(plan):
        room, tile = rooms[target["room"]], target["to"]["tile"]
        is_near = {"tile": room["number"], "side": None} in board["moves"]
        does = effects.move_into(room, alone_on(plan, tile), view["order"], pay)
        why_not = no_move if is_near else effects.why_not_into(room, mover)
        targets.append(target | {"does": does, "why_not": why_not})
    if mover == "homeless":
        walk = {"does": [*pay, *effects.NEW_SURROUNDINGS], "why_not": no_move, "of": view["turn"]}
        targets += [each | walk for each in at_places(plan, board["moves"])]
    return sending(targets, "act", action="move")


def in_rows(plan: FloorPlan, targets: list[View]) -> list[list[list[View]]]:
    """For each square of each row, its buttons."""
    return Window.around(plan).rows(
        lambda square: [it for it in targets if plan.tiles[it["to"]["tile"]].square == square]
    )
