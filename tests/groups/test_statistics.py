"""The statistics, against a season worked out by hand, and at their edges."""

import re
from datetime import date
from html import unescape
from urllib.parse import urljoin

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from benchmarks.made_up_plays import made_up_plays
from sessions.pages.groups.statistics import urlpatterns
from sessions.services import people, plays
from tests.groups.club import a_play, new_club
from tests.groups.reader import lines_of
from tests.groups.season import NEW_YEAR, came, play_the_season, won
from tests.groups.season_pages import PAGES

pytestmark = pytest.mark.django_db


@pytest.fixture
def season():
    return play_the_season()


def page(club, path=""):
    ids = {person.name: person.uid for person in club.row.people.all()}
    return club.page("statistics/" + path.format_map(ids))


def club_with(*played):
    club = new_club()
    plays.add_new(club.row, played)
    return club


def rivalries(answer):
    return [
        (it["person"]["name"], it["ahead"], it["behind"], it["other"]["name"])
        for it in answer["head_to_head"]
    ]


def test_every_page_says_what_was_worked_out_by_hand_and_nothing_more(season):
    assert {play.ended_at for play in season.plays if play.game == "ghosts"} == {NEW_YEAR}
    for path, expected in PAGES.items():
        assert lines_of(page(season, path)) == expected.strip().splitlines(), path


def test_no_kind_of_page_is_left_out_of_the_season():
    paths = (re.sub(r"\?.*|[{}]", "", path) for path in PAGES)
    checked = {resolve(f"/g/key/statistics/{path}").url_name for path in paths}
    assert checked == {pattern.name for pattern in urlpatterns}


def test_the_pictures_are_drawn_to_the_figures(season):
    def drawn(path, section, attribute):
        html = page(season, path).partition(f'id="{section}"')[2].partition("</section>")[0]
        return [float(it) for it in re.findall(rf' {attribute}="([\d.]+)%"', html)]

    # Contests, then wins, out of the most contests: 9 and 6, 8 and 3, 9 and 3. Then 1 of 2.
    assert drawn("", "wins", "width") == [100, 66.7, 88.9, 33.3, 100, 33.3, 100, 50]
    assert drawn("", "when", "height") == [22.2, 100, 11.1]
    assert drawn("", "head-to-head", "width") == [60, 40, 80, 20, 50, 50]
    # Average, then best, on a scale from 37 down to 28.
    assert drawn("game/?title=golf", "scores", "cx") == [58.3, 100, 77.8, 77.8, 0, 44.4]
    assert page(season).count("<i></i>") == 3 + 3 + 2
    assert re.findall(r"place-(\d) colour-(\d)", page(season, "review/2026/")) == [
        ("1", "0"),
        ("2", "2"),
        ("2", "1"),
    ]


def test_the_api_gives_the_same_figures(season):
    ever = season.read("/statistics")
    assert ever["totals"] == {"plays": 12, "games": 6, "days": 9, "minutes": 395, "timed_plays": 6}
    names = ("plays", "contests", "wins", "win_rate", "longest_streak", "current_streak")
    assert {it["person"]["name"]: [it[name] for name in names] for it in ever["people"]} == {
        "Ana": [10, 9, 6, 67, 3, 2],
        "Cy": [8, 8, 3, 38, 3, 0],
        "Ben": [10, 9, 3, 33, 2, 0],
    }
    assert rivalries(season.read("/statistics?year=2027")) == [("Ana", 1, 0, "Cy")]
    golf = season.read("/statistics/game?title=Golf")
    assert golf["scores"] == {"best": 28, "average": 33.5, "best_play": "play-11"}
    assert golf["low_wins"] and "The lowest score wins." in page(season, "game/?title=Golf")
    cy = season.read(f"/statistics/people/{season.person('Cy')['id']}?year=2026")
    assert rivalries(cy) == [("Cy", 1, 2, "Ana"), ("Cy", 2, 1, "Ben")]
    review = season.read("/statistics/review/2026")
    assert review["busiest_days"] == [{"day": "2026-01-08", "plays": 3}]
    assert season.read("/statistics/review/2025")["new_games"] == []


def test_taking_back_the_merge_and_the_deletion_shows_at_once(season):
    people.separate(season.row.people.get(name="Cy"), "Cyril")
    plays.set_deleted(plays.with_uid(season.row, "play-10"), is_deleted=False)
    assert {"Cy won 4 of 7 · 57%", "Cyril won 0 of 2 · 0%"} <= set(lines_of(page(season)))
    assert "The record: 99, by Cy" in lines_of(page(season, "game/?title=Skull"))


def test_more_plays_people_and_games_take_no_more_queries():
    def queries(club):
        counts = []
        for path in ("", "game/?title=Game+1", "people/{Player 1}/", "review/2026/"):
            with CaptureQueriesContext(connection) as made:
                page(club, path)
            counts.append(len(made))
        return counts

    few, many = club_with(*made_up_plays(1)), club_with(*made_up_plays(300))
    assert queries(few) == queries(many)


def test_show_more_leads_to_the_end_of_a_long_list_and_keeps_the_year():
    games = [a_play(f"Game {number}") for number in range(60)]
    club, path, listed = club_with(*games, a_play(day=date(2025, 1, 1))), "?year=2026", []
    while path:
        html = page(club, path)
        listed.append(html.count("game/?title="))
        path = unescape("".join(re.findall(r'href="([^"]+)#more-games"', html)))
    assert listed == [5, 45, 60]
    assert html.partition('id="more-games"')[2].count("game/?title=") == 15
    assert page(club, "?more=games.x").count("game/?title=") == 5


