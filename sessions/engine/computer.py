"""The turn of a computer player: what it is told, and the step that its command makes."""

import json
from dataclasses import dataclass, replace
from typing import Any

from sessions.engine import steps
from sessions.engine.game import AnyGame
from sessions.engine.parsing import read_order
from sessions.engine.party import COMPUTER
from sessions.engine.position import BY_COMPUTER, Position


@dataclass(frozen=True)
class Turn:
    """All that the computer knows. It holds no state, and can be sent to another process."""

    game: AnyGame
    view: bytes
    seed: str

    def think(self) -> dict[str, Any]:
        return self.game.computer_command(json.loads(self.view), self.seed)


def due_turn(position: Position, salt: str) -> Turn | None:
    if not position.game.computer_is_due(position.state):
        return None
    seed = f"{salt}/computer/{len(position.party.past_games)}"
    return Turn(position.game, position.view_as_json(COMPUTER.viewer), seed)


def step_of(position: Position, sent: dict[str, Any], context: steps.Context) -> steps.Step:
    """The rules check its command like anyone's. The entry belongs to no seat."""
    command = read_order(position.game, {"id": "computer", **sent}).command
    step = steps.run(position, COMPUTER, command, context)
    entry = replace(step.entry, seat=None, facts=step.entry.facts | {BY_COMPUTER: True})
    after = steps.advance(position, step.position.document, entry, step.settled)
    return replace(step, position=after, entry=entry)
