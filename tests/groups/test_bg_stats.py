"""To BG Stats by its link, and from it by its export."""

import json
from datetime import UTC, date, datetime
from urllib.parse import unquote

import pytest

from sessions.engine import Standing
from sessions.engine.refusals import Refusal
from sessions.files.plays.bg_stats import send_url
from sessions.files.plays.bg_stats_export import total_of
from sessions.services import plays
from tests.groups.club import a_play, new_club
from tests.groups.lists import BG_STATS, RESULTS, imported, read, results, standings


def sent(play):
    address, _, data = send_url(play).partition("?data=")
    assert address == "https://app.bgstatsapp.com/createPlay.html"
    assert not set(data) & set(' +&#"')
    return json.loads(unquote(data))


def with_one_play(scores, game=None, **more):
    export = json.loads(BG_STATS)
    export["games"][0] |= game or {}
    players = [{"playerRefId": id, "rank": 0, **score} for id, score in scores]
    return export | {"plays": [export["plays"][0] | {"playerScores": players} | more]}


def test_the_link_holds_the_play_by_the_tables_clocks(db):
    club = new_club()
    club.call("PATCH", "", {"time_zone": "America/New_York"})
    players = [
        Standing(name="A&B #1+", role="ghost", score=-1.5, rank=1, winner=True),
        Standing(name="", score=4, rank=2, winner=False),
    ]
    at = datetime(2027, 1, 1, 4, 30, 1, 250, UTC)
    more = {"players": players, "ended_at": at, "minutes": 35, "id": "first"}
    data = sent(plays.save(club.row, a_play("Hearts", date(2026, 12, 31), **more)))
    assert data["game"].pop("sourceGameId")
    assert data == {
        "sourceName": "Gray City Companion",
        "sourcePlayId": "first",
        "playDate": "2026-12-31 23:30:01",
        "durationMin": 35,
        "game": {"name": "Hearts", "highestWins": False, "noPoints": False},
        "players": [
            {"name": "A&B #1+", "sourcePlayerId": club.person("A&B #1+")["id"], "role": "Ghost"}
            | {"startPlayer": False, "winner": True, "rank": 1, "score": -1.5},
            {"name": "Player 2", "sourcePlayerId": "anonymous-2"}
            | {"startPlayer": False, "winner": False, "rank": 2, "score": 4},
        ],
    }


def test_ids_hold_still_from_play_to_play_and_through_a_rename(db):
    club = new_club()
    first = sent(plays.save(club.row, a_play("Skull")))
    club.call("PATCH", f"/people/{club.person('Ana')['id']}", {"name": "Anna"})
    second = sent(plays.save(club.row, a_play("skull", scores={"Ben": 1, "Anna": 0})))
    other = sent(plays.save(club.row, a_play("Go")))
    games = [it["game"]["sourceGameId"] for it in (first, second, other)]
    assert games[0] == games[1] != games[2]
    assert first["players"][0]["sourcePlayerId"] == second["players"][1]["sourcePlayerId"]
    assert first["sourcePlayId"] != second["sourcePlayId"]


@pytest.mark.parametrize(("title", "has_time"), [("Skull", False), ("Skull & Roses", True)])
def test_a_play_that_was_sent_is_recognised_when_it_comes_back(db, title, has_time):
    club = new_club()
    club.call("PATCH", "", {"time_zone": "Asia/Tokyo"})
    data = sent(plays.save(club.row, a_play("Skull", has_time=has_time)))
    export = json.loads(BG_STATS)
    export["games"][0]["name"], export["plays"][0]["playDate"] = title, data["playDate"]
    assert [imported(club, export)["new"] for _ in range(2)] == [2, 0]
    assert len(club.plays) == 3


def test_two_play_files_with_the_same_result_are_two_plays(db):
    club = new_club()
    files = [with_one_play([(1, {"winner": True})], uuid=uuid) for uuid in ("a", "b", "A")]
    assert [imported(club, file)["new"] for file in files] == [1, 1, 0]


def test_an_export_is_read():
    found = read(BG_STATS, time_zone="Europe/Paris").plays
    assert results(found) == RESULTS
    assert found[0].ended_at == datetime(2026, 3, 4, 18, 30, 12, tzinfo=UTC)
    assert (found[0].minutes, found[0].notes) == (20, "Short, and loud")
    assert [play.game for play in found] == [None, None, "isle-of-cats"]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.encode("utf-16"),
        lambda text: f"```json\n{text}```",
        lambda text: text.replace("playerRefId", "player_ref_id"),
        lambda text: text.replace('"-7.5"', '"-7,5"').replace('"1250"', "1250"),
        lambda text: text.replace("true", "1").replace(": 0,", ": null,"),
        lambda text: text.replace("2026-03-04 ", "04/03/2026 ").replace("2026-03-25 ", "25/3/26 "),
    ],
)
def test_an_export_that_was_saved_another_way_reads_the_same(change):
    assert read(change(BG_STATS)).plays == read(BG_STATS).plays


def test_teams_share_their_ranks_and_the_anonymous_have_no_name():
    won, lost = {"winner": True, "score": None, "team": "1"}, {"score": "", "team": "2"}
    (play,) = read(with_one_play([(1, won), (4, lost), (4, won), (2, lost)])).plays
    assert standings(play) == [
        ("Ana", None, 1, True),
        ("", None, 3, False),
        ("", None, 1, True),
        ("Ben", None, 3, False),
    ]


@pytest.mark.parametrize("is_cooperative", [True, False])
def test_no_winner_is_a_loss_only_in_a_cooperative_game(is_cooperative):
    (play,) = read(with_one_play([(1, {}), (2, {})], {"cooperative": is_cooperative})).plays
    assert play.is_contest is is_cooperative
    assert standings(play) == [("Ana", None, 1, False), ("Ben", None, 1, False)]


def test_namesakes_stay_two_people_and_a_long_title_is_cut():
    export = with_one_play([(1, {}), (2, {})], {"name": "Long " * 20})
    export["players"][1]["name"] = "ana"
    (play,) = read(export).plays
    assert [it.name for it in play.players] == ["Ana", "ana (2)"]
    assert play.title == "Long " * 11 + "Long…"


def test_what_is_left_out_is_said():
    found = read(BG_STATS.replace("13+13", "lots").replace('"ignored": false', '"ignored": 1', 1))
    assert len(found.plays) == 2
    assert found.notes == [
        "1 play is ignored in BG Stats’ statistics, and is left out.",
        "The score “lots” in “plays[1]” is not a number, and is left blank.",
    ]


@pytest.mark.parametrize(
    ("text", "total"),
    [("3+20-5", 18), ("-2+3*4", 10), ("5+-2", 3), ("1,5 + 9/2+", 6), ("1/0", None), ("nan", None)],
)
def test_a_score_may_be_a_sum(text, total):
    assert total_of(text) == total


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"gameRefId": 2', '"gameRefId": 9', "“plays[1]”: “gameRefId” is 9, but “games” has no"),
        ('"playerRefId": 3', '"playerRefId": 9', "“plays[1]”: “playerRefId” is 9"),
        ("2026-03-25 21:02:55", "soon", "“plays[2]”: “soon” is not a date"),
        ('"durationMin": 45', '"durationMin": "n/a"', "“plays[1].durationMin” should be a number"),
        ('"userInfo"', "", "not valid JSON at line"),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, told):
    with pytest.raises(Refusal) as caught:
        read(BG_STATS.replace(old, new))
    assert told in caught.value.message
