"""Previewing a list of plays, matching its names, and importing it."""

import re
from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sessions.services import people, plays
from tests.groups.club import a_play, new_club
from tests.groups.lists import (
    BG_STATS,
    COLUMNS,
    RESULTS,
    ROWS,
    SAMPLES,
    imported,
    previewed,
    results,
    send,
    uploaded,
)
from tests.safekeeping.running import succeeds


@pytest.fixture
def club(db):
    return new_club()


def add(club, *names):
    return [people.add(club.row, name).uid for name in names]


def everybody(club):
    return {it["name"]: (it["guest"], it["other_names"]) for it in club.read()["people"]}


@pytest.mark.parametrize("file", [ROWS, COLUMNS, BG_STATS], ids=["rows", "columns", "bg-stats"])
def test_a_preview_stores_nothing_and_no_file_doubles_the_plays(club, file):
    preview = previewed(club, file)
    assert (preview["new"], preview["known"], preview["last_day"]) == (3, 0, "2026-03-25")
    assert (club.plays, everybody(club)) == ([], {})
    assert imported(club, file) == preview
    assert [imported(club, again)["known"] for again in (ROWS, COLUMNS, BG_STATS)] == [3, 3, 3]
    assert results(club.plays) == RESULTS[::-1]


def test_names_are_guessed_only_where_they_could_be_nobody_else(club):
    ana, zoe, *_ = add(club, "ana", "Zoe Hill", "Ben A", "Ben B", "Sam")
    rows = ["2026-03-04,Go,1,2,3,4,5,"] * 21 + ["2026-03-05,Go,,,,,,1"]
    preview = previewed(club, "\n".join(["Date,Game,Ana,Zoë,Ben,Sam K,Sam L,Visitor", *rows]))
    assert {it["name"]: it["to"] for it in preview["names"]} == {
        **{"Ana": ana, "Zoë": zoe, "Visitor": "guest"},
        **dict.fromkeys(["Ben", "Sam K", "Sam L"], "new"),
    }


def test_a_name_is_matched_made_new_or_made_a_guest(club):
    _, benjamin = add(club, "Ana", "Benjamin")
    imported(club, ROWS, match=["new:Ana", f"{benjamin}:ben", "guest:Zoë"])
    assert everybody(club) == {
        "Ana": (False, []),
        "Benjamin": (False, ["Ben"]),
        "Ana (2)": (False, []),
        "Zoë": (True, []),
    }
    assert [it.name for it in club.plays[-1].players] == ["Ana (2)", "Benjamin"]
    assert imported(club, ROWS)["new"] == 0


@pytest.mark.parametrize(
    ("matches", "told"),
    [
        (["{}:Ana", "{}:Ben"], "Ana and Ben both played Skull on 2026-03-04"),
        (["new:Nobody"], "names nobody in the file"),
        (["stranger:Ana"], "somebody who is not in this group"),
    ],
)
def test_a_wrong_match_stores_nothing(club, matches, told):
    (cy,) = add(club, "Cy")
    response = send(club, ROWS, match=[it.format(cy) for it in matches])
    assert told in response.json()["error"]["message"]
    assert (club.plays, everybody(club)) == ([], {"Cy": (False, [])})


def test_a_recorded_play_stands_for_one_row_only_and_a_deleted_one_stays_deleted(club):
    plays.save(club.row, a_play())
    twice = COLUMNS + COLUMNS.splitlines()[1]
    assert imported(club, twice)["new"] == 3
    for play in club.row.plays.all():
        plays.set_deleted(play, is_deleted=True)
    assert (imported(club, twice)["new"], club.plays) == (0, [])


def test_a_question_is_answered_in_the_query(club):
    sheet = "Date,Game\n03/04/2026,Skull"
    assert send(club, sheet).json()["error"]["code"] == "needs_date_order"
    assert imported(club, sheet, date_order="month-first")["first_day"] == "2026-03-04"


def test_the_page_previews_keeps_the_choices_through_a_refusal_and_imports(club):
    (cy,) = add(club, "Cy")
    file = ROWS.replace("Zoë", "<b>Zoë")
    page = uploaded(club, file).text
    assert "3 plays of 3 games, from 2026-03-04 to 2026-03-25" in page
    assert "<b>Zoë" not in page
    refused = uploaded(club, file, confirm="", match=[f"{cy}:Ana", f"{cy}:Ben"])
    assert refused.status_code == 422
    assert re.search(f'value="{cy}:Ben"\\s*selected', refused.text)
    assert club.plays == []
    done = uploaded(club, file, confirm="", match=[f"{cy}:Ana"])
    assert "New plays: 3. New people: 2." in club.browser().get(done.url).text


def test_a_list_of_plays_on_the_home_page_is_told_where_it_belongs(club):
    for file in (ROWS, BG_STATS):
        assert "under “Import and export”" in uploaded(club, file, "/import/").text


def test_imports_and_exports_share_the_rate_of_files(club, settings):
    settings.LOCAL_RATES = settings.LOCAL_RATES | {"files": (1, 60)}
    previewed(club, ROWS)
    answers = [send(club, ROWS), uploaded(club, ROWS), club.call("POST", "/imports", {})]
    answers += [club.call("GET", path) for path in ("/plays.csv", "/export")]
    assert [it.status_code for it in answers] == [429] * 5


def test_plays_are_imported_in_batches(club):
    days = (date(2020, 1, 1) + timedelta(days) for days in range(1000))
    sheet = "Date,Game,Ana,Ben\n" + "".join(f"{day},Go,1,2\n" for day in days)
    with CaptureQueriesContext(connection) as queries:
        assert imported(club, sheet)["new"] == 1000
    assert len(queries) < 100


def test_a_real_server_takes_a_file_that_is_larger_than_a_request(server):
    club = new_club(server=server)
    assert imported(club, BG_STATS + " " * 2_000_000)["new"] == 3
    assert club.call("POST", "/people", " " * 2_000_000).status_code == 413


def test_the_command_checks_a_list_of_plays():
    told = succeeds("check", SAMPLES / "bg-stats.json")
    assert "a list of plays: 3 plays of 3 games" in told
    assert "Ana: played 2, won 2, scored -5.5" in told
