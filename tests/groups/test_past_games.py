"""A table's result, and its past games, for every seat."""

import json

import pytest

from sessions.models import PlayRecord, Table
from sessions.services import plays
from tests.cast import new_client, open_table
from tests.groups.finished import finish_isle, finished_isle
from tests.safekeeping.tables import imported
from tests.server import PROJECT
from tests.trackers.isle_of_cats.boats import sail

pytestmark = pytest.mark.django_db


def test_a_result_leads_with_the_ranking_then_the_lines_then_the_chart():
    page = finished_isle().page()
    parts = ['id="ranking"', "<bdi>Ben", "<bdi>Cy", "<bdi>Ana", "<table>", "<figure"]
    places = [page.index(part) for part in parts]
    assert places == sorted(places)


def test_the_menu_offers_past_games_once_there_are_any():
    table = sail(["Ana", "Ben", "Cy"])
    assert "Past games" not in table.page()
    finish_isle(table).do("rematch")
    assert "Past games" in table.page()
    city = open_table("gray-city").page()
    assert "Past games" not in city and "result" not in city.partition("<body")[0]


def test_after_a_rematch_every_seat_can_reopen_the_result_with_its_chart():
    table = finished_isle()
    guest, display = table.join("Guest"), table.join("TV", display=True)
    table.do("rematch")
    finish_isle(table, [5, 3, 3])
    key = Table.objects.get().group.key
    for seat in (guest, display):
        listed, first = seat.page("log/plays/"), seat.page("log/plays/1/")
        assert listed.index("Ana wins with 15") < listed.index("Ben wins with 15")
        assert "Ben wins with 15" in first and "The score, line by line" in first
        assert key not in listed + first
    assert f"/g/{key}/plays/" in table.page("log/plays/")
    assert f"/g/{key}/plays/" in table.page("log/plays/2/")


def test_a_past_game_is_closed_to_whoever_has_no_seat_there():
    path = f"/t/{finished_isle().code}/log/plays/1/"
    for client in (new_client(), finished_isle().browser()):
        assert client.get(path).status_code == 401


def test_a_deleted_or_unplayed_game_is_not_found():
    table = finished_isle()
    plays.set_deleted(PlayRecord.objects.get(), is_deleted=True)
    assert "will be here" in table.page("log/plays/")
    for number in (0, 1, 2, 10**30):
        assert table.browser().get(f"/t/{table.code}/log/plays/{number}/").status_code == 404


def test_a_past_game_that_the_release_stored_opens_with_what_is_known():
    files = (
        json.loads(it.read_text())
        for it in sorted((PROJECT / "tests/formats/0.1.0").glob("*.json"))
    )
    file = next(it for it in files if "headline" in json.dumps(it))
    table = imported(file)
    first = min(table.position.party.past_games.values(), key=lambda game: game.day)
    page = table.page("log/plays/1/")
    assert first.headline in page and f"{first.day.day} {first.day:%B %Y}" in page
    assert "<time" not in page and "<figure" not in page
