"""A table with the computer: through the service, and then by itself on a real server."""

import sys

import pytest

from sessions.models import Table
from sessions.services import computer, snapshots
from sessions.services.computer import play_due_moves
from sessions.trackers.ghosts import computer as opponent
from tests.cast import Player, call, open_table
from tests.safekeeping.tables import exported, imported
from tests.server import wait_until
from tests.trackers.ghosts.duel import SOUTH_BLUE, step

SERVE_WITHOUT_ANSWERS = """
import asyncio, runpy
from sessions.live.thinker import Thinker
Thinker.think = lambda self, turn: asyncio.Event().wait()
runpy.run_module("companion", run_name="__main__", alter_sys=True)
"""


def practice(level="easy", server=None):
    return open_table("ghosts", {"board": "phones", "computer": level}, name="Ana", server=server)


def answered(player, type, **arguments):
    player.do(type, **arguments)
    return play_due_moves(player.code)


@pytest.fixture
def ana(db):
    player = practice()
    assert answered(player, "place", blue=SOUTH_BLUE)
    return player


def test_it_takes_north_sets_up_and_answers_and_whoever_joins_watches(ana):
    assert not play_due_moves(ana.code)
    assert answered(ana, "move", **step("b2-b3"))
    assert (ana.view["turn"], ana.view["names"]["north"]) == ("south", "Computer")
    assert ana.log[0].startswith("Computer moved")
    assert "Invite" not in ana.page().partition("<main")[2].partition("</main")[0]
    watcher = ana.join("Ben")
    assert watcher.view["side"] is None
    assert "taken" in watcher.refused("take_side").message


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"board": "table", "computer": "easy"}, "real board"), ({"computer": "best"}, "hard")],
)
def test_settings_that_it_cannot_play_are_refused(settings, cause):
    body = {"game": "ghosts", "name": "Ana", "settings": settings}
    answer = call(None, "POST", "/api/v1/tables", body)
    assert (answer.status_code, cause in answer.json()["error"]["message"]) == (400, True)


def test_undo_takes_back_a_move_with_its_answer_and_redo_gets_the_same_answer(ana):
    views = [ana.view]
    for move in ("b2-a2", "e2-f2"):
        answered(ana, "move", **step(move))
        views.append(ana.view)
    assert not answered(ana, "undo")
    assert ana.view == views[1]
    assert [it["struck"] for it in ana.call("GET", "/log").json()["entries"][1:4]] == [1, 1, 0]
    assert answered(ana, "redo")
    assert ana.view == views[2]
    for view in (views[1], views[0]):
        answered(ana, "undo")
        assert ana.view == view


def test_an_answer_that_captured_cannot_be_undone(ana):
    for move, answer in (("b2-b3", "b5-b4"), ("e2-f2", "b4-b3")):
        ana.do("move", **step(move))
        assert computer.play(ana.code, computer.turn_at(ana.code), {"type": "move", **step(answer)})
    assert "Computer took a blue ghost on b3" in ana.refused("undo").message


def test_a_setup_is_undone_with_the_computers_opening_move(ana):
    ana.do("resign")
    answered(ana, "next_match")
    assert answered(ana, "place_at_random")
    assert not answered(ana, "undo")
    assert (ana.view["placed"], ana.view["moves"]) == ({"south": False, "north": True}, [])


def test_a_turn_is_played_once_and_not_after_an_undo_but_a_guess_does_not_spoil_it(ana):
    ana.do("move", **step("b2-b3"))
    turn = computer.turn_at(ana.code)
    ana.do("undo")
    assert not computer.play(ana.code, turn, turn.think())
    ana.do("redo")
    ana.do("guess", square="b5", colour="red")
    assert [computer.play(ana.code, turn, turn.think()) for _ in range(2)] == [True, False]
    assert len(ana.view["moves"]) == 2


def test_it_agrees_to_a_replay_and_leaves_a_resignation_open(ana):
    assert not answered(ana, "resign")
    ana.do("undo")
    assert answered(ana, "agree_replay")
    assert ana.view["finished"][0]["how"] == "replayed"


