"""Plays commands with fixed chance. It runs on a server's settings and in the pocket edition."""

import hashlib
import json
from datetime import UTC, datetime
from random import Random

from django.utils import timezone

from sessions import commands
from sessions.engine import Refusal
from sessions.engine.parsing import parse
from sessions.games import all_games
from sessions.screens.context import render_every_screen
from sessions.services import computer, log, saving, seating, snapshots

TOKENS = ("hana", "ana", "ben", "tv")


def play(slug, settings, turns_at):
    """`turns_at(code)` gives pairs of token and command. Gives what each came to."""
    saving.dice, saving.new_stamp = Random(1), iter(map(str, range(10**6))).__next__
    timezone.now = lambda: datetime(2030, 1, 1, tzinfo=UTC)
    game = all_games()[slug]
    table, _ = seating.open_table(game, parse(game.settings_type, settings), "Hana", TOKENS[0])
    for token in TOKENS[1:]:
        seating.join(table.code, token.title(), token, display=token == "tv")
    outcomes = []
    for number, (token, command) in enumerate(turns_at(table.code)):
        try:
            outcome = commands.perform(table.code, token, {"id": f"n{number}", **command}).result
        except Refusal as refusal:
            outcome = str(refusal.message)
        computer.play_due_moves(table.code)
        outcomes.append([command["type"], outcome, _digest_of_views(table.code)])
    render_every_screen(snapshots.current(table.code).position)
    return outcomes


def _digest_of_views(code):
    position = snapshots.current(code).position
    viewers = [seat.viewer for seat in position.party.seats.values()]
    seen = [(position.view(it), log.latest(position, it, 2)) for it in viewers]
    return hashlib.sha256(json.dumps(seen, default=str).encode()).hexdigest()


def play_all(plans):
    found = [play(slug, settings, lambda _, it=turns: it) for slug, settings, turns in plans]
    return json.dumps(found)
