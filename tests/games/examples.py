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
from tests.memory import open_in_memory

TESTS = Path(__file__).resolve().parent.parent
DRAWS = 30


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
    return _joined(open_table(slug, settings, name="Hana", server=server))


def seat_party_in_memory(slug, settings):
    return _joined(open_in_memory(slug, settings, name="Hana"))


def _joined(host):
    return [host, host.join("Ana"), host.join("Ben")], host.join("TV", display=True)


def random_turn(slug, players, random, wanted=()):
    """Half the time it prefers a `wanted` type of command, since a rare one takes long to come."""
    player = random.choice(players)
    document, draws = player.peek(), DRAWS if wanted and random.random() < 0.5 else 1
    commands = [EXAMPLES[slug].random_command(random, document) for _ in range(draws)]
    return Turn(player, next((each for each in commands if each["type"] in wanted), commands[0]))


def play_at_random(slug, players, random, turns, wanted=()):
    """Yields each accepted turn. No turn may meet a server error."""
    for _ in range(turns):
        turn = random_turn(slug, players, random, wanted)
        response = turn.send()
        assert response.status_code < 500, turn.command
        if response.status_code == 200:
            yield turn
