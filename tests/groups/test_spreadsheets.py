"""Reading plays from spreadsheets, however they were made and saved."""

import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sessions.engine.refusals import Refusal
from sessions.files.plays import formulas, found
from tests.groups.lists import COLUMNS, RESULTS, ROWS, read, results, standings


def resaved(text, cell=lambda it: it, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(map(cell, row) for row in csv.reader(io.StringIO(text)))
    return out.getvalue()


def dated(form):
    return lambda text: resaved(text, lambda it: re.sub(r"^(2026)-(03)-(..)$", form, it))


def decimal_comma(cell):
    return re.sub(r"(\d)\.(\d)", r"\1,\2", cell)


def refusal(file, **choices):
    with pytest.raises(Refusal) as caught:
        read(file, **choices)
    return caught.value


SAVED = {
    "clean": lambda text: text,
    "semicolons and decimal commas": lambda text: resaved(text, decimal_comma, delimiter=";"),
    "quoted decimal commas": lambda text: resaved(text, decimal_comma),
    "tabs in UTF-16": lambda text: resaved(text, delimiter="\t").encode("utf-16"),
    "bars": lambda text: resaved(text, delimiter="|"),
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "a line that names the separator": lambda text: "sep=;\n" + resaved(text, delimiter=";"),
    "a title": lambda text: 'Our games; "all" of them,,\n\n' + text,
    "blank rows": lambda text: text.replace("\n", "\n,,\n\n"),
    "blank columns": lambda text: re.sub(r"(?m)^(.+)$", r",\1,,", text),
    "padding": lambda text: resaved(text, lambda it: f" {it}\xa0"),
    "headings again": lambda text: text + text.splitlines()[0],
    "a total and a remark": lambda text: text + "Total,,9,9\nKept by Ben\n",
    "other headings": lambda text: text.replace("Date,Game", "PLAYED ON,Board game"),
    "thousands": lambda text: text.replace("1250", '"1,250"').replace("1312.25", '"1,312.25"'),
    "a real minus": lambda text: text.replace("-7.5", "−7.5"),
    "a minus behind": lambda text: text.replace("-7.5", "7.5-"),
    "wide digits": lambda text: text.replace(",26,", ",２６,").replace("-03-25", "-０３-25"),
    "a Markdown fence": lambda text: f"```csv\n{text}```\n",
    "day first": dated(r"\3/\2/\1"),
    "month first": dated(r"3/\3/26"),
    "dots": dated(r"\3.\2.\1"),
    "a month's name": dated(r"\3-Mar-26"),
    "a long date": dated(r"Wednesday, March \3th, \1"),
    "midnight": dated(r"\1/\2/\3 00:00:00"),
    "a count of days": dated(lambda at: str(46081 + int(at[3]))),
}


@pytest.mark.parametrize("sample", [ROWS, COLUMNS], ids=["rows", "columns"])
@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_reads_as_the_clean_one_does_and_keeps_its_ids(sample, how):
    plays = read(SAVED[how](sample)).plays
    assert results(plays) == RESULTS
    assert [play.id for play in plays] == [play.id for play in read(ROWS).plays]
    assert [play.game for play in plays] == [None, None, "isle-of-cats"]
    assert not any(play.has_time for play in plays)


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Player 1,Score 1,Player 2,Score 2\n@Ana,1,Ben,3", [(1, 2, False), (3, 1, True)]),
        ('Players,Winner\n@"Ana, Ben",ben', [(None, 2, False), (None, 1, True)]),
        ("Players,Winner\n@Ana & Ben,Ana and Ben", [(None, 1, True), (None, 1, True)]),
        ("Players,Result\n@Ana / Ben,lost", [(None, 1, False), (None, 1, False)]),
        ("Ana,Ben,Cy\n@W,L,-", [(None, 1, True), (None, 2, False)]),
        ("Ana,Ben,Winner\n@x,x,Ben", [(None, 2, False), (None, 1, True)]),
        ("Ana,Ben,Year,Where\n@4,4,2026,Home", [(4, 1, True), (4, 1, True)]),
        ("Name,Place\n@Ana,2nd\n@Ben,1st", [(None, 2, False), (None, 1, True)]),
        ("Name,Points,Won?\n@Ana,3,\n@Ben,3,x", [(3, 2, False), (3, 1, True)]),
        ("Name,Points,Winner\n@Ana,3,Ana\n@Ben,9,Ana", [(3, 1, True), (9, 2, False)]),
        ("Name,Points\n@Ana,3\n,,Ben,9", [(3, 2, False), (9, 1, True)]),
        ("No,Name,Points\n@1,Ana,3\n@2,Ben,9", [(3, 2, False), (9, 1, True)]),
    ],
)
def test_everyday_layouts(sheet, expected):
    (play,) = read("Date,Game," + sheet.replace("@", "2026-03-04,Skull,")).plays
    assert standings(play) == [("Ana", *expected[0]), ("Ben", *expected[1])]
    assert play.is_contest


