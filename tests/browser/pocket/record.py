"""Prints random play of every game on a server's settings, and what it came to."""

import json
from random import Random

import django
from django.core.management import call_command

django.setup()

from tests.browser.pocket.replay import TOKENS, play  # noqa: E402
from tests.cast import Player  # noqa: E402
from tests.games.examples import EXAMPLES, random_turn  # noqa: E402

TURNS = 60


def record(slug, settings):
    turns = []

    def turns_at(code):
        players = [Player(code, seat, token) for seat, token in enumerate(TOKENS[:3], 1)]
        random = Random(5)
        for _ in range(TURNS):
            turn = random_turn(slug, players, random)
            turns.append((turn.player.token, turn.command))
            yield turns[-1]

    return (slug, settings, turns), play(slug, settings, turns_at)


call_command("migrate", verbosity=0, skip_checks=True)
print(json.dumps([record(slug, each) for slug, it in EXAMPLES.items() for each in it.SETTINGS]))
