"""What a rematch and the group's library remember of the map."""

from collections.abc import Mapping
from typing import Any

from .state import MOST_KEPT, Board, Box

TAUGHT = ("board/on", *(f"board/{name}" for name in Box.model_fields))
KEPT = "castle/"


def new_board(box: Box, *, on: bool) -> Board:
    return Board(**box.model_dump(), on=on, pawns=box.starts)


def box_of(board: Board) -> Box:
    return Box(**board.model_dump(include=set(Box.model_fields)))


def lessons_of(board: Board) -> dict[str, Any]:
    box = box_of(board).model_dump(mode="json")
    kept = {KEPT + castle["name"]: castle["layout"] for castle in box.pop("castles")}
    return {f"map/{name}": value for name, value in box.items() if value} | kept


def with_lessons(board: Board, lessons: Mapping[str, Any]) -> Board:
    """Settings that bring their own tiles are another box, which the lessons do not fit."""
    if board.tiles:
        return board
    kept = [
        {"name": key.removeprefix(KEPT), "layout": layout}
        for key, layout in sorted(lessons.items())
        if key.startswith(KEPT)
    ]
    known = {name: lessons[key] for name in Box.model_fields if (key := f"map/{name}") in lessons}
    given = box_of(board).model_dump(exclude_defaults=True)
    return new_board(Box.model_validate(known | {"castles": kept[:MOST_KEPT]} | given), on=board.on)
