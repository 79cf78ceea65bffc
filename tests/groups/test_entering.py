"""Entering a play afterwards and editing one, through the form and the API."""

from datetime import date
from html.parser import HTMLParser

import pytest

from sessions.engine import Standing
from sessions.services import plays
from tests.groups.club import a_play, new_club
from tests.groups.finished import finish_isle


@pytest.fixture
def club(db):
    return new_club()


class Form(HTMLParser):
    """What a browser would send for a page's form."""

    def __init__(self, page):
        super().__init__()
        self.fields = {}
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        is_off = given.get("type") in ("checkbox", "radio") and "checked" not in given
        if tag == "input" and "name" in given and not is_off:
            self.fields.setdefault(given["name"], []).append(given.get("value", "on"))

    def handle_data(self, data):
        if self.lasttag == "textarea":
            self.fields.setdefault("notes", [data.removeprefix("\n")])


def submit(club, path="enter-play/", **changes):
    fields = Form(club.page(path)).fields | changes
    return club.browser().post(f"/g/{club.key}/{path}", fields)


def outcome(play):
    return [(it.score, it.rank, it.winner) for it in play.players]


THREE = {"title": "Skull", "name": ["Ana", "Ben", "Cy", ""]}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({"score": ["7,5", "7½", "−3"]}, [(7.5, 1, True), (7.5, 1, True), (-3, 3, False)]),
        (
            {"score": ["2", "-.5", ""], "wins": "low"},
            [(2, 2, False), (-0.5, 1, True), (None, 3, False)],
        ),
        ({"score": ["5", "٥", "1"], "won": "1"}, [(5, 2, False), (5, 1, True), (1, 3, False)]),
        ({"won": ["0", "2"]}, [(None, 1, True), (None, 3, False), (None, 1, True)]),
        ({"wins": "together", "all_won": "on"}, [(None, 1, True)] * 3),
        ({"wins": "together", "won": "0"}, [(None, 1, False)] * 3),
        ({"wins": "none"}, [(None, 1, False)] * 3),
    ],
)
def test_ranks_are_worked_out_and_saving_the_edit_form_changes_nothing(club, typed, expected):
    assert submit(club, **THREE, **typed, day="2026-03-04").status_code == 302
    [play] = club.plays
    assert outcome(play) == expected
    assert (play.day, play.has_time) == (date(2026, 3, 4), False)
    assert play.is_contest == (typed.get("wins") != "none")
    assert submit(club, f"plays/{play.id}/edit/").status_code == 302
    assert club.plays == [play]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"score": ["1", "lots", "3"]}, "“lots” is not a number"),
        ({"score": ["nan", "1", "1"]}, "“nan” is not a number"),
        ({"score": ["1,200", "1", "1"]}, "Write 1200 or 1.200"),
        ({"score": ["9" * 400, "1", "1"]}, "too many digits"),
        ({"score": ["", "", ""], "won": []}, "Enter the scores, or tick who won"),
        ({"name": ["Ana", "ANA", "Cy"]}, "Ana is listed twice"),
        ({"name": ["Ana", "", "Cy"]}, "Player 2 needs a name"),
        ({"title": ""}, "which game"),
        ({"minutes": "1h"}, "whole minutes"),
        ({"day": "0026-03-04"}, "year is not from 1970"),
        ({"role": ["幽霊", "", ""]}, "Latin letters"),
    ],
)
def test_a_refused_form_names_the_cause_and_loses_nothing(club, typed, message):
    sent = {
        **{"title": 'A "game"', "name": ["Ana", "<Ben>", "Cy"], "score": ["1", "2,5", "3"]},
        **{"won": ["2"], "wins": "low", "minutes": "45", "notes": "Two\nlines", "guests": "on"},
        **typed,
    }
    response = submit(club, **sent)
    assert response.status_code == 400 and message in response.text
    back = Form(response.text).fields
    for name, value in sent.items():
        assert back.get(name, [])[:3] == (value if isinstance(value, list) else [value])
    assert club.plays == [] and club.read()["people"] == []


def test_a_doubled_submit_adds_one_play_and_a_second_game_adds_another(club):
    for score in (["1", "2", "3"], ["1", "2", "3"], ["3", "2", "1"]):
        submit(club, **THREE, score=score, once="same page")
    assert len(club.plays) == 2
    submit(club, **THREE, score=["1", "2", "3"])
    assert len(club.plays) == 3


