"""The board, and how ghosts move on it."""

from dataclasses import dataclass
from typing import Literal

from sessions.engine import Message, msg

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

# As messages, which tells them from typed text. They are the same in every language.
SQUARE_NAMES: dict[str, str] = {square: Message(square, "", {}) for square in SQUARES}
NEIGHBOURS = {
    square: [
        each
        for each in SQUARES
        if sum(abs(ord(a) - ord(b)) for a, b in zip(square, each, strict=True)) == 1
    ]
    for square in SQUARES
}

# Made once, since `legal_moves` meets these refusals in every view.
OWN_GHOST_ON = {
    square: msg("One of your own ghosts stands on {square}.", square=name)
    for square, name in SQUARE_NAMES.items()
}
OWN_GOAL_POST = msg("No ghost enters its own goal posts.")
NOT_FROM_IN_FRONT = msg("A goal post is entered only from the square straight in front of it.")
RED_IN_GOAL_POST = msg("A red ghost never enters a goal post.")


@dataclass(frozen=True)
class Ghost:
    side: Side
    colour: Colour
    # Its starting square, which identifies it without revealing its colour.
    home: str


Board = dict[str, Ghost]


def other(side: Side) -> Side:
    return "north" if side == "south" else "south"


def square_name(square: str) -> str:
    """A square that is off the board is shown as it was sent."""
    return SQUARE_NAMES.get(square, square)


def set_up(side: Side, blue: list[str]) -> Board:
    return {
        square: Ghost(side, "blue" if square in blue else "red", square)
        for square in STARTING_SQUARES[side]
    }


def why_not_set_up(side: Side, blue: list[str]) -> str | None:
    homes = STARTING_SQUARES[side]
    for square in blue:
        if square not in homes:
            return msg(
                "Your ghosts start on {first} to {last}, and not on {square}.",
                first=square_name(homes[0]),
                last=square_name(homes[-1]),
                square=square_name(square),
            )
    if not len(blue) == len(set(blue)) == OF_EACH_COLOUR:
        return msg("Pick four different squares for your blue ghosts.")
    return None


def why_not_move(board: Board, start: str, end: str) -> str | None:
    """Looks at no colour but the mover's own, so a refusal gives nothing away."""
    ghost = board[start]
    if end not in SQUARES:
        return msg("Ghosts stay on the board, and {square} is off it.", square=end)
    if end not in NEIGHBOURS[start]:
        return msg("A ghost moves one square up, down, left or right.")
    if end in board and board[end].side == ghost.side:
        return OWN_GHOST_ON[end]
    if end in CORNERS:
        if end not in GOAL_POSTS[ghost.side]:
            return OWN_GOAL_POST
        if start != GOAL_POSTS[ghost.side][end]:
            return NOT_FROM_IN_FRONT
        if ghost.colour == "red":
            return RED_IN_GOAL_POST
    return None


def legal_moves(board: Board, side: Side) -> dict[str, list[str]]:
    return {
        start: [end for end in NEIGHBOURS[start] if not why_not_move(board, start, end)]
        for start in sorted(board)
        if board[start].side == side
    }
