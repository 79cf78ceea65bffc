"""A group's list of plays, and a play's own page."""

import re
from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sessions.services import people, plays
from sessions.services.play_lists import PAGE_SIZE
from tests.groups.club import a_play, new_club
from tests.groups.finished import finish_isle


@pytest.fixture
def club(db):
    return new_club()


def listed(club, query=""):
    """The same on the page as in the API."""
    on_page = re.findall(r'entry play"\s+href="[^"]*/plays/([^/]+)/', club.page(f"plays/?{query}"))
    assert on_page == [play["id"] for play in club.read(f"/plays?{query}")["plays"]]
    return on_page


def test_plays_are_listed_by_day_and_filtered_by_game_and_person(club):
    assert "No plays yet" in club.page("plays/")
    plays.save(club.row, a_play("Skull", date(2026, 3, 4), id="a"))
    plays.save(club.row, a_play("R&D", date(2026, 3, 5), {"Ana": 1, "Cy": 2}, id="b"))
    plays.save(club.row, a_play("SKULL", date(2026, 3, 4), {"Cy": 1}, id="c"))
    cy = club.person("Cy")["id"]
    assert listed(club) == ["b", "c", "a"]
    assert club.page("plays/").count("Wednesday 4 March 2026") == 1
    assert listed(club, "game=skull") == ["c", "a"]
    assert listed(club, "game=R%26D") == ["b"]
    assert listed(club, f"person={cy}") == ["b", "c"]
    assert listed(club, f"person={cy}&game=Skull") == ["c"]
    assert "No play matches" in club.page("plays/?game=%00Go&page=x&deleted=%00")


def test_pages_keep_the_filter_and_more_plays_add_no_queries(club):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            club.page("plays/?game=Skull")
        return len(captured)

    plays.save(club.row, a_play(id="oldest"))
    few = queries()
    days = (date(2026, 4, 1) + timedelta(n) for n in range(PAGE_SIZE))
    plays.add_new(club.row, [a_play(day=day) for day in days])
    assert queries() == few
    assert "?game=Skull&amp;page=2" in club.page("plays/?game=Skull")
    assert listed(club, "game=Skull&page=2") == ["oldest"]
    assert club.read("/plays?page=3") == {"plays": [], "count": 31, "page": 3, "pages": 2}


def test_a_plays_page_tells_what_is_known_under_todays_names(club):
    table = finish_isle(club.open("isle-of-cats", {"players": ["Ana", "Ben", "Cy"]}))
    uid = club.plays[0].id
    club.call("PATCH", f"/plays/{uid}", {"minutes": 75, "notes": "<b>Close</b>"})
    club.call("PATCH", f"/people/{club.person('Cy')['id']}", {"name": "Cyril"})
    page = club.page(f"plays/{uid}/")
    for part in ("1 h 15 min", "&lt;b&gt;Close", "<time", "Families", "Cyril: 11", table.code):
        assert part in page

    plays.save(club.row, a_play(id="plain", has_time=False))
    page = club.page("plays/plain/")
    assert "Wednesday 4 March 2026" in page and "Ana won" in page
    assert "<time" not in page and "Open its table" not in page


def test_deleting_asks_nothing_and_can_be_undone(club):
    plays.save(club.row, a_play(id="a"))
    path, before = f"/g/{club.key}/plays/a/", club.plays
    for _ in range(2):
        page = club.browser().post(path, {"delete": ""}, follow=True).text
        assert "was deleted" in page and 'name="restore"' in page and club.plays == []
    club.browser().post(path, {"restore": ""})
    assert club.plays == before and "was deleted" not in club.page("plays/?deleted=a")

    assert club.call("DELETE", "/plays/a").status_code == 200
    assert [club.call(it, "/plays/a", {}).status_code for it in ("GET", "PATCH")] == [404, 404]
    assert club.call("POST", "/plays/a/restore").json().items() <= club.read("/plays/a").items()


def finished_pad(club, **scores):
    table = club.open("score-pad", {"title": "Skull", "players": list(scores), "wins": "high"})
    for player, points in enumerate(scores.values()):
        table.do("score", player=player, row=0, points=points)
    table.do("finish")
    return table


def test_a_headline_follows_a_merge_and_its_undoing_even_after_an_edit(club):
    finished_pad(club, Dimitri=5, Ana=5, Ben=1)
    uid, dmitri = club.plays[0].id, people.add(club.row, "Dmitri")
    people.merge(club.row.people.get(name="Dimitri"), into=dmitri)
    for page in (club.page("plays/"), club.page(f"plays/{uid}/")):
        assert "Dmitri and Ana share the win" in page and "Dimitri" not in page
    edited = club.call("PATCH", f"/plays/{uid}", {"notes": "Close"}).json()
    assert edited["headline"] == "Dmitri and Ana share the win"
    people.separate(dmitri, "Dimitri")
    assert club.read(f"/plays/{uid}")["headline"] == "Dimitri and Ana share the win"


def test_a_rename_changes_no_number_in_a_headline(club):
    finished_pad(club, **{"1": 2, "2": 0})
    people.change(club.row.people.get(name="2"), name="Ben")
    people.change(club.row.people.get(name="1"), name="Ana")
    assert club.read("/plays")["plays"][0]["headline"] == "Ana wins with 2"


def test_a_deleted_play_can_be_brought_back_from_the_list_later(club):
    plays.add_new(club.row, [a_play(id="kept"), a_play("Go", id="gone")])
    assert "Deleted plays" not in club.page("plays/")
    club.call("DELETE", "/plays/gone")
    assert [play["id"] for play in club.read("/plays?deleted=true")["plays"]] == ["gone"]
    [action] = re.findall(r'action="([^"]+)"', club.page("plays/").partition("Deleted plays")[2])
    club.browser().post(action, {"restore": ""})
    assert listed(club) == ["gone", "kept"]


def test_only_a_tables_play_warns_that_an_edit_parts_it_from_the_table(club):
    finished_pad(club, Ana=2, Ben=1)
    assert "no longer follows the table" in club.page(f"plays/{club.plays[0].id}/edit/")
    plays.save(club.row, a_play(id="entered"))
    assert "no longer follows the table" not in club.page("plays/entered/edit/")


def test_a_pads_corrections_lie_between_its_ranking_and_its_score_sheet(club):
    table = finished_pad(club, Ana=2, Ben=2)
    page = table.browser().get(f"/t/{table.code}/").text
    parts = ('id="ranking"', "To break the tie", "Correct a score", "Scores, line by line")
    assert sorted(parts, key=page.index) == list(parts)


def test_a_real_boards_sides_are_roles_in_the_api_only(club):
    table = club.open("ghosts", {"board": "table", "opponent": "Ben"}, name="Ana")
    table.do("adjust", side="south", what="score", change=2)
    [play] = club.read("/plays")["plays"]
    assert [player["role"] for player in play["players"]] == ["south", "north"]
    for page in (table.browser().get(f"/t/{table.code}/").text, club.page(f"plays/{play['id']}/")):
        # The link to BG Stats carries the data, roles and all.
        shown = re.sub(r'href="[^"]*"', "", page)
        assert "Ana wins 2–0" in shown and not re.findall(".{40}(?:South|North)", shown)