def test_a_title_that_is_spelt_two_ways_does_not_split_a_play():
    (play,) = read("Date,Game,Name\n2026-03-04,Café,Ana\n2026-03-04,cafe\u0301.,Ben").plays
    assert len(play.players) == 2


def test_a_play_with_no_result_is_nobodys_loss():
    (play,) = read("Date,Game,Players\n2026-03-04,Skull,Ana + Ben").plays
    assert (play.is_contest, len(play.players)) == (False, 2)


@pytest.mark.parametrize("order", ["ABAB", "AABB"])
def test_two_identical_plays_on_one_day_both_count(order):
    rows = {"A": "2026-03-04,Skull,Ana,2\n", "B": "2026-03-04,Skull,Ben,1\n"}
    first, second = read("Date,Game,Player,Score\n" + "".join(map(rows.get, order))).plays
    assert results([first, second]) == [RESULTS[0]] * 2
    assert first.id != second.id
    assert first.ended_at < second.ended_at


def test_times_lengths_roles_and_modes():
    sheet = "Date,Time,Game,Name,Role,Length,Mode\n2026-12-31,11:30 PM,{},Ana,Dr. Who,1h 5m,Hard"
    (play,) = read(sheet.format("ghostland"), time_zone="America/New_York").plays
    assert play.ended_at.isoformat() == "2026-12-31T23:30:00-05:00"
    assert (play.game, play.title, play.mode, play.minutes) == (
        "ghostland",
        "Ghostland",
        "hard",
        65,
    )
    assert play.players[0].role == "dr-who"


def test_what_is_assumed_or_not_read_is_said():
    assert read("Date,Game,Where,Ana,Ben\n2026-03-04,Skull,Home,1,2\nTotal,,,1,2").notes == [
        "Row 3 is a total or a remark, and is left out.",
        "1 column is not read: “Where”.",
        "1 play names no winner, so its scores decide.",
    ]


def test_an_ambiguous_date_is_asked_about():
    sheet = "Date,Game\n03/04/2026,Skull"
    asked = refusal(sheet)
    assert asked.code == "needs_date_order"
    assert "Row 2: the date “03/04/2026” could be 3 April 2026 or 4 March 2026" in asked.message
    days = [str(read(sheet, date_order=it).plays[0].day) for it in asked.options]
    assert days == ["2026-04-03", "2026-03-04"]


def test_an_ambiguous_number_is_asked_about():
    sheet = "Date;Game;Ana\n2026-03-04;Skull;1.250"
    asked = refusal(sheet)
    assert asked.code == "needs_decimal_mark"
    assert "Row 2: the number “1.250” could be 1.25 or 1250" in asked.message
    scores = [read(sheet, decimal_mark=it).plays[0].players[0].score for it in asked.options]
    assert scores == [1.25, 1250]


