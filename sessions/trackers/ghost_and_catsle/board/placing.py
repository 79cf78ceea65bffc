"""Putting a pawn, a dropped part or a timed card where it really is."""

from pydantic import Field

from sessions.engine import (
    AgainstTheRules,
    Command,
    Facts,
    NotFound,
    Play,
    Reader,
    Slug,
    filled,
    msg,
    msg_in,
    refuse_if,
)
from sessions.trackers.ghost_and_catsle.cards import CARDS
from sessions.trackers.ghost_and_catsle.state import GHOST_AP, PARTS, Castle, Timer, why_over

from . import outer_wall
from .building import board_in_use, legal_plan
from .floor_plan import Edge
from .lines import AS_OBJECT, room_number
from .scene import BLOCKS_A_DOOR, Scene, is_homeless, pawns_in
from .state import Pawn
from .tiles import MapPlace

PART_PIECES = tuple(f"part-{number}" for number in range(1, PARTS + 1))
PIECE_NAMES = (
    AS_OBJECT
    | {"part": msg_in("object, or after a preposition", "a dropped part")}
    | {slug: card.name for slug, card in CARDS.items()}
)
LINES = {
    "room": msg("{who} put {piece} in room {room}"),
    "wall": msg("{who} put {piece} outside room {room}"),
    "door": msg("{who} put {piece} on a door of room {room}"),
}


def _is_before_play(castle: Castle) -> bool:
    """A game from version 0.1.0 has no `has_begun`, so its numbers must tell."""
    numbers = (castle.round, castle.turn, castle.ap)
    return not castle.board.has_begun and numbers == (1, "ghost", GHOST_AP)


class CorrectPosition(Command[Castle]):
    """Say where a piece really is, at no cost. Before the first action, that is a pawn's start."""

    piece: Slug = Field(description="A pawn, `part-1` to `part-3`, or an id from `timers`.")
    to: MapPlace

    def moment(self) -> tuple[str, ...]:
        return ()

    def apply(self, play: Play[Castle]) -> Facts:
        castle = play.state
        refuse_if(why_over(castle))
        scene = Scene(castle, legal_plan(board_in_use(play)))
        if pawn := next((pawn for pawn in pawns_in(castle) if pawn == self.piece), None):
            piece, on = self.piece, self._put_pawn(scene, pawn)
        elif timer := castle.timers.get(self.piece):
            piece, on = timer.card, self._put_timer(scene, timer)
        elif self.piece in PART_PIECES[: castle.dropped]:
            piece, on = "part", self._put_part(scene)
        else:
            raise NotFound(msg("The map has no piece “{piece}”.", piece=self.piece))
        castle.reminder.events = []
        return {"piece": piece, "on": on, **scene.room_facts(self.to.tile)}

    def _tile(self) -> int:
        if self.to.side:
            raise AgainstTheRules(msg("That piece belongs in a room, not at a wall or a door."))
        return self.to.tile

    def _put_pawn(self, scene: Scene, pawn: Pawn) -> str:
        castle, side = scene.castle, self.to.side
        if is_homeless(castle, pawn):
            if not (stop := side and outer_wall.stop_at(scene.plan, Edge(self.to.tile, side))):
                raise AgainstTheRules(msg("A homeless cat stands at an outer wall."))
            scene.put_outside(pawn, stop)
            return "wall"
        castle.board.pawns[pawn] = self._tile()
        if _is_before_play(castle):
            castle.board.starts[pawn] = self._tile()
        return "room"

    def _put_timer(self, scene: Scene, timer: Timer) -> str:
        if timer.card != BLOCKS_A_DOOR:
            timer.tiles = [self._tile()]
            return "room"
        if not (door := self.to.side and scene.plan.door_at(Edge(self.to.tile, self.to.side))):
            raise AgainstTheRules(msg("There is no door there to block."))
        timer.tiles = list(door)
        return "door"

    def _put_part(self, scene: Scene) -> str:
        lying, nth = scene.dropped, PART_PIECES.index(self.piece)
        scene.castle.board.dropped = [*lying[:nth], self._tile(), *lying[nth + 1 :]]
        return "room"

    @classmethod
    def sentence(cls, facts: Facts, reader: Reader[Castle]) -> str:
        nouns = {"piece": PIECE_NAMES[facts["piece"]], "room": room_number(facts)}
        return filled(LINES[facts["on"]], facts | nouns)

    @classmethod
    def undo_label(cls, facts: Facts, reader: Reader[Castle]) -> str:
        return msg("Place {piece}", piece=PIECE_NAMES[facts["piece"]])