def test_a_review_names_three_of_those_that_tie_and_counts_the_rest():
    scores = {"Ana": 4, "Ben": 3, "Cy": 2, "Di": 1}
    games = enumerate(["Uno", "Go", "Skull", "Azul", "Hive"] * 2)
    club = club_with(*(a_play(it, date(2026, 3, 1 + n % 5), scores, minutes=9) for n, it in games))
    lines = lines_of(page(club, "review/2026/"))
    assert {
        "10 plays | 5 games | 5 days | 2 hours",
        "Azul, Go, Hive and 2 more",
        "1 March, 2 March, 3 March and 2 more",
        "Ana won 10 of 10 · 100% Favourites: Azul, Go, Hive and 2 more, each with 2 of 10 plays",
    } <= set(lines)
    # Of six rivalries, and of ten plays that were equally long.
    assert [line for line in lines if line.startswith("And ")] == ["And 3 more", "And 7 more"]


def test_a_review_has_no_total_time_if_under_half_were_timed():
    club = club_with(a_play(minutes=2), a_play(), a_play())
    assert {
        "3 plays | 1 game | 1 day",
        "Game of the year",
        "Ana won 3 of 3 · 100% Favourite: Skull, with 3 of 3 plays",
    } <= set(lines_of(page(club, "review/2026/")))


def test_team_mates_with_scores_of_their_own_do_not_meet():
    second = won("Ben", 5).model_copy(update={"rank": 2})
    club = club_with(
        a_play(players=[won("Ana", 9), second, came(3, "Cy", 1)]),
        a_play(players=[came(1, "Ana", 9), came(2, "Ben", 5), came(3, "Cy", 1)]),
    )
    assert rivalries(club.read("/statistics")) == [("Ana", 1, 0, "Cy"), ("Ben", 1, 0, "Cy")]


def test_low_wins_holds_in_a_year_of_solo_plays_and_despite_one_odd_play():
    low = [won("Ben", 1), came(2, "Cy", 2)]
    old = date(2025, 1, 1)
    club = club_with(
        *(a_play(day=old, players=low) for _ in range(2)),
        a_play(day=old, scores={"Ben": 9, "Cy": 2}),
        *(a_play(scores={"Ana": score}) for score in (-2.5, 4, 4, 4, 4, 4)),
    )
    assert club.read("/statistics/game?title=Skull&year=2026")["scores"]["best"] == -2.5
    assert "Skull won 6 of 6 · 100% Best −2.5 · average 2.9" in lines_of(
        page(club, "people/{Ana}/")
    )


def test_an_imported_mode_is_the_apps_own_and_a_nameless_player_counts_for_the_game():
    club = club_with(
        a_play("Ghostland", game="ghostland", mode="hard", players=[won("", 7)]),
        a_play("Ghostland", mode="Hard", players=[came(1, "Ana", 3)]),
    )
    lines = lines_of(page(club, "game/?title=Ghostland"))
    assert {"Hard won 1 of 2 · 50%", "The record: 7"} <= set(lines)


def test_every_link_within_the_statistics_opens_and_typed_text_stays_text():
    title, name = "../<b>half % & a/b?#", "<i>{Ana}"
    club = club_with(
        a_play(title, scores={name: 1.7e308, "Ben": -1.7e308}, mode="<b>x", minutes=5),
        a_play(title, date(2025, 1, 1), {name: 1.7e308, "Ben": 1.7e308}),
        a_play("Old", date(2024, 1, 1), players=[]),
    )
    home = f"/g/{club.key}/statistics/"
    seen, waiting, browser = {home}, [home], club.browser()
    while waiting:
        response = browser.get(path := waiting.pop())
        assert response.status_code == 200, path
        assert not re.search(r"<b>half|<b>x|<i>\{|\b(nan|inf|None)\b", response.text), path
        for link in re.findall(r'<a [^>]*href="([^"]+)"', response.text):
            if (onward := urljoin(path, unescape(link))).startswith(home) and onward not in seen:
                seen.add(onward)
                waiting.append(onward)
    assert sum("/game/" in path for path in seen) == 5


def test_with_no_plays_a_page_says_what_to_do_next():
    club = new_club()
    people.add(club.row, "Ana")
    for path in ("", "people/{Ana}/", "review/2026/"):
        assert {"No plays yet", "Import plays"} <= set(lines_of(page(club, path)))
    plays.save(club.row, a_play())
    for path in ("?year=2020", "game/?title=Skull&year=2020", "review/2020/"):
        assert "No plays in 2020" in lines_of(page(club, path))


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("?year=soon", 400, "year"),
        ("?year=99999999999999999999", 400, "from 1970 to 2999"),
        ("review/0/", 400, "from 1970 to 2999"),
        ("game/", 400, "title"),
        ("game/?title=Chess", 404, "no plays of that game"),
        ("game/?title=%00", 404, "no plays of that game"),
        ("people/nobody/", 404, "may have been merged"),
    ],
)
def test_a_wrong_address_is_told_why(path, status, cause):
    club = club_with(a_play())
    on_page = club.browser().get(f"/g/{club.key}/statistics/{path}")
    by_api = club.call("GET", re.sub(r"/(\?|$)", r"\1", f"/statistics/{path}"))
    for response in (on_page, by_api):
        assert response.status_code == status and cause in response.text
