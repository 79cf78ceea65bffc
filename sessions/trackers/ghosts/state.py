"""The state of a game of Ghosts, which is a series of matches.

A match on two phones stores only its two setups and its moves, and the board is worked out from
them. So the paths that a move changes, and a refusal to undo it, never depend on a hidden colour.
"""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from sessions.engine import COMPUTER, Model, Name, msg

from .board import (
    COLOURS,
    CORNERS,
    OF_EACH_COLOUR,
    SIDES,
    Board,
    Colour,
    Ghost,
    Side,
    other,
    set_up,
)

MOST_MOVES = 2000
MOST_MATCHES = 50
COMPUTERS_SIDE: Side = "north"

Square = Annotated[str, StringConstraints(pattern=r"^[a-f][1-6]$")]
Step = Annotated[str, StringConstraints(pattern=r"^[a-f][1-6]-[a-f][1-6]$")]
Losses = dict[Side, dict[Colour, Annotated[int, Field(ge=0, le=OF_EACH_COLOUR)]]]
# The seat that plays each side, or None where the side is free.
SideSeats = dict[Side, int | None]
How = Literal["escape", "took_blue", "lost_red", "resigned", "replayed", "pencilled"]
Level = Literal["easy", "hard"]


def _three_or_five(matches: int) -> int:
    if matches not in (3, 5):
        raise ValueError(msg("a game is the best of 3 or 5 matches"))
    return matches


def no_losses() -> Losses:
    return {side: dict.fromkeys(COLOURS, 0) for side in SIDES}


class Settings(Model):
    best_of: Annotated[int, AfterValidator(_three_or_five)] = Field(3, description="3 or 5.")
    board: Literal["phones", "table"] = Field(
        "phones", description="Play on two phones, or keep the score of a real board."
    )
    opponent: Name | None = Field(None, description="North's name, on a real board.")
    computer: Level | None = Field(
        None,
        description="The computer plays north. It needs the board `phones`.",
        exclude_if=lambda level: level is None,
    )

    @model_validator(mode="after")
    def _computer_needs_phones(self) -> Self:
        if self.computer and self.board != "phones":
            raise ValueError(msg("The computer cannot play on a real board"))
        return self


class Ending(Model):
    winner: Side | None
    how: How


class Match(Model):
    first: Side = "south"
    # An ending that a player entered, such as a resignation. Others are worked out in `ending`.
    declared: Ending | None = None

    # On a real board.
    tally: Losses = Field(default_factory=no_losses)

    # On two phones. A guess is kept under the square where the guessed ghost started.
    blue: dict[Side, Annotated[list[Square], Field(max_length=OF_EACH_COLOUR)]] = {}
    moves: Annotated[list[Step], Field(max_length=MOST_MOVES)] = []
    guesses: dict[Square, Colour] = {}
    replay_offered_by: Side | None = None
    # A resignation hides the colours `for_now`, so that it can be undone. A file that is exported
    # meanwhile has made-up colours for the sides in `stand_ins`, and hides them `for_good`.
    hidden: Literal["for_now", "for_good"] | None = Field(None, exclude_if=lambda how: not how)
    stand_ins: list[Side] = Field([], max_length=2, exclude_if=lambda sides: not sides)

    @property
    def is_revealed(self) -> bool:
        return self.ending is not None and not self.hidden

    @property
    def is_set_up(self) -> bool:
        return len(self.blue) == len(SIDES)

    @property
    def turn(self) -> Side:
        return other(self.first) if len(self.moves) % 2 else self.first

    @property
    def board(self) -> Board:
        board: Board = {}
        for side, blue in self.blue.items():
            board |= set_up(side, blue)
        for move in self.moves:
            start, end = move.split("-")
            board[end] = board.pop(start)
        return board

    @property
    def captured(self) -> list[Ghost]:
        """In the order of their capture."""
        board, captured = Match(blue=self.blue).board, []
        for move in self.moves:
            start, end = move.split("-")
            if end in board:
                captured.append(board[end])
            board[end] = board.pop(start)
        return captured

    @property
    def lost(self) -> Losses:
        if not self.is_set_up:
            return {
                side: {colour: self.tally[side][colour] for colour in COLOURS} for side in SIDES
            }
        lost: Losses = {side: dict.fromkeys(COLOURS, OF_EACH_COLOUR) for side in SIDES}
        for ghost in self.board.values():
            lost[ghost.side][ghost.colour] -= 1
        return lost

    @property
    def ending(self) -> Ending | None:
        if self.declared:
            return self.declared
        if self.moves and self.moves[-1][-2:] in CORNERS:
            return Ending(winner=other(self.turn), how="escape")
        for side, lost in self.lost.items():
            if lost["blue"] == OF_EACH_COLOUR:
                return Ending(winner=other(side), how="took_blue")
            if lost["red"] == OF_EACH_COLOUR:
                return Ending(winner=side, how="lost_red")
        return None

    @property
    def winner(self) -> Side | None:
        ending = self.ending
        return ending.winner if ending else None

    @property
    def next_first(self) -> Side:
        """The first move alternates, except that a replayed match starts as it did before."""
        return other(self.first) if self.winner else self.first


