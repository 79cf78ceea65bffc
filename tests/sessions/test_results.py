"""A result's ranking and chart, before they are HTML."""

from itertools import combinations, pairwise

import pytest
from django.template.loader import render_to_string

from sessions.engine import Chart, Result, ScoreLine, Standing
from sessions.engine.result import as_points
from sessions.games import all_games
from sessions.screens.charts import LETTER, LINE, plot
from sessions.screens.results import sheet_of

ROUNDS = ["1", "2", "3"]


@pytest.mark.parametrize("players", [2, 6, 12])
@pytest.mark.parametrize("values", [[0, 0, 0], [0, 5, 900], [-3, -3.5, -8]])
def test_equal_lines_run_side_by_side_and_each_ends_in_its_name(players, values):
    drawn = plot(Chart("Points", ROUNDS, {f"P{n}": values for n in range(players)}))
    for one, other in combinations(drawn.series, 2):
        assert all(abs(a.y - b.y) > 2.2 for a, b in zip(one.marks, other.marks, strict=True))
        assert abs(one.end.y - other.end.y) > LINE - 0.2
        assert one.style != other.style
    for series in drawn.series:
        assert series.end.label == series.name
        assert all(0 < mark.y < drawn.labels[0].y - 10 for mark in [*series.marks, series.end])


def test_a_lead_of_one_point_in_a_thousand_shows_the_right_way_up():
    behind, ahead = plot(Chart("Points", ["1"], {"Ana": [999], "Ben": [1000]})).series
    assert behind.marks[0].y - ahead.marks[0].y > 2.2


def test_a_line_on_its_own_lies_on_its_values():
    drawn = plot(Chart("Points", ROUNDS, {"Ana": [-10, 0, 12.5]}))
    levels = {level.label: level.y for level in drawn.levels}
    assert list(levels) == ["−10", "−5", "0", "5", "10"]
    assert [mark.y for mark in drawn.series[0].marks[:2]] == [levels["−10"], levels["0"]]


def test_the_labels_of_many_rounds_do_not_touch():
    labels = [f"Round {n}" for n in range(1, 201)]
    drawn = plot(Chart("Points", labels, {"Ana": list(range(200))}))
    assert len(drawn.labels) >= 4 and not drawn.has_dots
    assert all(b.x - a.x > LETTER * len("Round 99") for a, b in pairwise(drawn.labels))


@pytest.mark.parametrize("kind", ["lines", "bars"])
@pytest.mark.parametrize("values", [[], [1], [1, 2, 3, 4], [1e308, -1e308, 10**400], [-0.5] * 3])
def test_a_chart_from_a_file_stays_inside_its_frame(kind, values):
    drawn = plot(Chart("Points", ROUNDS, {"Ana": values, "Ben": [0, 0, 0]}, kind))
    marks = [mark for series in drawn.series for mark in series.marks]
    assert all(0 <= mark.x <= 340 and 0 <= mark.y <= drawn.height for mark in marks)


@pytest.mark.parametrize(
    ("value", "text"),
    [(12.0, "12"), (-0.5, "−0.5"), (0.1 + 0.2, "0.3"), (-0.0, "0"), (1234567.5, "1234567.5")],
)
def test_points_are_written_plainly(value, text):
    assert as_points(value) == text


def test_the_ranking_and_the_lines_share_one_order():
    players = [
        Standing(name="Ana", score=0, rank=2, winner=False),
        Standing(name="", role="ghost", score=7.5, rank=1, winner=True),
    ]
    result = Result("", None, players=players, lines=[ScoreLine("1", [None, 7.5])])
    sheet = sheet_of(result, all_games()["ghost-and-catsle"])
    assert [(row.rank, row.name, row.score) for row in sheet.rows] == [
        (1, "Ghost", "7.5"),
        (2, "Ana", "0"),
    ]
    assert (sheet.lines, sheet.headline) == ([("1", ["7.5", ""])], "Ghost won")


def test_a_result_needs_neither_players_nor_a_chart():
    table = {"game": all_games()["ghosts"], "rematches": 0}
    html = render_to_string("shared/result.html", {"result": Result("Over", None), "table": table})
    assert "<h2>Over</h2>" in html and "<ol" not in html and "<figure" not in html
