"""The commands for castles that are kept under a name."""

from sessions.engine import AgainstTheRules, Facts, Name, NotFound, Play, msg, msg_in
from sessions.trackers.ghost_and_catsle.state import Castle

from .building import Building, board_in_use, legal_plan
from .state import MOST_KEPT, Board, KeptCastle


def _kept_as(board: Board, name: str) -> KeptCastle:
    for kept in board.castles:
        if kept.name == name:
            return kept
    raise NotFound(msg("No castle is kept as “{name}”.", name=name))


class KeepCastle(Building):
    """Keep the castle under a name, for later games. It replaces one of the same name."""

    says = msg("{who} kept the castle as “{name}”")
    label = msg_in("save a castle", "Keep “{name}”")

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
    label = msg_in("lay out a saved castle", "Lay “{name}”")

    name: Name

    def apply(self, play: Play[Castle]) -> Facts:
        board = board_in_use(play)
        board.layout = _kept_as(board, self.name).layout
        return {"name": self.name}


class ForgetCastle(Building):
    """Forget a kept castle."""

    says = msg("{who} forgot the castle “{name}”")
    label = msg_in("delete a saved castle", "Forget “{name}”")

    name: Name

    def apply(self, play: Play[Castle]) -> Facts:
        board = board_in_use(play)
        board.castles.remove(_kept_as(board, self.name))
        return {"name": self.name}
