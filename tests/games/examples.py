"""Finds each game's `examples.py`, and plays games at random with it.

An examples module has:
  SLUG        the game
  SETTINGS    some settings to start it with
  random_command(random, document)   a command that this seat might send, given its API document
  change_secrets(state, seat)        only with secrets: alters all that `seat` may not know
                                     (`seat` is None for the shared display)
"""

import importlib
from dataclasses import dataclass
from pathlib import Path

from tests.cast import Player, open_table

TESTS = Path(__file__).resolve().parent.parent


def _module(path):
    return importlib.import_module(".".join(path.relative_to(TESTS.parent).with_suffix("").parts))


_modules = [_module(path) for path in sorted(TESTS.rglob("examples.py")) if path != Path(__file__)]
EXAMPLES = {module.SLUG: module for module in _modules}


@dataclass
class Turn:
    player: Player
    command: dict

    def send(self, **extra):
        arguments = self.command | extra
        return self.player.send(arguments.pop("type"), **arguments)


def seat_party(slug, settings, server=None):
    """The host, two more players, and the shared display."""
    host = open_table(slug, settings, name="Hana", server=server)
    return [host, host.join("Ana"), host.join("Ben")], host.join("TV", display=True)


def random_turn(slug, players, random):
    player = random.choice(players)
    return Turn(player, EXAMPLES[slug].random_command(random, player.document))


def play_at_random(slug, players, random, turns):
    """Yields each accepted turn. No turn may meet a server error."""
    for _ in range(turns):
        turn = random_turn(slug, players, random)
        response = turn.send()
        assert response.status_code < 500, turn.command
        if response.status_code == 200:
            yield turn
