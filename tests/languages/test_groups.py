"""A group's pages in the made-up language, and its files, which no language changes."""

import html
import re
from datetime import date
from types import SimpleNamespace

import pytest

from sessions.engine import languages, messages
from sessions.engine.result import as_points
from sessions.files.plays.dates import readings_of
from sessions.games import all_games
from sessions.pages.devices import COOKIE
from sessions.services.naming import mode_called, role_called
from sessions.trackers.score_pad.points import figure
from tests.groups.club import new_club
from tests.languages import made_up
from tests.languages.bare_english import Shown
from tests.languages.test_no_bare_english import Reader

# Django words dates from its own catalogue, which has Hebrew.
SPREADSHEET = """Date,Game,Player,Score,Minutes
2025-03-25,Skull,Ana,2.5,50
2025-03-25,Skull,Ben,1,50
2026-03-25,Skull,Ana,3,70
2026-03-25,Skull,Ben,1,70
2026-03-25,Azul,Ana,30,45
2026-03-25,Azul,Ben,20,45
2026-03-26,Azul,Cy,9,
2026-03-26,Azul,Ben,2,
"""


@pytest.fixture
def reader(made_up_server, typed):
    typed.note(["Ana", "Ben", "Cy", "Dee", "Skull", "Azul", "Fridays"])
    typed.codes.add("UTC")
    return Reader(made_up_server, typed)


@pytest.fixture
def club(reader):
    club = new_club("Fridays", reader.stage)
    submit(reader, club, "files/", {"confirm": ""}, SPREADSHEET)
    pad = club.open("score-pad", {"players": ["Ana", "Ben"], "teams": [1, 2]}, name="Ana")
    reader.typed.codes.add(pad.code)
    pad.do("score", player=0, row=0, points=2.5)
    pad.do("finish")
    assert club.read("/statistics")["totals"]["plays"] == 5
    return club


def get(club, path, language=made_up.CODE):
    return made_up.get(club.server, f"/g/{club.key}/{path}", club.token, language)


def submit(reader, club, path, fields, file=None):
    secret = "s" * 32
    headers = {
        "Cookie": f"{COOKIE}={club.token}; companion_csrf={secret}",
        "X-CSRFToken": secret,
        "Accept-Language": made_up.CODE,
    }
    files = {"file": ("plays.csv", file)} if file else None
    answer = club.server.http.post(
        f"/g/{club.key}/{path}", data=fields, files=files, headers=headers
    )
    for english in reader.typed.english_in(Shown(answer.text).texts):
        reader.found[english].add(path)
    return answer


def test_every_page_of_a_group(reader, club):
    reader.wander(f"/g/{club.key}/", club.token, within=f"/g/{club.key}/")
    for path in ("statistics/game/?title=Score+pad", "statistics/review/2020/", "files/?plays=1"):
        assert reader.read(f"/g/{club.key}/{path}", club.token)
    reader.assert_no_english()


def test_an_empty_group(reader):
    club = new_club("", reader.stage)
    reader.wander(f"/g/{club.key}/", club.token, within=f"/g/{club.key}/")
    reader.assert_no_english()


def test_an_import_shows_its_preview_and_its_questions(reader, club):
    changed = SPREADSHEET.replace("Ana,30", "Ana,3") + "2026-04-01,Skull,Dee,1,\n"
    assert 'id="changes"' in submit(reader, club, "files/", {}, changed).text
    reader.typed.note(["Date", "Score"])
    for row in ("03/04/2026,Skull,Ana,1", '2026-04-03,Skull,Ana,"1,234"'):
        asked = submit(reader, club, "files/", {}, f"Date,Game,Player,Score\n{row}")
        assert 'id="question"' in asked.text
    reader.assert_no_english()


def test_a_play_is_entered_with_a_role_in_the_readers_language(reader, club):
    roles = re.search(r'(?s)<datalist id="roles">.*?</datalist>', get(club, "enter-play/").text)[0]
    role = made_up.made_up("Team {number}").format(number=2)
    assert f'value="{role}"' in html.unescape(roles)
    play = {"title": "Score pad", "day": "2999-01-01", "name": "Ana", "role": role}
    assert submit(reader, club, "enter-play/", play | {"score": "?!"}).status_code == 400
    assert submit(reader, club, "enter-play/", play | {"score": "7,5"}).status_code == 302
    assert ",Ana,team-2,7.5," in get(club, "plays.csv").text
    reader.assert_no_english()


def test_what_leaves_the_app_is_the_same_in_every_language(club):
    assert "Team 1 wins with 2.5" in get(club, "plays.csv").text
    assert get(club, "plays.csv").text == get(club, "plays.csv", "en").text
    play = re.search(r"plays/\w{32}/", get(club, "plays/?game=Score+pad").text)[0]
    sent, in_english = (
        re.search(r"https://app.bgstats[^\"]*", get(club, play, language).text)[0]
        for language in (made_up.CODE, "en")
    )
    assert sent == in_english


@pytest.fixture
def with_commas(monkeypatch):
    """A language that writes in capitals, with a decimal comma."""

    def worded(*texts):
        return re.sub(r"\b[a-z]+\b(?!})", lambda it: it[0].upper(), texts[-1].replace("}.{", "},{"))

    monkeypatch.setattr(languages, "translations", SimpleNamespace(gettext=worded, pgettext=worded))


def test_points_take_the_languages_decimal_mark(with_commas):
    assert [str(as_points(it)) for it in (-0.5, 12)] == ["−0,5", "12"]
    assert str(figure(3.5)) == "3,5"
    assert figure(3.5) == "3.5"


def test_a_files_english_roles_and_modes_are_read_in_any_language(with_commas):
    for game in all_games().values():
        for slug, name in game.mode_names.items():
            assert mode_called(messages.english(name), game) == slug
        for slug, name in game.role_names.items():
            assert role_called(messages.english(name), game) == slug


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("martes, 3 de marzo de 2026", date(2026, 3, 3)),
        ("3-dic-26", date(2026, 12, 3)),
        ("Dienstag, 3. März 2026", date(2026, 3, 3)),
        ("3. Okt. 2026", date(2026, 10, 3)),
        ("samedi 1er août 2026", date(2026, 8, 1)),
        ("3 juil. 2026", date(2026, 7, 3)),
        ("3 jui 2026", None),
    ],
)
def test_a_spreadsheets_month_may_be_spanish_german_or_french(text, day):
    assert readings_of(text).get("day-first") == (day and (day, None))