def test_it_resigns_a_match_that_can_hold_no_more_moves(ana, monkeypatch):
    monkeypatch.setattr(opponent, "MOST_MOVES", 1)
    answered(ana, "move", **step("b2-b3"))
    assert ana.log[0] == "Computer resigned. Ana wins the match"


def test_a_game_against_it_is_recorded_exported_and_played_again(ana):
    ana.do("resign")
    answered(ana, "next_match")
    answered(ana, "place_at_random")
    ana.do("resign")
    ana.do("show_colours")
    [play] = ana.call("GET", "/plays").json()["plays"]
    assert [(it["name"], it["role"]) for it in play["players"]] == [
        ("Ana", "south"),
        ("", "computer"),
    ]
    copy = Player(
        **call(None, "POST", "/api/v1/imports", ana.call("GET", "/export").content).json()
    )
    assert (copy.view, copy.log) == (ana.view, ana.log)
    assert "Computer wins 2–0" in copy.page()
    assert answered(copy, "rematch")
    assert not answered(copy, "undo")
    assert copy.view == ana.view


def test_a_table_is_exported_until_the_player_sets_up_without_the_computers_setup(ana):
    assert ana.call("GET", "/export").status_code == 422
    ana.do("undo")
    file = ana.call("GET", "/export").json()
    assert (file["state"]["match"]["blue"], ana.view["placed"]["north"]) == ({}, True)
    copy = Player(**call(None, "POST", "/api/v1/imports", file).json())
    assert answered(copy, "place", blue=SOUTH_BLUE)
    assert copy.view["phase"] == "playing"


def test_a_deleted_table_has_no_move_due(ana):
    ana.do("move", **step("b2-b3"))
    assert ana.call("DELETE").status_code < 300
    assert not play_due_moves(ana.code)


def test_only_tables_with_the_computer_are_read_and_in_one_query(
    ana, monkeypatch, django_assert_num_queries
):
    fresh, damaged, _between_people = practice(), practice(), open_table("ghosts")
    Table.objects.filter(code=damaged.code).update(state='{"computer"')
    read, stored_state = set(), snapshots.stored_state
    monkeypatch.setattr(
        snapshots,
        "stored_state",
        lambda game, table: read.add(table.code) or stored_state(game, table),
    )
    with django_assert_num_queries(1):
        assert computer.find_waiting() == [fresh.code]
    assert read == {ana.code, fresh.code, damaged.code}


def test_an_imported_or_restored_table_is_found_with_no_query(ana, django_assert_num_queries):
    ana.do("move", **step("b2-b3"))
    row = Table.objects.filter(code=ana.code)
    [backup] = row.values("state", "stamp")
    play_due_moves(ana.code)
    waiting, idle = computer.find_waiting_in_cache(set())
    assert ana.code not in waiting

    row.update(**backup)
    copy = imported(exported(practice()))
    assert (ana.view["turn"], copy.view["phase"]) == ("north", "placing")
    with django_assert_num_queries(0):
        assert {ana.code, copy.code} <= set(computer.find_waiting_in_cache(idle)[0])

    assert ana.call("DELETE").status_code < 300
    play_due_moves(ana.code)
    assert ana.code not in computer.find_waiting_in_cache(idle)[0]


def test_a_server_moves_by_itself_and_carries_on_after_a_crash(own_server):
    usual = own_server.command
    own_server.stop()
    own_server.command = [sys.executable, "-c", SERVE_WITHOUT_ANSWERS, "serve"]
    own_server.start()
    ana = practice("hard", own_server)
    ana.do("place", blue=SOUTH_BLUE)
    assert not ana.view["placed"]["north"]
    own_server.kill()
    own_server.command = usual
    own_server.start()
    # No command has been sent to this server, so only its sweep can find the turn.
    wait_until(lambda: ana.view["phase"] == "playing")
    ana.do("move", **step("b2-a2"))
    wait_until(lambda: len(ana.view["moves"]) == 2)
