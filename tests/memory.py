"""Tables on the pure engine, with no database and no HTTP, for tests of the rules alone.

Their seats are `Player`s that can join, send commands and read the table. They have no pages, no
log and no files, and a command's id is not remembered.
"""

import json
from dataclasses import dataclass
from datetime import UTC, datetime

from sessions.api.documents import table_json
from sessions.engine import Party, Refusal, Seat, steps, undo
from sessions.engine.parsing import parse, read_object, read_order
from sessions.engine.position import Position, document_of
from sessions.engine.table_commands import Join, Open, Redo, Undo
from sessions.games import game_named
from sessions.services import saving
from tests.cast import Player


class MemoryTable:
    code = "MEMORY"

    def __init__(self, game, settings, host):
        party = Party(seats={host.id: host}, host=host.id)
        state = game.start(parse(game.settings_type, settings or {}), party)
        self.position = Position(game, 0, state, party, document_of(state, party))
        self._changes = {}
        self.perform(host, Open())

    def perform(self, seat, command):
        step = self._step(seat, command)
        self.position, self._changes[step.entry.version] = step.position, step.changes
        return step.result

    def _step(self, seat, command):
        position = self.position
        context = steps.Context(datetime.now(UTC), saving.dice, salt=self.code)
        if isinstance(command, Undo):
            entry = undo.entry_to_undo(position, seat, command.entry)
            undone = undo.undone_with(position, entry)
            changes = [self._changes[each.version] for each in undone]
            return undo.take_back(position, seat, undone, changes, context)
        if isinstance(command, Redo):
            entry = undo.entry_to_redo(position, seat, command.entry)
            return undo.make_again(position, seat, entry, self._changes[entry.version], context)
        return steps.run(position, seat, command, context)


@dataclass
class Accepted:
    """Stands in for a response. The document is built only if a test reads it."""

    code: str
    position: Position
    seat: int
    more: dict
    status_code = 200

    def json(self):
        return json.loads(table_json(self, self.position.party.seats[self.seat], **self.more))


class Rejected:
    def __init__(self, refusal):
        self.status_code, self.json = refusal.status, refusal.as_json


@dataclass
class MemoryPlayer(Player):
    table: MemoryTable | None = None

    def call(self, method, path="", body=None):
        assert (method, path) in (("GET", ""), ("POST", "/commands")), "That needs a real table."
        try:
            more = {"result": self._perform(body)} if path else {}
        except Refusal as refusal:
            return Rejected(refusal)
        return Accepted(self.code, self.position, self.seat, more)

    def _perform(self, body):
        seat = self.position.party.seats[self.seat]
        steps.check_can_act(seat)
        order = read_order(self.position.game, read_object(json.dumps(body)))
        return self.table.perform(seat, order.command)

    def join(self, name, *, display=False):
        seat = Seat(id=max(self.position.party.seats) + 1, name=name, display=display)
        self.table.perform(seat, Join())
        return MemoryPlayer(self.code, seat.id, "", table=self.table)

    def peek(self):
        return self.document

    @property
    def position(self):
        return self.table.position


def open_in_memory(game, settings=None, *, name="Host"):
    host = Seat(id=1, name=name)
    table = MemoryTable(game_named(game), settings, host)
    return MemoryPlayer(table.code, host.id, "", table=table)
