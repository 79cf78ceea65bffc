"""Importing beside what the group has: which score wins, corrections, and titles."""

import re

import pytest

from sessions.engine.plays import LineData
from sessions.services import plays
from tests.groups.club import a_play, new_club
from tests.groups.lists import imported, previewed, send, standings, uploaded

HEARTS = "Date,Game,Ana,Ben\n2026-03-04,Hearts,20,90\n"
CORRECTED = HEARTS.replace("90", "95")
WITH_WINNER = "Date,Game,Ana,Ben,Winner\n2026-03-04,Hearts,20,90,Ana\n"
ANA_WON = [("Ana", 20, 1, True), ("Ben", 90, 2, False)]


@pytest.fixture
def club(db):
    return new_club()


def counts(answer):
    return answer["new"], answer["known"], len(answer["changed"])


def bens_scores(club):
    return sorted(play.players[1].score for play in club.plays)


def test_the_lowest_wins_where_chosen_and_is_suggested_from_then_on(club):
    sheet = HEARTS + "2026-03-04,Go,1,2"
    assert [it["wins"] for it in previewed(club, sheet)["games"]] == ["high", "high"]
    imported(club, sheet, wins="low:hearts")
    go, hearts = club.plays
    assert (standings(hearts), go.players[1].winner) == (ANA_WON, True)
    again = previewed(club, sheet)
    assert ([it["wins"] for it in again["games"]], counts(again)) == (["low", "high"], (0, 2, 0))


def test_a_kept_score_pad_suggests_the_lowest_and_the_spelling(club):
    settings = {"title": "HEARTS", "wins": "low", "players": ["Ana", "Ben"]}
    club.open("score-pad", settings)
    assert previewed(club, HEARTS)["games"] == [{"title": "HEARTS", "plays": 1, "wins": "low"}]
    assert previewed(club, HEARTS, wins="high:Hearts")["games"][0]["wins"] == "high"


@pytest.mark.parametrize("choice", ["low:Go", "least:Hearts"])
def test_a_wrong_choice_of_scoring_is_refused(club, choice):
    assert choice in send(club, HEARTS, wins=choice).json()["error"]["message"]


@pytest.mark.parametrize(
    ("choice", "scores", "afterwards"),
    [("replace", [95], (0, 1, 0)), ("keep-both", [90, 95], (0, 1, 0)), ("skip", [90], (0, 0, 1))],
)
@pytest.mark.parametrize("is_own", [False, True])
def test_a_corrected_score(club, choice, scores, afterwards, is_own):
    imported(club, HEARTS)
    file = club.call("GET", "/plays.csv").text.replace(",90,", ",95,") if is_own else CORRECTED
    assert counts(imported(club, file, changed=choice)) == (0, 0, 1)
    assert (bens_scores(club), counts(previewed(club, file))) == (scores, afterwards)


@pytest.mark.parametrize(("file", "wins"), [(WITH_WINNER, []), (HEARTS, ["low:Hearts"])])
def test_a_wrong_winner_is_mended(club, file, wins):
    imported(club, HEARTS)
    assert counts(imported(club, file, wins=wins, changed="replace")) == (0, 0, 1)
    assert list(map(standings, club.plays)) == [ANA_WON]


def test_separate_plays_of_one_day_all_count(club):
    imported(club, HEARTS)
    more = CORRECTED + "2026-03-04,Hearts,20,90\n"
    assert counts(previewed(club, more)) == (1, 1, 0)
    imported(club, CORRECTED, changed="replace")
    assert counts(imported(club, more)) == (1, 1, 0)
    assert (bens_scores(club), counts(previewed(club, more))) == ([90, 95], (0, 2, 0))


def test_a_deleted_play_is_not_replaced(club):
    imported(club, HEARTS)
    plays.set_deleted(club.row.plays.get(), is_deleted=True)
    assert counts(imported(club, CORRECTED, changed="replace")) == (1, 0, 0)


def test_replacing_keeps_what_the_file_does_not_contradict(club):
    lines = [LineData(label="Round 1", points=[90, 20])]
    old = a_play("Hearts", scores={"Ben": 90, "Ana": 20}, notes="Close", lines=lines)
    plays.save(club.row, old)
    imported(club, CORRECTED, changed="replace")
    (new,) = club.plays
    assert (new.id, new.ended_at, new.notes) == (old.id, old.ended_at, "Close")
    assert (new.players[0].score, new.lines[0].points) == (95, [None, 20])


def test_the_page_asks_before_it_imports_a_changed_play(club):
    imported(club, HEARTS)
    page = uploaded(club, CORRECTED, confirm="", wins="low:Hearts").text
    assert "Plays with another result (1)" in page
    assert re.search(r'value="low:Hearts"\s*selected', page)
    done = uploaded(club, CORRECTED, confirm="", wins="low:Hearts", changed="replace")
    assert "Results replaced: 1." in club.browser().get(done.url).text
    assert standings(club.plays[0]) == [ANA_WON[0], ("Ben", 95, 2, False)]


def test_a_title_takes_the_groups_spelling(club):
    plays.save(club.row, a_play("Azul"))
    imported(club, "Date,Game\n2026-04-01,azul")
    assert [it.title for it in club.plays] == ["Azul", "Azul"]


def test_a_title_is_the_same_game_typed_or_imported(club):
    body = {"title": "Isle of Cats", "players": [{"name": "Cy", "score": 1}]}
    assert club.call("POST", "/plays", body).status_code == 201
    imported(club, "Date,Game\n2026-04-01,Isle of Cats")
    assert [(it.game, it.title) for it in club.plays] == [("isle-of-cats", "The Isle of Cats")] * 2
