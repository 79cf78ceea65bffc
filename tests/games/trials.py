"""Finding a sound instance of every command by random play, and trying things without a trace."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

from django.core.cache import cache
from django.db import transaction

from sessions import commands
from sessions.engine import Refusal
from sessions.games import all_games
from tests.cast import committed, new_client
from tests.games.examples import EXAMPLES, random_turn, seat_party


def trial(client, method, path, body="", kind="application/json"):
    """The answer to a request whose effects are then rolled back."""
    with transaction.atomic():
        response = client.generic(method, path, body, kind)
        transaction.set_rollback(True)
    return response


def status_of(player, command):
    client = new_client(headers={"Authorization": f"Bearer {player.token}"})
    body = json.dumps({"id": "trial", **command})
    return trial(client, "POST", f"/api/v1/tables/{player.code}/commands", body).status_code


def sound_turns(slug, names, most=2, prepare=lambda players, display: None):
    """Yields (turn, players, display) just before a turn that will be accepted is sent.

    Each named command comes at least once and up to `most` times. The caller may change the turn.
    """
    examples, found = EXAMPLES[slug], Counter()
    for seed in range(40):
        if all(found[name] for name in names) and seed >= len(examples.SETTINGS):
            return
        cache.clear()
        players, display = seat_party(slug, examples.SETTINGS[seed % len(examples.SETTINGS)])
        prepare(players, display)
        random = Random(seed)
        for number in range(450):
            if all(found[name] >= most for name in names):
                return
            # Thousands of turns pass before the rarest commands, so these skip the HTTP layer.
            turn = random_turn(slug, players, random, {n for n in names if not found[n]})
            player, name = turn.player, turn.command["type"]
            if name in names and found[name] < most and status_of(turn.player, turn.command) == 200:
                found[name] += 1
                yield turn, players, display
            with suppress(Refusal), committed():
                commands.perform(player.code, player.token, {"id": f"w{number}", **turn.command})
    raise AssertionError(f"Random play never reached {[n for n in names if not found[n]]}.")


def own_commands(slug):
    return {command.type_name(): command for command in all_games()[slug].commands}
