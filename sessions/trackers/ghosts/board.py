"""The board, and how ghosts move on it."""

from dataclasses import dataclass
from typing import Literal

Side = Literal["south", "north"]
Colour = Literal["blue", "red"]

SIDES: tuple[Side, Side] = ("south", "north")
COLOURS: tuple[Colour, Colour] = ("blue", "red")
OF_EACH_COLOUR = 4

FILES, RANKS = "abcdef", "123456"
SQUARES = [file + rank for rank in RANKS for file in FILES]
STARTING_SQUARES: dict[Side, list[str]] = {
    "south": [file + rank for rank in "12" for file in "bcde"],
    "north": [file + rank for rank in "56" for file in "bcde"],
}
# The goal posts that each side heads for, and the one square from which each is entered.
GOAL_POSTS: dict[Side, dict[str, str]] = {
    "south": {"a6": "a5", "f6": "f5"},
    "north": {"a1": "a2", "f1": "f2"},
}
CORNERS = {*GOAL_POSTS["south"], *GOAL_POSTS["north"]}


@dataclass(frozen=True)
class Ghost:
    side: Side
    colour: Colour
    # Where it started, which tells it from the others and says nothing of its colour.
    home: str


Board = dict[str, Ghost]


def other(side: Side) -> Side:
    return "north" if side == "south" else "south"


def set_up(side: Side, blue: list[str]) -> Board:
    return {
        square: Ghost(side, "blue" if square in blue else "red", square)
        for square in STARTING_SQUARES[side]
    }


def why_not_set_up(side: Side, blue: list[str]) -> str | None:
    homes = STARTING_SQUARES[side]
    for square in blue:
        if square not in homes:
            return f"Your ghosts start on {homes[0]} to {homes[-1]}, and not on {square}."
    if not len(blue) == len(set(blue)) == OF_EACH_COLOUR:
        return "Pick four different squares for your blue ghosts."
    return None


def are_neighbours(one: str, another: str) -> bool:
    return sum(abs(ord(a) - ord(b)) for a, b in zip(one, another, strict=True)) == 1


def why_not_move(board: Board, start: str, end: str) -> str | None:
    """Looks at no colour but the mover's own, so a refusal gives nothing away."""
    ghost = board[start]
    if end not in SQUARES:
        return f"Ghosts stay on the board, and {end} is off it."
    if not are_neighbours(start, end):
        return "A ghost moves one square up, down, left or right."
    if end in board and board[end].side == ghost.side:
        return f"One of your own ghosts stands on {end}."
    if end in CORNERS:
        if end not in GOAL_POSTS[ghost.side]:
            return "No ghost enters its own goal posts."
        if start != GOAL_POSTS[ghost.side][end]:
            return "A goal post is entered only from the square straight in front of it."
        if ghost.colour == "red":
            return "A red ghost never enters a goal post."
    return None


def legal_moves(board: Board, side: Side) -> dict[str, list[str]]:
    return {
        start: [end for end in SQUARES if not why_not_move(board, start, end)]
        for start in sorted(board)
        if board[start].side == side
    }
