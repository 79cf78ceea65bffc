"""Entering the tiles and laying them. The castle can be changed at any time, as a correction."""

from pydantic import Field

from sessions.engine import AgainstTheRules, Command, Facts, NotFound, Play, Reader, msg
from sessions.trackers.ghost_and_catsle.state import Castle

from .dealing import deal, ways_in
from .floor_plan import FloorPlan, laid, plan_of
from .legality import fault_of
from .state import Board
from .tiles import (
    THINGS,
    TILES,
    CastleTile,
    Colour,
    GridSquare,
    Placement,
    Sides,
    Things,
    TileNumber,
    Turns,
    all_turned,
    span,
)

MAP_IS_OFF = msg("The castle map is off.")
ENTER_ALL_FIRST = msg("Enter all {tiles} tiles first.", tiles=TILES)


def board_in_use(play: Play[Castle]) -> Board:
    if not play.state.board.on:
        raise AgainstTheRules(MAP_IS_OFF)
    return play.state.board


def legal_plan(board: Board) -> FloorPlan:
    plan = plan_of(board)
    if fault := fault_of(plan):
        raise AgainstTheRules(fault.why)
    return plan


def _entered(board: Board, number: int) -> CastleTile:
    if number > len(board.tiles):
        raise NotFound(msg("Tile {tile} has not been entered yet.", tile=number))
    return board.tiles[number - 1]


def _lay(board: Board, number: int, at: GridSquare, turns: int) -> None:
    others = [it for it in board.layout if it.tile != number and it.tile <= len(board.tiles)]
    squares = {(each.x, each.y): each.tile for each in others}
    if there := squares.get((at.x, at.y)):
        raise AgainstTheRules(msg("Tile {tile} lies there already.", tile=there))
    if max(span([*squares, (at.x, at.y)])) > TILES:
        raise AgainstTheRules(msg("That square is too far from the other tiles."))
    board.layout = [*others, Placement(tile=number, x=at.x, y=at.y, turns=turns)]


class Building(Command[Castle]):
    def moment(self) -> tuple[str, ...]:
        return ()


class UseMap(Building):
    """Turn the castle map on or off. If play went on without it, it asks for the pawns again."""

    label = msg("Castle map")

    on: bool

    def apply(self, play: Play[Castle]) -> Facts:
        play.state.board.on = self.on
        return {"on": self.on}

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        if facts["on"]:
            return msg("{who} turned the castle map on", who=facts["who"])
        return msg("{who} turned the castle map off", who=facts["who"])


class TileFace(Building):
    colour: Colour
    blocked: Sides = Field([], description="The sides with an obstacle, as the tile lies now.")
    holds: Things = []

    def face(self, turns: int = 0) -> CastleTile:
        return CastleTile(
            colour=self.colour,
            blocked=list(all_turned(self.blocked, -turns)),
            holds=[thing for thing in THINGS if thing in self.holds],
        )


class AddTile(TileFace):
    """Enter the next of the 14 tiles. With `at`, lay it there too."""

    says = msg("{who} entered tile {tile}")
    # Translators: Put its description into the app.
    label = msg("Enter tile {tile}")

    at: GridSquare | None = None

    def apply(self, play: Play[Castle]) -> Facts:
        board = board_in_use(play)
        if len(board.tiles) == TILES:
            raise AgainstTheRules(msg("All {tiles} tiles have been entered.", tiles=TILES))
        board.layout = [each for each in board.layout if each.tile <= len(board.tiles)]
        board.tiles.append(self.face())
        number = play.result["tile"] = len(board.tiles)
        if self.at:
            _lay(board, number, self.at, 0)
        return {"tile": number}


class DescribeTile(TileFace):
    """Correct what a tile shows."""

    says = msg("{who} changed tile {tile}")
    label = msg("Change tile {tile}")

    tile: TileNumber

    def apply(self, play: Play[Castle]) -> Facts:
        board = board_in_use(play)
        _entered(board, self.tile)
        turns = next((each.turns for each in board.layout if each.tile == self.tile), 0)
        board.tiles[self.tile - 1] = self.face(turns)
        return {"tile": self.tile}


class LayTile(Building):
    """Lay, move or turn a tile. Without `turns`, it lies the way that opens the most doors."""

    says = msg("{who} laid tile {tile}")
    label = msg("Lay tile {tile}")

    tile: TileNumber
    at: GridSquare
    turns: Turns | None = None

    def apply(self, play: Play[Castle]) -> Facts:
        board = board_in_use(play)
        face, square = _entered(board, self.tile), (self.at.x, self.at.y)
        others = {at: it for at, it in plan_of(board).at.items() if it.number != self.tile}
        best = max(range(4), key=lambda it: ways_in(laid(self.tile, face, square, it), others))
        _lay(board, self.tile, self.at, best if self.turns is None else self.turns)
        return {"tile": self.tile}


class LiftTile(Building):
    """Take a tile off the grid. It stays known."""

    says = msg("{who} lifted tile {tile}")
    label = msg("Lift tile {tile}")

    tile: TileNumber

    def apply(self, play: Play[Castle]) -> Facts:
        board = board_in_use(play)
        if self.tile not in plan_of(board).tiles:
            raise AgainstTheRules(msg("Tile {tile} is not on the grid.", tile=self.tile))
        board.layout = [each for each in board.layout if each.tile != self.tile]
        return {"tile": self.tile}


class ClearCastle(Building):
    """Take every tile off the grid."""

    says = msg("{who} lifted every tile")
    label = msg("Lift every tile")

    def apply(self, play: Play[Castle]) -> Facts:
        board_in_use(play).layout = []
        return {}


class DealCastle(Building):
    """Lay all 14 tiles by chance, as a legal castle."""

    # Translators: Had the app lay the tiles at random.
    says = msg("{who} dealt a castle")
    # Translators: Lay the tiles at random.
    label = msg("Deal a castle")

    def apply(self, play: Play[Castle]) -> Facts:
        board = board_in_use(play)
        if len(board.tiles) < TILES:
            raise AgainstTheRules(ENTER_ALL_FIRST)
        # It can be undone: the Ghost may build any castle, so nobody gains by dealing again.
        layout = deal(board.tiles, play.suggestion)
        if layout is None:
            raise AgainstTheRules(
                msg("No legal castle was found for these tiles. Check their blocked sides.")
            )
        board.layout = layout
        return {}