@pytest.mark.parametrize(
    ("file", "told"),
    [
        ("", "The file is empty"),
        ("Who,What\nAna,Skull", "needs the columns “Date” and “Game”"),
        (b"PK\x03\x04", "Save a spreadsheet as “CSV UTF-8”"),
        (ROWS.encode("cp1252"), "Line 5 is not valid UTF-8"),
        (ROWS.replace("03-25", "02-30"), "Row 6, column “Date”: “2026-02-30” is not a date"),
        (ROWS.replace("2026-03-25", "1926-03-25"), "is not a date from 1970 on"),
        (ROWS.replace(",26,", ",lots,"), "Row 5, column “Score”: “lots” is not a number"),
        (COLUMNS.replace(",26,", ",2b,"), "Row 3, column “Zoë”: “2b” is not a number"),
        (COLUMNS.replace("-7.5", "-7,5"), "Row 3: “Ana” has no heading"),
        (
            COLUMNS.replace("1,,Ana", "1,,Anna"),
            "Row 2, column “Winner”: The winner “Anna” is neither",
        ),
        (COLUMNS.replace("Hearts", ""), "Row 3, column “Game”: The game is missing"),
        (COLUMNS.replace("Hearts", '"Hearts'), "Row 3: a cell opens with a quote"),
        ("Date,Game\n25/03/2026,Go\n03/26/2026,Go", "Row 3: “03/26/2026” has its day and month"),
        ("Date,Game,Name,Score,Points\n2026-03-04,Go,Al,1,2", "“Score” and “Points” mean the same"),
        ("Date,Game,Name\n" + "2026-03-04,Go,P{}\n" * 51, "Row 2: A play can have up to 50"),
        ('{"format": "companion-table"}', "This is a table’s export, not a list of plays"),
        ('{"hello": 1}', "not from BG Stats"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_its_row(file, told):
    assert told in refusal(file.format(*range(51)) if "P{}" in str(file) else file).message


def test_up_to_five_faults_are_named_at_once():
    sheet = "Date,Game,Player 1,Score 1,Time\nsoon,Go,Al,DNF,\n2026-03-04,Go,Al,1,25:00\n"
    assert re.findall(r"Row (.), column “(.*?)”", refusal(sheet).message) == [
        ("2", "Date"),
        ("2", "Score 1"),
        ("3", "Time"),
    ]
    for rows, has_more in ((2, False), (3, True), (9, True)):
        told = refusal(sheet + "2026-03-04,Go,Al,DNF,\n" * rows).message
        assert (told.count("Row "), told.count("There are more faults.")) == (5, has_more)


def test_rows_that_take_the_date_above_are_listed():
    sheet = "Date,Game\n2026-03-04,Go\n,Azul\n2026-03-05,Go\n"
    assert read(sheet).notes == ["Row 3 has no date, and takes the one above."]
    assert read(sheet + ",Go").notes == ["Rows 3 and 5 have no date, and take the one above."]
    assert read(sheet + ",Go\n" * 30).notes[0].startswith("31 rows have no date")


def test_too_many_plays_are_refused(monkeypatch):
    monkeypatch.setattr(found, "MOST_PLAYS", 2)
    assert "has 3 plays, and one import takes up to 2" in refusal(ROWS).message


@given(st.text("'=+-@;\n\t\" a01./e", max_size=8))
def test_guarded_text_is_no_formula_and_reads_back(text):
    cell = formulas.guarded(text)
    assert not any(re.match(r"[ \t\"]*[=+@-]", part) for part in re.split("[;\n]", cell))
    assert formulas.unguarded(cell) == text


ODD_CELLS = [
    "",
    "0",
    "1e99",
    "-",
    "x",
    "9" * 30,
    "99999",
    "1:99",
    "12:00+99",
    "\0",
    "٣",
    "²",
    "tie",
]


@pytest.mark.parametrize("odd", ODD_CELLS)
def test_an_odd_cell_is_read_or_refused_and_never_crashes(odd):
    headings = "id,game,title,ended_at,day,time,name,role,score,rank,winner,minutes,mode"
    sound = "a,ghosts,Go,2026-03-04T20:00:00Z,2026-03-04,20:00,Ana,south,1,1,true,5,hard"
    cells = sound.split(",")
    outcomes = set()
    for sheet in (headings, headings.replace("ended_at", "more").replace("name", "Ana")):
        for at in range(len(cells)):
            try:
                row = ",".join([*cells[:at], odd, *cells[at + 1 :]])
                outcomes.add(len(read(f"{sheet}\n{row}").plays))
            except Refusal as refused:
                assert refused.message.startswith(("Row 2: ", "Row 2, column "))
    assert outcomes == {1}