class Series(Model):
    settings: Settings
    seats: dict[Side, int] = {}
    past: Annotated[list[Match], Field(max_length=MOST_MATCHES)] = []
    match: Match = Field(default_factory=Match)
    # Who had a side in each match that ended before it changed hands. None: it was free.
    played_by: dict[Side, Annotated[list[int | None], Field(max_length=MOST_MATCHES + 1)]] = {}

    @property
    def on_phones(self) -> bool:
        return self.settings.board == "phones"

    @property
    def matches(self) -> list[Match]:
        return [*self.past, self.match]

    @property
    def wins_needed(self) -> int:
        return self.settings.best_of // 2 + 1

    @property
    def matches_ended(self) -> int:
        return len(self.past) + (self.match.ending is not None)

    def seats_in(self, index: int) -> SideSeats:
        """The seats that played this one of `matches`."""
        seats: SideSeats = {side: self.seats.get(side) for side in SIDES}
        for side, earlier in self.played_by.items():
            if index < len(earlier):
                seats[side] = earlier[index]
        return seats

    @property
    def rivals(self) -> SideSeats:
        """The seats that `score` is for: those playing now, or those who finished the game."""
        last = self.seats_in(len(self.past))
        now: SideSeats = {side: self.seats.get(side) for side in SIDES}
        if last != now and max(self._wins_of(last).values()) >= self.wins_needed:
            return last
        return now

    @property
    def score(self) -> dict[Side, int]:
        return self._wins_of(self.rivals)

    def _wins_of(self, seats: SideSeats) -> dict[Side, int]:
        """On phones, a win belongs to the seat that won it. On a real board, to the side."""
        wins = dict.fromkeys(SIDES, 0)
        for index, match in enumerate(self.matches):
            if (winner := match.winner) is None:
                continue
            earlier = self.played_by.get(winner, [])
            if not self.on_phones or index >= len(earlier):
                wins[winner] += 1
            elif earlier[index] is not None:
                for side in SIDES:
                    wins[side] += seats[side] == earlier[index]
        return wins

    @property
    def winner(self) -> Side | None:
        return next((side for side, won in self.score.items() if won >= self.wins_needed), None)

    @property
    def number(self) -> int:
        """Which match this is. A replayed match keeps its number."""
        return 1 + sum(match.winner is not None for match in self.past)

    @property
    def free_side(self) -> Side | None:
        free = (side for side in SIDES if side not in self.seats and not self.is_computer(side))
        return next(free, None)

    def is_computer(self, side: Side) -> bool:
        return side == COMPUTERS_SIDE and self.settings.computer is not None

    def side_of(self, seat: int | None) -> Side | None:
        if seat == COMPUTER.id and self.settings.computer:
            return COMPUTERS_SIDE
        return next((side for side, each in self.seats.items() if each == seat), None)

    def hand_over(self, side: Side, seat: int | None) -> None:
        """Gives a side to a seat, or frees it. Ended matches stay with those who played them."""
        earlier, previous = self.played_by.get(side, []), self.seats.get(side)
        unrecorded = self.matches_ended - len(earlier)
        # On a real board, someone who joins late is taken to have played the earlier matches.
        if unrecorded > 0 and (self.on_phones or previous is not None):
            self.played_by[side] = earlier + [previous] * unrecorded
        if seat is None:
            del self.seats[side]
        else:
            self.seats[side] = seat
