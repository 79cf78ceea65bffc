"""The whole game on two phones. No fact or refusal here reveals a hidden colour."""

from typing import Annotated

from pydantic import Field, StringConstraints

from sessions.engine import (
    AgainstTheRules,
    Facts,
    NotYours,
    Play,
    Reader,
    filled,
    msg,
    msg_in,
    refuse_if,
)

from .board import (
    OF_EACH_COLOUR,
    SQUARE_NAMES,
    STARTING_SQUARES,
    Colour,
    square_name,
    why_not_move,
    why_not_set_up,
)
from .endings import followed_by_win, win_facts
from .names import names_of, with_names
from .rules import (
    ALL_IS_REVEALED,
    MATCH_PATHS,
    GhostsCommand,
    check_match_is_on,
    check_play_has_begun,
    own_side,
    reveal,
)
from .state import MOST_MOVES, Series

# Wider than the board, so that a step off its edge is refused by the rules, which say why.
SquareName = Annotated[str, StringConstraints(pattern=r"^[a-z][0-9]$")]

CAPTURE_LINES = {
    "blue": msg("{who} took a blue ghost on {end}"),
    "red": msg("{who} took a red ghost on {end}"),
}


class OnPhones(GhostsCommand):
    def authorise(self, play: Play[Series]) -> None:
        if not play.state.on_phones:
            raise AgainstTheRules(
                msg("This table keeps the score of a real board, so play on that.")
            )
        own_side(play)


def place(play: Play[Series], blue: list[str]) -> Facts:
    side, match = own_side(play), play.state.match
    check_match_is_on(play.state)
    if side in match.blue:
        raise AgainstTheRules(msg("Your ghosts are already set up."))
    refuse_if(why_not_set_up(side, blue))
    play.depend_on("past")
    match.blue[side] = sorted(blue)
    return {}


class Place(OnPhones):
    """Set up your eight ghosts, on two phones. Those that are not blue are red."""

    says = msg("{who} set up their ghosts")
    label = msg_in("ghosts", "Your setup")

    blue: list[SquareName] = Field(
        max_length=36, description="Four of your eight starting squares."
    )

    def apply(self, play: Play[Series]) -> Facts:
        return place(play, self.blue)


class PlaceAtRandom(OnPhones):
    """Let the app set up your ghosts."""

    says = Place.says
    label = Place.label

    def apply(self, play: Play[Series]) -> Facts:
        homes = STARTING_SQUARES[own_side(play)]
        return place(play, play.suggestion.sample(homes, OF_EACH_COLOUR))


class Move(OnPhones):
    """Move one of your ghosts one square, and capture the ghost that stands there."""

    start: SquareName = Field(alias="from")
    end: SquareName = Field(alias="to")

    def moment(self) -> tuple[str, ...]:
        return ("past", "match/moves")

    def apply(self, play: Play[Series]) -> Facts:
        side, match = own_side(play), play.state.match
        check_play_has_begun(play.state)
        if match.turn != side:
            name = names_of(play.state, play.party)[match.turn]
            raise AgainstTheRules(msg("It is {name}’s turn.", name=name))
        board = match.board
        if self.start not in board:
            raise AgainstTheRules(
                msg("No ghost stands on {square}.", square=square_name(self.start))
            )
        if board[self.start].side != side:
            raise NotYours(
                msg("The ghost on {square} is not yours.", square=square_name(self.start))
            )
        refuse_if(why_not_move(board, self.start, self.end))
        if len(match.moves) == MOST_MOVES:
            raise AgainstTheRules(
                msg("A match holds {most:,} moves. Replay it, or resign.", most=MOST_MOVES)
            )

        play.depend_on(*MATCH_PATHS)
        match.moves.append(f"{self.start}-{self.end}")
        match.replay_offered_by = None
        captured = board[self.end].colour if self.end in board else None
        if captured:
            play.make_final(msg("That move revealed a colour, so it cannot be undone."))
        elif match.ending:
            play.make_final(ALL_IS_REVEALED)
        play.result["captured"] = captured
        return {"start": self.start, "end": self.end, "captured": captured, **win_facts(play)}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Series]) -> str:
        if facts["captured"]:
            says = CAPTURE_LINES[facts["captured"]]
        elif "winner" in facts:
            says = msg("{who} got a blue ghost out at {end}")
        else:
            # Translators: From one square to another, such as b2 and b3.
            says = msg("{who} moved {start} to {end}")
        facts = with_names(facts) | _square_names(facts)
        return followed_by_win(filled(says, facts), facts)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Series]) -> str:
        return msg_in("from one square to another", "{start} to {end}", **_square_names(facts))


def _square_names(facts: Facts) -> dict[str, str]:
    return {"start": SQUARE_NAMES[facts["start"]], "end": SQUARE_NAMES[facts["end"]]}


class Guess(OnPhones):
    """Pin a private guess on an opposing ghost. It follows the ghost, and is in no log."""

    square: SquareName
    colour: Colour | None = Field(description="Null takes the guess off.")

    def moment(self) -> tuple[str, ...]:
        return ("past", "match/moves")

    def apply(self, play: Play[Series]) -> Facts:
        match = play.state.match
        check_play_has_begun(play.state)
        ghost = match.board.get(self.square)
        if ghost is None or ghost.side == own_side(play):
            square = square_name(self.square)
            raise AgainstTheRules(
                msg("None of your opponent’s ghosts stands on {square}.", square=square)
            )
        play.keep_silent()
        play.depend_on()
        if self.colour:
            match.guesses[ghost.home] = self.colour
        else:
            match.guesses.pop(ghost.home, None)
        return {}


class ShowColours(OnPhones):
    """Reveal the colours of a match that was resigned. The resignation then stands."""

    says = msg("{who} showed the colours")
    label = msg("Show colours")

    def apply(self, play: Play[Series]) -> Facts:
        match = play.state.match
        if match.ending is None:
            raise AgainstTheRules(msg("This match is not over yet."))
        if match.is_revealed:
            raise AgainstTheRules(msg("The colours are already showing."))
        if match.hidden == "for_good":
            raise AgainstTheRules(
                msg("This table was exported while the colours were hidden, so it has none.")
            )
        play.depend_on(*MATCH_PATHS)
        reveal(play)
        return {}
