"""What must hold in every game. A new game joins by adding its `examples.py`."""

import copy
import json
from random import Random

import pytest

from sessions.engine import DISPLAY, Viewer
from sessions.engine.position import Status
from sessions.games import all_games
from sessions.models import Table
from tests.games.examples import (
    EXAMPLES,
    play_at_random,
    random_turn,
    seat_party,
    seat_party_in_memory,
)

TURNS = 150
TABLES = [
    pytest.param(slug, settings, id=f"{slug}-{index}")
    for slug, examples in EXAMPLES.items()
    for index, settings in enumerate(examples.SETTINGS)
]
every_table = pytest.mark.parametrize(("slug", "settings"), TABLES)

pytestmark = pytest.mark.django_db


def test_every_game_has_examples():
    assert set(EXAMPLES) == set(all_games())


@pytest.mark.parametrize("slug", EXAMPLES)
def test_random_play_keeps_the_invariants_and_reaches_every_command(slug):
    game, examples = all_games()[slug], EXAMPLES[slug]
    unplayed = {command.type_name() for command in game.commands}
    # A game with its own store has constraints in the database, which every command must meet.
    seat = seat_party if game.store else seat_party_in_memory
    for seed in range(20):
        players, _ = seat(slug, examples.SETTINGS[seed % len(examples.SETTINGS)])
        for turn in play_at_random(slug, players, Random(seed), 3 * TURNS, unplayed):
            position = turn.player.position
            game.check(position.state, position.party)
            unplayed.discard(turn.command["type"])
        if not unplayed and seed + 1 >= len(examples.SETTINGS):
            break
    assert not unplayed


@every_table
def test_the_state_survives_the_database(slug, settings):
    players, _ = seat_party(slug, settings)
    for count, turn in enumerate(play_at_random(slug, players, Random(2), TURNS)):
        if count % 3 == 0:
            kept = turn.player.position
            Table.objects.filter(code=turn.player.code).update(stamp=f"reload{count}")
            loaded = turn.player.position
            assert loaded is not kept
            assert (loaded.document, loaded.recent) == (kept.document, kept.recent)
            for player in players:
                assert loaded.view(Viewer(player.seat)) == kept.view(Viewer(player.seat))


@every_table
def test_undo_and_redo_restore_and_a_refusal_or_a_retry_changes_nothing(slug, settings):
    players, _ = seat_party(slug, settings)
    random, undone = Random(3), 0
    for number in range(TURNS):
        turn = random_turn(slug, players, random)
        before = turn.player.position
        first = turn.send(id=f"turn-{number}")
        after = turn.player.position
        if first.status_code != 200:
            assert after is before
            continue
        assert turn.send(id=f"turn-{number}").json() == first.json()
        assert turn.player.position is after
        entry = after.recent[-1]
        if entry.final:
            assert (
                turn.player.send("undo").status_code == 422 or entry.status is not Status.STANDING
            )
        elif entry.status is Status.STANDING:
            turn.player.do("undo")
            assert turn.player.position.document == before.document
            undone += 1
            turn.player.do("redo")
            assert turn.player.position.document == after.document
    assert undone


@every_table
def test_undo_and_redo_out_of_turn_do_as_offered_and_never_break_the_game(slug, settings):
    players, _ = seat_party_in_memory(slug, settings)
    random, game = Random(4), all_games()[slug]
    for _ in play_at_random(slug, players, random, 2 * TURNS):
        while random.random() < 0.4:
            player, command = random.choice(players), random.choice(("undo", "undo", "redo"))
            offer = player.document[command]
            statuses = (200,) if offer and not offer.get("final") else (409, 422)
            assert player.send(command).status_code in statuses
            position = players[0].position
            game.check(position.state, position.party)


@every_table
def test_every_page_renders_for_every_role_and_changes_nothing(slug, settings):
    players, display = seat_party(slug, settings)
    game = all_games()[slug]

    def look():
        position = players[0].position
        for player in players[:2]:
            viewer = Viewer(player.seat)
            view = copy.deepcopy(position.view(viewer))
            for screen in ("play", "log", *game.menu(view, viewer)):
                assert 'id="screen"' in player.page(f"{screen}/")
            assert position.view(viewer) == view == json.loads(json.dumps(view))
        assert "data-command" not in display.page()
        assert position.state.model_dump(mode="json") == position.document["game"]

    look()
    for count, _ in enumerate(play_at_random(slug, players, Random(5), TURNS)):
        if count % 19 == 0:
            look()
    look()


@every_table
def test_a_secret_changes_nothing_that_others_receive(slug, settings):
    players, _ = seat_party_in_memory(slug, settings)
    game = all_games()[slug]
    change_secrets = getattr(EXAMPLES[slug], "change_secrets", lambda state, seat: None)
    for turn in play_at_random(slug, players, Random(6), TURNS):
        position = turn.player.position
        for viewer in (DISPLAY, *(Viewer(player.seat) for player in players)):
            other = position.state.model_copy(deep=True)
            change_secrets(other, viewer.seat)
            told = game.view(other, position.party, viewer)
            assert json.dumps(told) == json.dumps(position.view(viewer))
            assert game.pictures(other, viewer) == game.pictures(position.state, viewer)
            assert game.summary(other, position.party) == game.summary(
                position.state, position.party
            )
