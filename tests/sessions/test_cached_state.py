"""A table's cached state follows its rows."""

import subprocess
import sys

import pytest

from sessions.models import Credential, Seat, Table
from tests.cast import open_table
from tests.factories import PastGameFactory, StandingFactory
from tests.server import PROJECT, clean_environment

pytestmark = pytest.mark.django_db


def test_rows_changed_in_bulk_are_read_once_the_table_is_marked():
    host = open_table("ghosts")
    tables = Table.objects.filter(code=host.code)
    tables.update(version=7)
    assert host.document["version"] == 1
    tables.mark_changed()
    assert host.document["version"] == 7


def test_tables_marked_together_get_different_stamps():
    open_table("ghosts"), open_table("ghosts")
    before = set(Table.objects.values_list("stamp", flat=True))
    Table.objects.mark_changed()
    assert len(set(Table.objects.values_list("stamp", flat=True)) - before) == 2


def test_a_table_saved_through_the_orm_is_followed():
    host = open_table("ghosts")
    table = Table.objects.get(code=host.code)
    table.locked = True
    table.save()
    assert host.position.party.locked


def test_a_seat_saved_through_the_orm_is_followed():
    host = open_table("ghosts")
    seat = Seat.objects.get(table__code=host.code)
    seat.name = "Renamed"
    seat.save()
    assert host.document["seats"][0]["name"] == "Renamed"


def test_a_deleted_credential_no_longer_opens_its_seat():
    host = open_table("ghosts")
    Credential.objects.get(table__code=host.code).delete()
    assert host.call("GET").status_code == 401


def test_a_past_game_and_its_standings_are_followed():
    host = open_table("ghosts")
    game = PastGameFactory(table=Table.objects.get(code=host.code))
    assert host.position.party.past_games[game.key].players == []
    StandingFactory(game=game, score=12)
    assert host.position.party.past_games[game.key].players[0].score == 12


def test_a_command_leaves_its_own_snapshot_in_the_cache(django_assert_num_queries):
    host = open_table("ghosts")
    host.join("Ana")
    with django_assert_num_queries(1):
        assert len(host.position.party.seats) == 2


@pytest.mark.sqlite
def test_an_open_socket_follows_a_row_that_another_process_saved(server):
    host = open_table("ghosts", server=server)
    rename = (
        f"seat = Seat.objects.get(table__code={host.code!r}); seat.name = 'Renamed'; seat.save()"
    )
    with host.socket() as socket:
        assert "Renamed" not in socket.recv(30)
        subprocess.run(
            [sys.executable, "manage.py", "shell", "--verbosity=0", "--command", rename],
            cwd=PROJECT,
            env=clean_environment(COMPANION_DATA=str(server.data)),
            check=True,
        )
        assert "Renamed" in socket.recv(30)
