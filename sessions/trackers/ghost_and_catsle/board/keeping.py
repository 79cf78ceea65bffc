"""Castles kept under a name, and what the group's library remembers of the map."""

from collections.abc import Mapping
from typing import Any

from sessions.engine import AgainstTheRules, Facts, Name, NotFound, Play, msg
from sessions.trackers.ghost_and_catsle.state import Castle

from .building import Building, board_in_use, legal_plan
from .state import MOST_KEPT, Board, Box, KeptCastle

TAUGHT = ("board/on", *(f"board/{name}" for name in Box.model_fields))
KEPT = "castle/"


def _kept_as(board: Board, name: str) -> KeptCastle:
    for kept in board.castles:
        if kept.name == name:
            return kept
    raise NotFound(msg("No castle is kept as “{name}”.", name=name))


class KeepCastle(Building):
    """Keep the castle under a name, for later games. It replaces one of the same name."""

    says = msg("{who} kept the castle as “{name}”")
    label = msg("Keep “{name}”")

    name: Name

    def apply(self, play: Play[Castle]) -> Facts:
        board = board_in_use(play)
        legal_plan(board)
        others = [kept for kept in board.castles if kept.name != self.name]
        if len(others) >= MOST_KEPT:
            raise AgainstTheRules(
                msg("Up to {most} castles can be kept. Forget one first.", most=MOST_KEPT)
            )
        board.castles = [*others, KeptCastle(name=self.name, layout=board.layout)]
        return {"name": self.name}


class LayCastle(Building):
    """Lay the tiles as they were in a kept castle."""

    says = msg("{who} laid the castle “{name}”")
    label = msg("Lay “{name}”")

    name: Name

    def apply(self, play: Play[Castle]) -> Facts:
        board = board_in_use(play)
        board.layout = _kept_as(board, self.name).layout
        return {"name": self.name}


class ForgetCastle(Building):
    """Forget a kept castle."""

    says = msg("{who} forgot the castle “{name}”")
    label = msg("Forget “{name}”")

    name: Name

    def apply(self, play: Play[Castle]) -> Facts:
        board = board_in_use(play)
        board.castles.remove(_kept_as(board, self.name))
        return {"name": self.name}


def new_board(box: Box, *, on: bool) -> Board:
    return Board(**box.model_dump(), on=on, pawns=box.starts)


def box_of(board: Board) -> Box:
    return Box(**board.model_dump(include=set(Box.model_fields)))


def lessons_of(board: Board) -> dict[str, Any]:
    box = box_of(board).model_dump(mode="json")
    kept = {KEPT + castle["name"]: castle["layout"] for castle in box.pop("castles")}
    return {f"map/{name}": value for name, value in box.items() if value} | kept


def taught(board: Board, lessons: Mapping[str, Any]) -> Board:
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
