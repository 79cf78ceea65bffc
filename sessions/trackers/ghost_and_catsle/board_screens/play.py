"""The play screen and the display, with the map on."""

from typing import Any

from sessions.engine import View, msg, msg_in
from sessions.trackers.ghost_and_catsle.board.floor_plan import FloorPlan
from sessions.trackers.ghost_and_catsle.board.lines import LABELS
from sessions.trackers.ghost_and_catsle.board.placing import PART_PIECES
from sessions.trackers.ghost_and_catsle.board.scene import BLOCKS_A_DOOR
from sessions.trackers.ghost_and_catsle.cards import CARDS

from . import effects, targets
from .drawing import Window, floors, plan_in
from .labels import room_description
from .pieces import pieces_of


def with_map(view: View, context: dict[str, Any]) -> dict[str, Any]:
    """`context` is that of the screen without a map."""
    board = view["map"]
    victims = {
        role: LABELS[role] for role, cat in view["cats"].items() if not cat["why_not"]["steal"]
    }
    steal = effects.steal(view["order"], context["acts"]["spend"]["does"])
    context = context | {
        "victims": victims,
        "steal": steal,
        "shows_finds": view["searching"] or not view["why_not"]["deliver"],
    }
    if board["fault"]:
        return context
    plan = plan_in(board)
    drawn = {
        "frame": Window.around(plan).frame(),
        "floors": floors(plan),
        "pieces": pieces_of(view, plan),
        "described": {it["number"]: room_description(board, plan, it) for it in board["rooms"]},
        "rooms_of": {
            role: plan.room_of[board["pawns"][role]["tile"]]
            for role in view["order"]
            if role in board["pawns"]
        },
        "rows": targets.in_rows(plan, _targets(view, plan, context)),
        "answers": _answers(board),
        "movable": _movable(view),
        "every_place": targets.in_rows(plan, _every_place(view, plan)),
    }
    return context | drawn | (_foreseen(view, context) if board["ready"] else {})


def _is_homeless(view: View, pawn: str) -> bool:
    return pawn in view["cats"] and view["cats"][pawn]["homeless"]


def _targets(view: View, plan: FloorPlan, context: dict[str, Any]) -> list[View]:
    board = view["map"]
    if board["unplaced"]:
        pawn = board["unplaced"][0]
        places = targets.at_every_wall if _is_homeless(view, pawn) else targets.in_every_room
        return targets.sending(places(plan), "correct_position", piece=pawn)
    if question := board["question"]:
        options = [option["to"] for option in question["options"] if not option["pawn"]]
        return targets.sending(targets.at_places(plan, options), "choose")
    return targets.moves(view, plan, context["now"]["mover"], context["acts"]["move"]["does"])


def _answers(board: View) -> list[View]:
    """The options that name a pawn, which have their buttons under the map."""
    options = board["question"]["options"] if board["question"] else []
    return [
        option
        | {
            "label": LABELS[option["pawn"]],
            "where": option["to"] and msg("Moves to room {room}", room=option["to"]["tile"]),
        }
        for option in options
        if option["pawn"]
    ]


def _movable(view: View) -> list[View]:
    """All that can be put somewhere else, and the kind of place that each takes."""
    pawns = [
        (pawn, pawn, LABELS[pawn], "wall" if _is_homeless(view, pawn) else "room")
        for pawn in view["map"]["pawns"]
    ]
    parts = [
        (piece, "part", msg_in("ghost-and-catsle", "Part {number}", number=number), "room")
        for number, piece in enumerate(PART_PIECES[: view["tokens"]["dropped"]], 1)
    ]
    timers = [
        (it["id"], "barricade", CARDS[it["card"]].name, "door")
        if it["card"] == BLOCKS_A_DOOR
        else (it["id"], "ward", CARDS[it["card"]].name, "room")
        for it in view["timers"]
    ]
    names = ("piece", "art", "label", "takes")
    return [dict(zip(names, each, strict=True)) for each in (*pawns, *parts, *timers)]


def _every_place(view: View, plan: FloorPlan) -> list[View]:
    needed = {piece["takes"] for piece in _movable(view)}
    kinds = {
        "room": targets.in_every_room,
        "wall": targets.at_every_wall,
        "door": targets.at_every_door,
    }
    return [it | {"kind": kind} for kind in kinds if kind in needed for it in kinds[kind](plan)]


def _foreseen(view: View, context: dict[str, Any]) -> dict[str, Any]:
    def on_the_map(cards: list[View]) -> list[View]:
        return [
            card | {"does": [*card["does"], *effects.of_card(card["slug"], view["order"])]}
            for card in cards
        ]

    return {
        "cards": on_the_map(context["cards"]),
        "unpriced": on_the_map(context["unpriced"]),
        "end_turn": [*context["end_turn"], *effects.NEW_SURROUNDINGS],
    }
