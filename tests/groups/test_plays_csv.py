"""Plays as CSV, and back."""

import csv
import io
import re
from datetime import UTC, date, datetime

import pytest

from sessions.engine import Standing
from sessions.services import plays
from tests.groups.club import a_play, new_club
from tests.groups.lists import imported
from tests.groups.tables import finished_table

FORMULAS = {"=1+1": -3, "@Ben": 1.234, "+Cy": -0.5, "-Di": 0, "'=quoted": 1, "007": 2, "a;=b": 3}


def rows_of(response, delimiter=","):
    assert response.status_code == 200
    assert response["Content-Type"] == "text/csv; charset=utf-8"
    assert response.content.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(response.content.decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter=delimiter))


@pytest.fixture
def club(db):
    club = new_club('Ünï "club"\\')
    unnamed = [Standing(name="", role="ghost", rank=1, winner=True)]
    new_year = datetime(2027, 1, 1, 4, 30, 1, 250_000, UTC)
    for play in (
        a_play("=cmd()", scores=FORMULAS, notes='=a, "b"\n- c', mode="@hard", id="-first"),
        a_play("Zoë’s game", players=[], headline="+The cats won", is_contest=False, id="1e5"),
        a_play("Ghost & Catsle", players=unnamed, game="ghost-and-catsle", has_time=False),
        a_play("Skull", date(2026, 12, 31), ended_at=new_year, minutes=0),
        a_play("Skull"),
        a_play("Skull"),
    ):
        plays.save(club.row, play)
    return club


def test_a_tables_csv_says_what_its_plays_do(db):
    host = finished_table(new_club())
    (play,) = host.call("GET", "/plays").json()["plays"]
    rows = rows_of(host.call("GET", "/plays.csv"))
    assert len(rows) == 2
    for row, player in zip(rows, play["players"], strict=True):
        assert all(row[name] == play[name] for name in ("id", "game", "title", "ended_at"))
        assert all(row[name] == str(player[name]) for name in ("name", "role", "score", "rank"))
        assert row["winner"] == str(player["winner"]).lower()
    assert rows_of(host.browser().get(f"/t/{host.code}/plays.csv")) == rows
    assert f"/t/{host.code}/plays.csv" in host.page("seats/")


def test_text_is_never_a_formula_and_scores_stay_numbers(club):
    response = club.browser().get(f"/g/{club.key}/plays.csv")
    assert response["Content-Disposition"] == 'attachment; filename="uni-club-plays.csv"'
    rows = rows_of(response)
    texts = [text for row in rows for name, text in row.items() if name != "score"]
    assert [it for it in texts if re.search(r"(^|[;\n])[=+@-]", it)] == []
    scores = {row["name"]: row["score"] for row in rows}
    assert (scores["'=1+1"], scores["'+Cy"], scores["'007"]) == ("-3", "-0.5", "2")


def as_excel_saves(rows, delimiter, day, truths):
    out = io.StringIO()
    writer = csv.DictWriter(out, rows[0], delimiter=delimiter)
    writer.writeheader()
    for row in rows:
        cells = {name: truths.get(text, text) for name, text in row.items()}
        writer.writerow(cells | {"day": date.fromisoformat(row["day"]).strftime(day)})
    return out.getvalue()


@pytest.mark.parametrize(
    ("separator", "day", "truths"),
    [
        ("comma", None, {}),
        ("semicolon", None, {}),
        ("comma", "%m/%d/%Y", {"true": "TRUE", "false": "FALSE"}),
        ("comma", "%d/%m/%y", {"true": "TRUE", "false": "FALSE"}),
        ("semicolon", "%d.%m.%Y", {"true": "WAHR", "false": "FALSCH"}),
    ],
)
def test_the_csv_reads_back_as_the_same_plays(club, separator, day, truths):
    response = club.call("GET", f"/plays.csv?separator={separator}")
    delimiter, other = {"comma": ",", "semicolon": ";"}[separator], new_club()
    rows = rows_of(response, delimiter)
    file = as_excel_saves(rows, delimiter, day, truths) if day else response.content
    assert imported(other, file)["new"] == 6
    assert other.plays == club.plays
    assert (imported(club, file)["new"], imported(other, file)["new"]) == (0, 0)


def test_thousands_that_a_spreadsheet_marked_are_not_taken_for_decimals(club):
    file, other = club.call("GET", "/plays.csv").text.replace(",-3,", ',"1,250",'), new_club()
    imported(other, file)
    (play,) = (it for it in other.plays if it.id == "-first")
    assert [it.score for it in play.players[:2]] == [1250, 1.234]


def test_rows_that_were_added_by_hand_are_new_plays(club):
    added = ",,Go,,Ana,,3,,,2026-05-06\r\n,,Go,,Ben,,4,,,2026-05-06\r\n"
    file = club.call("GET", "/plays.csv").content + added.encode()
    assert [imported(club, file)["new"] for _ in range(2)] == [1, 0]
    assert [(it.name, it.winner) for it in club.plays[1].players] == [("Ana", False), ("Ben", True)]


def test_a_deleted_play_is_not_exported(club):
    plays.set_deleted(plays.with_uid(club.row, "-first"), is_deleted=True)
    assert "cmd" not in club.call("GET", "/plays.csv").text
