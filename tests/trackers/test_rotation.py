"""A rematch can move the roles on by one player."""

import pytest

from sessions.engine import Model, next_player_starts
from tests.cast import open_table
from tests.groups.finished import finish_isle, finished_catsle, finished_isle
from tests.safekeeping.tables import exported, imported
from tests.trackers.ghostland.park import open_park

pytestmark = pytest.mark.django_db


def names(table):
    return [player["name"] for player in table.view["players"]]


def test_the_next_player_starts_and_a_plain_rematch_changes_nothing():
    table = finished_isle()
    assert "Ben starts" in table.page()
    table.do("rematch", rotate=True)
    assert (names(table), table.view["rematches"]) == (["Ben", "Cy", "Ana"], 1)
    assert table.log[0] == "Ana started a rematch, with the roles rotated"
    assert imported(exported(table)).log == table.log
    finish_isle(table).do("rematch")
    assert (names(table), table.view["rematches"]) == (["Ben", "Cy", "Ana"], 2)


def test_undo_brings_back_the_result_and_the_old_order():
    table = finished_isle()
    outcome = table.document["outcome"]
    table.do("rematch", rotate=True)
    table.do("undo")
    assert (names(table), table.document["outcome"]) == (["Ana", "Ben", "Cy"], outcome)


def test_the_next_player_is_the_ghost_and_nobody_changes_seats():
    players = {"ghost_name": "Ana", "knight_name": "Ben", "bard_name": "Cy"}
    table = finished_catsle(cats=["knight", "bard"], **players)
    assert "Ghost: Ben" in table.page()
    table.do("rematch", rotate=True)
    castle = table.position.state
    assert [(role, castle.player(role).name) for role in castle.roles] == [
        ("ghost", "Ben"),
        ("knight", "Cy"),
        ("bard", "Ana"),
    ]


def lost_park(*players):
    table = open_park(players)
    while not table.document["outcome"]:
        table.do("next_phase")
    return table


def test_a_cooperative_game_rotates_too():
    table = lost_park("Ana", "Ben")
    table.do("rematch", rotate=True)
    assert names(table) == ["Ben", "Ana"]


def won_ghosts():
    table = open_table("ghosts", {"board": "table"})
    table.do("escape", side="south")
    table.do("next_match")
    table.do("escape", side="south")
    return table


@pytest.mark.parametrize("finished", [won_ghosts, finished_catsle, lambda: lost_park("Ana")])
def test_with_nothing_to_rotate_it_is_neither_offered_nor_taken(finished):
    table = finished()
    assert 'id="rematch"' in table.page() and "rematch-rotated" not in table.page()
    assert "no roles to rotate" in table.refused("rematch", rotate=True).message


def test_what_belongs_to_a_player_turns_with_them():
    class Settings(Model):
        players: list[str]
        teams: list[int]

    turned = next_player_starts(Settings(players=["A", "B", "C"], teams=[1, 2, 2]), "teams")
    assert turned.settings == Settings(players=["B", "C", "A"], teams=[2, 2, 1])
