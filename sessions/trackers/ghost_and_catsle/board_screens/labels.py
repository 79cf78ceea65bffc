"""What a screen reader says of the map."""

from collections.abc import Iterable

from sessions.engine import View, filled, listed, msg, msg_in, plural, sentences
from sessions.trackers.ghost_and_catsle.board.floor_plan import FloorPlan
from sessions.trackers.ghost_and_catsle.board.lines import AT_START, MID_SENTENCE, room_number
from sessions.trackers.ghost_and_catsle.board.tiles import Direction

COLOUR_NAMES = {
    "grey": msg_in("ghost-and-catsle", "Grey"),
    "red": msg_in("ghost-and-catsle", "Red"),
    "orange": msg_in("ghost-and-catsle", "Orange"),
    "yellow": msg_in("ghost-and-catsle", "Yellow"),
    "green": msg_in("ghost-and-catsle", "Green"),
    "blue": msg_in("ghost-and-catsle", "Blue"),
    "purple": msg_in("ghost-and-catsle", "Purple"),
    "brown": msg_in("ghost-and-catsle", "Brown"),
}
THING_NAMES = {
    "furniture": msg_in("ghost-and-catsle", "Furniture"),
    "curtain": msg_in("ghost-and-catsle", "Curtain"),
    "carpet": msg_in("ghost-and-catsle", "Carpet"),
    "armour": msg_in("ghost-and-catsle", "Armour"),
}
THINGS_MID_SENTENCE = {
    "furniture": msg_in("in “It has {things}.”", "furniture"),
    "curtain": msg_in("in “It has {things}.”", "a curtain"),
    "carpet": msg_in("in “It has {things}.”", "a carpet"),
    "armour": msg_in("in “It has {things}.”", "a suit of armour"),
}
BLOCKED_SIDES = {
    "north": msg("The top side is blocked."),
    "east": msg("The right side is blocked."),
    "south": msg("The bottom side is blocked."),
    "west": msg("The left side is blocked."),
}
WALLS = {
    "north": msg("The wall above room {room}"),
    "east": msg("The wall to the right of room {room}"),
    "south": msg("The wall below room {room}"),
    "west": msg("The wall to the left of room {room}"),
}


def room_at(plan: FloorPlan, tile: int) -> str:
    return room_number({"room": plan.room_of[tile], "colour": plan.tiles[tile].colour})


def place_label(plan: FloorPlan, tile: int, side: Direction | None) -> str:
    room = room_at(plan, tile)
    if side is None:
        return msg("To room {room}", room=room)
    if other := plan.neighbours(tile).get(side):
        return msg(
            "The door from room {room} to room {other}",
            room=room,
            other=room_at(plan, other.number),
        )
    return filled(WALLS[side], {"room": room})


def sides_label(blocked: Iterable[str]) -> str:
    return sentences(*(BLOCKED_SIDES[side] for side in blocked))


def _holds(things: list[str]) -> str | None:
    named = listed(THINGS_MID_SENTENCE[thing] for thing in things)
    # Translators: Said of a tile and of a room alike.
    return msg("It has {things}.", things=named) if things else None


def tile_label(tile: View) -> str:
    name = msg("Tile {tile}: {colour}.", tile=tile["number"], colour=COLOUR_NAMES[tile["colour"]])
    return sentences(name, _holds(tile["holds"]), sides_label(tile["blocked"]))


def room_description(board: View, plan: FloorPlan, room: View) -> str:
    here = {pawn: at for pawn, at in board["pawns"].items() if at["tile"] in room["tiles"]}
    inside = [MID_SENTENCE[pawn] for pawn, at in here.items() if not at["side"]]
    outside = [AT_START[pawn] for pawn, at in here.items() if at["side"]]
    parts = sum(tile in room["tiles"] for tile in board["dropped"])
    exits = [room_at(plan, other) for other in room["doors_to"]]
    is_barred = any(it["blocked"] and {*it["tiles"]} & {*room["tiles"]} for it in board["doors"])
    return sentences(
        msg("This is room {room}.", room=room_at(plan, room["number"])),
        plural("Here is {pawns}.", "Here are {pawns}.", len(inside), pawns=listed(inside))
        if inside
        else None,
        *(msg("{pawn} is outside this room.", pawn=pawn) for pawn in outside),
        plural("{count} part lies here.", "{count} parts lie here.", parts) if parts else None,
        _holds(room["holds"]),
        plural(
            "From here you can walk to room {rooms}.",
            "From here you can walk to rooms {rooms}.",
            len(exits),
            rooms=listed(exits),
        )
        if exits
        else None,
        msg("This room has a blocked door.") if is_barred else None,
        msg("This room is closed to the Ghost.") if room["closed_to_ghost"] else None,
    )
