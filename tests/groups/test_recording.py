"""Every finished game is one record, however it came to end."""

import json
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from sessions.models import Group, PlayRecord, Table, TablePlay
from sessions.services import groups, plays
from tests.cast import Player, call, committed, open_table
from tests.games.examples import EXAMPLES, play_at_random, seat_party
from tests.groups.club import new_club
from tests.playbooks.litter import make_cat

pytestmark = pytest.mark.django_db

REAL_BOARD = {"board": "table", "opponent": "Ben"}


def plays_at(player):
    response = player.call("GET", "/plays")
    assert response.status_code == 200, response.json()
    return response.json()["plays"]


def standings(play):
    return [(it["name"], it["score"], it["rank"], it["winner"]) for it in play["players"]]


def almost_win(table):
    table.do("escape", side="south")
    table.do("next_match")
    return table


def win(table):
    almost_win(table).do("escape", side="south")
    return table


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = datetime(2026, 12, 31, 18, tzinfo=UTC)

    monkeypatch.setattr(timezone, "now", lambda: Clock.now)
    return Clock


@pytest.mark.parametrize("slug", EXAMPLES)
def test_under_random_play_and_undo_the_records_are_the_finished_games(slug):
    random, seen = Random(11), 0
    for settings in EXAMPLES[slug].SETTINGS * 4:
        players, _ = seat_party(slug, settings)
        for turn in play_at_random(slug, players, random, 150):
            if random.random() < 0.1:
                turn.player.send(random.choice(("undo", "undo", "redo")))
            position = turn.player.position
            ties = TablePlay.objects.filter(table__code=turn.player.code)
            assert [tie.number for tie in ties] == list(range(position.plays_ended))
            if position.result:
                assert (
                    plays_at(turn.player)[0]["players"]
                    == turn.player.document["outcome"]["players"]
                )
            seen += position.plays_ended
        if seen:
            break
    assert seen and PlayRecord.objects.count() == TablePlay.objects.count()


def test_the_last_tap_doubled_retried_undone_and_made_again_counts_once():
    table = almost_win(open_table("ghosts", REAL_BOARD, name="Ana"))
    last = {"id": "last", "type": "escape", "side": "south"}
    for body in (last, last, last | {"id": "doubled"}):
        table.call("POST", "/commands", body)
    [first] = plays_at(table)
    assert (first["game"], first["title"]) == ("ghosts", "Ghosts")
    assert standings(first) == [("Ana", 2, 1, True), ("Ben", 0, 2, False)]

    table.do("undo")
    assert plays_at(table) == []
    table.do("redo")
    table.do("rematch")
    table.do("undo")
    assert [play["id"] for play in plays_at(table)] == [first["id"]]
    table.do("rematch")
    win(table)
    assert [play["id"] == first["id"] for play in plays_at(table)] == [False, True]


def test_a_correction_puts_the_record_right_and_keeps_its_time_and_notes(clock):
    club = new_club()
    table = club.open("isle-of-cats", {"players": ["Ana", "Ben", "Cy"]})
    table.do("start_scoring")
    for player in range(3):
        table.do("tally", player=player, families=[3] * (player < 2))
    [before] = club.plays
    assert [it.rank for it in before.players] == [1, 1, 3]
    plays.save(club.row, before.model_copy(update={"notes": "Close!"}))

    clock.now += timedelta(days=1)
    table.do("correct_line", player=2, line="cards", points=9)
    [after] = club.plays
    assert [it.rank for it in after.players] == [2, 2, 1]
    assert (after.id, after.ended_at, after.notes) == (before.id, before.ended_at, "Close!")
    assert after.result.lines[-1].points == [0, 0, 9] and after.result.chart


def test_a_play_is_dated_by_the_clock_of_the_phone_that_ends_it(clock):
    club, days = new_club(), []
    club.call("PATCH", "", {"time_zone": "Asia/Calcutta"})
    clock.now = datetime(2027, 1, 1, 8, tzinfo=UTC)
    for zone in ("Pacific/Honolulu", "../../nowhere"):
        table = almost_win(club.open("ghosts", REAL_BOARD))
        browser = table.browser()
        browser.cookies["time_zone"] = zone
        with committed():
            last = {"id": "last", "type": "escape", "side": "south"}
            browser.post(f"/t/{table.code}/commands", last, "application/json")
        clock.now += timedelta(days=3)
        table.do("rematch")
        days.append(plays_at(table)[0]["day"])
        clock.now = datetime(2026, 12, 31, 20, tzinfo=UTC)
    assert days == ["2026-12-31", "2027-01-01"]


def test_how_long_it_took_leaves_out_breaks_and_the_wait_for_a_rematch(clock):
    table = open_table("ghosts", REAL_BOARD)

    def after(minutes, command, **arguments):
        clock.now += timedelta(minutes=minutes)
        table.do(command, **arguments)

    for pause in (1, 7 * 24 * 60):
        after(10, "escape", side="south")
        after(pause, "next_match")
        after(15, "escape", side="south")
        after(90, "rematch")
    assert [play["minutes"] for play in plays_at(table)] == [25, 26]


