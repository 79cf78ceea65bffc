"""A table with one new cat, which is played by the real rules and never stored."""

from collections.abc import Mapping
from datetime import UTC, datetime
from random import SystemRandom
from typing import Any

from playbooks.learning.suggestions import suggested_cat
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.city import City, Settings
from sessions.engine import Command, Game, Party, Seat, View, msg, steps
from sessions.engine.parsing import parse
from sessions.engine.position import Position, document_of


class Rehearsal:
    def __init__(self, game: Game[City, Settings], playbook: Playbook, salt: str = "") -> None:
        """`salt` tells one rehearsal's toss from another's."""
        self._seat, self._salt = Seat(id=1, name=str(msg("Player"))), salt
        party = Party(seats={self._seat.id: self._seat}, host=self._seat.id)
        state = game.start(Settings(solo=True), party)
        if playbook.slug not in built_in():
            state.homebrew[playbook.slug] = playbook
        self._position = Position(game, 0, state, party, document_of(state, party))
        self._cat_id = self._run(suggested_cat(playbook))["cat"]

    @property
    def cat(self) -> View:
        cat: View = self._position.view(self._seat.viewer)["cats"][0]
        return cat

    def do(self, command: type[Command[City]], fields: Mapping[str, Any]) -> dict[str, Any]:
        """Takes the fields that the command has, as a form would send them."""
        own = {name: fields[name] for name in command.model_fields if name in fields}
        return self._run(parse(command, own | {"cat": self._cat_id}, strict=False))

    def _run(self, command: Command[City]) -> dict[str, Any]:
        context = steps.Context(datetime.now(UTC), SystemRandom(), self._salt)
        step = steps.run(self._position, self._seat, command, context)
        self._position = step.position
        return step.result