def test_a_typed_title_of_ours_is_that_game_with_its_roles_and_modes(club):
    submit(club, title=" ghost & CATSLE", name=["Ana", "Bo"], role=["ghost", "Big cat"], won="0")
    submit(club, title="the isle of cats", name=["Cy"], won="0", mode="With kittens", guests="on")
    isle, catsle = club.plays
    assert (catsle.game, catsle.title) == ("ghost-and-catsle", "Ghost & Catsle")
    assert [player.role for player in catsle.players] == ["ghost", "big-cat"]
    assert (isle.game, isle.mode) == ("isle-of-cats", "kittens")
    assert (club.person("Ana")["guest"], club.person("Cy")["guest"]) == (False, True)
    assert club.call("PATCH", f"/plays/{isle.id}", {"title": "Calico"}).json()["game"] is None
    assert '<option value="Calico">' in club.page("enter-play/")


def test_the_api_enters_a_play_once_for_an_id(club):
    players = [{"name": "Ana", "score": 3}, {"name": "Ben", "score": -0.5}]
    body = {"id": "mine", "title": "Hearts", "wins": "low", "players": players}
    first, again = (club.call("POST", "/plays", body) for _ in range(2))
    assert (first.status_code, first.json()) == (201, again.json())
    assert outcome(*club.plays) == [(3, 2, False), (-0.5, 1, True)]
    assert club.call("POST", "/plays", body | {"title": "Go"}).status_code == 409
    same = club.call("PATCH", "/plays/mine", {"players": first.json()["players"]})
    assert same.json() == first.json()
    club.call("PATCH", "/plays/mine", {"wins": "high"})
    assert outcome(*club.plays) == [(3, 1, True), (-0.5, 2, False)]


@pytest.fixture
def isle(club):
    finish_isle(club.open("isle-of-cats", {"players": ["Ana", "Ben", "Cy"]}))
    return club.plays[0]


def test_editing_the_day_and_notes_keeps_the_rest(club, isle):
    submit(club, f"plays/{isle.id}/edit/", day="2025-12-31", notes="Late")
    [play] = club.plays
    assert (play.day, play.notes) == (date(2025, 12, 31), "Late")
    assert play.ended_at - isle.ended_at == play.day - isle.day
    moved = {"day", "ended_at", "notes"}
    assert play.model_dump(exclude=moved) == isle.model_dump(exclude=moved)


@pytest.mark.parametrize(
    ("names", "scores", "families", "series"),
    [
        (["Ana", "Di", "Cy"], [8, 15, 11], [8, 15, 11], ["Ana", "Di", "Cy"]),
        (["Cy", "Ana"], [11, 8], [11, 8], ["Ana", "Cy"]),
        (["Ana", "Ben", "Cy"], [20, 15, 11], [None, 15, 11], ["Ben", "Cy"]),
        (["Ana", "Ben", "Cy", "Di"], [8, 15, 11, 30], [8, 15, 11, None], ["Ana", "Ben", "Cy"]),
    ],
)
def test_lines_and_chart_stay_for_each_score_that_stands(
    club, isle, names, scores, families, series
):
    submit(club, f"plays/{isle.id}/edit/", name=names, score=scores)
    [play] = club.plays
    assert play.lines[0].points == families
    assert [each.name for each in play.chart.series] == series
    assert f"<bdi>{names[scores.index(max(scores))]}</bdi> " in club.page("plays/")
    assert f"{names[scores.index(max(scores))]} won" in club.page(f"plays/{isle.id}/")


def test_an_edit_keeps_a_tie_break_and_nameless_players(club):
    players = [
        Standing(name=name, score=score, rank=rank, winner=rank == 1)
        for name, score, rank in [("Ana", 9, 1), ("", 5, 3), ("Cy", 5, 2)]
    ]
    plays.save(club.row, a_play(id="a", players=players))
    assert submit(club, "plays/a/edit/", notes="Rooms decided").status_code == 302
    assert club.plays[0].players == players


def test_a_merge_can_still_be_taken_back_after_an_edit(club):
    plays.save(club.row, a_play(id="a", scores={"Annie": 1}))
    plays.save(club.row, a_play(scores={"Ana": 1}))
    ana = club.person("Ana")["id"]
    club.call("POST", f"/people/{club.person('Annie')['id']}/merge", {"into": ana})
    submit(club, "plays/a/edit/", score=["2"])
    club.call("POST", f"/people/{ana}/separate", {"name": "Annie"})
    assert [(it["name"], it["score"]) for it in club.read("/plays/a")["players"]] == [("Annie", 2)]