def test_an_evening_is_a_play_of_those_who_came_and_nobody_loses_it():
    mc = open_table("gray-city", name="Mira")
    make_cat(mc.join("Ana"), "shadow")
    make_cat(mc.join("Ben"), "dandy").do("away", on=True)
    mc.do("end_evening")
    [play] = plays_at(mc)
    assert [(it["name"], it["role"]) for it in play["players"]] == [
        ("Mira", "mc"),
        ("Ana", "shadow"),
    ]
    assert (play["headline"], play["is_contest"]) == ("Evening 1", False)
    mc.do("undo")
    assert plays_at(mc) == []


def test_plays_outlive_their_table_and_travel_in_its_file_without_doubling():
    club = new_club()
    table = win(club.open("ghosts", REAL_BOARD, name="Ana"))
    table.do("rematch")
    win(table).do("rematch")
    win(table)
    plays.set_deleted(plays.with_uid(club.row, plays_at(table)[1]["id"]), is_deleted=True)
    expected, file = plays_at(table), table.call("GET", "/export")
    copy = Player(**call(None, "POST", "/api/v1/imports", file.json()).json())
    assert len(expected) == 2 and plays_at(copy) == expected

    table.call("DELETE")
    for _ in range(2):
        upload(club, file.content, club.key)
    assert len(club.read()["tables"]) == 2 and len(club.plays) == 2
    upload(club, file.content, "")
    assert len(club.read()["tables"]) == 2


def upload(club, content, group):
    file = SimpleUploadedFile("table.json", content)
    assert club.browser().post("/import/", {"file": file, "group": group}).status_code == 302


def test_a_file_from_the_release_doubles_no_play_and_may_hold_any_date():
    club, table = new_club(), win(open_table("ghosts", REAL_BOARD))
    table.do("rematch")
    file = win(table).call("GET", "/export").json()
    del file["plays"]
    next(iter(file["party"]["past_games"].values()))["day"] = "0001-01-01"
    for _ in range(2):
        upload(club, json.dumps(file).encode(), club.key)
    assert len(club.plays) == 2


def finished_pad(club):
    pad = club.open("score-pad", {"players": ["Ana", "Ben"]})
    pad.do("score", player=0, row=0, points=3)
    pad.do("finish")
    return pad, f"/plays/{club.plays[0].id}"


def test_undo_and_redo_a_week_later_keep_the_records_day_notes_edits_and_deletion(clock):
    club = new_club()
    pad, path = finished_pad(club)
    players = [{"name": "Ana", "score": 3}, {"name": "Ben", "score": 8}]
    club.call("PATCH", path, {"notes": "Close", "minutes": 45, "players": players})
    [edited] = club.plays
    clock.now += timedelta(days=7)
    pad.do("undo")
    pad.do("redo")
    assert club.plays == [edited] and edited.players[1].winner

    club.call("DELETE", path)
    pad.do("reopen")
    pad.do("undo")
    assert club.plays == []


def test_a_correction_at_the_table_does_not_overwrite_edited_scores():
    club = new_club()
    pad, path = finished_pad(club)
    club.call("PATCH", path, {"title": "Skull"})
    pad.do("score", player=0, row=0, points=4)
    assert (club.plays[0].title, club.plays[0].players[0].score) == ("Skull", 4)
    club.call(
        "PATCH", path, {"players": [{"name": "Ana", "score": 1}, {"name": "Ben", "score": 8}]}
    )
    pad.do("score", player=0, row=0, points=5)
    assert [it.score for it in club.plays[0].players] == [1, 8]


def test_a_seat_that_is_renamed_after_the_game_does_not_take_the_win():
    table = win(open_table("ghosts", REAL_BOARD, name="Ana"))
    table.do("rename_seat", name="Cy")
    assert standings(plays_at(table)[0])[0] == ("Ana", 2, 1, True)


def test_an_old_table_never_falls_into_a_friends_group_and_its_plays_outlive_it():
    table = win(open_table("ghosts", REAL_BOARD))
    as_released(table)
    friends = new_club()
    groups.enter(friends.row, table.token)
    table.call("DELETE")
    assert friends.plays == [] and PlayRecord.objects.count() == 1


def as_released(table):
    """As the upgrade leaves a table from version 0.1.0."""
    Table.objects.filter(code=table.code).update(group=None, players="")
    Group.objects.filter(tables=None).delete()


def test_games_that_the_release_stored_appear_with_what_is_known_of_them(clock):
    table = win(open_table("ghosts", REAL_BOARD, name="Ana"))
    table.do("rematch")
    win(table)
    Table.objects.get().past_games.get().standings.all().delete()
    as_released(table)
    clock.now += timedelta(days=30)

    assert "Our group" in table.browser().get("/").text
    latest, past = plays_at(table)
    assert (past["headline"], past["players"], past["has_time"]) == ("Ana wins 2–0", [], False)
    assert standings(latest)[0] == ("Ana", 2, 1, True) and latest["chart"]
    assert {date.fromisoformat(play["day"]) for play in (latest, past)} == {date(2026, 12, 31)}


def test_a_game_begun_under_the_release_is_recorded_once_when_it_ends():
    table = almost_win(open_table("ghosts", REAL_BOARD))
    as_released(table)
    table.do("escape", side="south")
    assert len(plays_at(table)) == PlayRecord.objects.count() == 1


def test_an_ordinary_tap_asks_nothing_of_the_group():
    table = open_table("ghosts", REAL_BOARD)
    with CaptureQueriesContext(connection) as queries:
        table.do("escape", side="south")
    assert not [query for query in queries if "group" in query["sql"] or 'play"' in query["sql"]]
