"""Tables and groups go back and forth. Two devices that share nothing stand for two servers."""

from datetime import date, timedelta
from itertools import count
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.urls import reverse
from django.utils import timezone

from sessions.games import game_named
from sessions.models import Seat, Table
from sessions.services import groups, people, plays, seating
from sessions.services.tokens import digest, new_token
from tests.cast import Player, call
from tests.games.examples import play_at_random
from tests.groups.club import Club, a_play
from tests.groups.lists import imported as imported_csv
from tests.groups.lists import uploaded
from tests.safekeeping.tables import every_game, everyone_back, exported, in_mid_play

pytestmark = pytest.mark.django_db
PAD = {"players": ["Ana", "Ben"]}


@pytest.fixture(autouse=True)
def _slow_taps(monkeypatch):
    """Nobody taps at two copies of a table in the same second."""
    start, seconds = timezone.now().replace(microsecond=5), count()
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(seconds=next(seconds)))


class Device:
    def __init__(self, token=None):
        self.token = token or new_token()

    def start(self, game="score-pad", settings=PAD):
        """As the start screen does, with the device's one token."""
        rules = game_named(game)
        chosen = rules.settings_type.model_validate(settings)
        group = next(iter(groups.of_device(self.token)), None)
        snapshot, seat = seating.open_table(rules, chosen, "Ana", self.token, group=group)
        return Player(snapshot.code, seat.id, self.token)

    def send(self, file, **fields):
        return uploaded(Club("", self.token), file, reverse("import"), **fields)

    def take(self, file, **fields):
        """Gives a table's outcome, and keeps the page that follows as `said`."""
        first = self.clubs[0].key if self.clubs else ""
        response = self.send(file, **{"update": "on", "group": first} | fields)
        assert response.status_code == 302, response.text
        self.said = Club("", self.token).browser().get(response.url).text
        return dict(parse_qsl(urlsplit(response.url).query)).get("outcome", "new")

    @property
    def clubs(self):
        return [Club(it.key, self.token) for it in groups.of_device(self.token)]

    @property
    def club(self):
        [only] = self.clubs
        return only

    @property
    def file(self):
        return self.club.read("/export")

    def tables(self, *, archived=False):
        seats = Seat.objects.held_with([digest(self.token)]).filter(table__archived=archived)
        return [Player(it.table.code, it.number, self.token) for it in seats.order_by("pk")]

    @property
    def table(self):
        [only] = self.tables()
        return only

    @property
    def names(self):
        return sorted(it["name"] for it in self.club.read()["people"])

    @property
    def scores(self):
        return [[it.score for it in play.players] for play in self.club.plays]


@pytest.fixture
def home():
    return Device()


@pytest.fixture
def phone():
    return Device()


@pytest.fixture(params=["table", "group"])
def carry(request):
    """Takes the one table in play to another device, in either kind of file."""
    return lambda one, to: to.take(exported(one.table) if request.param == "table" else one.file)


def score(table, points, player=0):
    table.do("score", player=player, row=0, points=points)
    return table


def finish(table, points):
    score(table, points).do("finish")
    return table


def type_notes(table, text):
    table.do("mc_notes", text=text, base=table.position.state.story.notes)


def test_a_table_goes_back_and_forth_and_stays_one_table(home, phone, carry):
    first = score(home.start(), 1)
    uid = Table.objects.get(code=first.code).uid
    for points in (2, 3):
        for _ in range(2):
            carry(home, phone)
        finish(phone.table, points).do("rematch")
        for _ in range(2):
            carry(phone, home)
        score(home.table, 9)
    carry(home, phone)
    assert exported(home.table) == exported(phone.table)
    assert home.scores == phone.scores and [it[0] for it in home.scores] == [3, 2]
    assert home.names == phone.names == ["Ana", "Ben"]
    assert Table.objects.count() == 2 and Table.objects.get(code=home.table.code).uid == uid


@every_game
def test_every_game_is_known_again_and_goes_on(slug, phone):
    players = in_mid_play(slug, turns=8)
    home, file = Device(players[0].token), exported(players[0])
    assert [home.take(file), phone.take(file), phone.take(file)] == ["same", "new", "same"]
    assert home.take(exported(phone.table)) == "same"
    list(play_at_random(slug, everyone_back(phone.table), Random(3), 3))
    phone.table.do("title_table", title="In the café")
    assert home.take(exported(phone.table)) == "folded"
    assert exported(home.table) == exported(phone.table)
    assert [phone.take(file), home.take(file)] == ["older", "older"]
    assert len(home.tables(archived=True)) == 1


def test_a_table_with_friends_at_it_is_folded_away_and_points_on(home, phone):
    old = home.start("gray-city", {})
    ben = old.join("Ben")
    for title in ("One", "Two"):
        phone.take(exported(home.table))
        phone.table.do("title_table", title=title)
        home.take(exported(phone.table))
        assert f"Go to the table {home.table.code}" in ben.page()
    assert home.tables(archived=True) == [old] and "in place of" in home.said
    assert "Go to the table" not in home.table.page()
    ben.do("rename_seat", name="Benny")
    assert "Go to the table" not in ben.page()


def test_where_both_were_played_on_both_are_kept_once(home, phone, carry):
    mine = home.start()
    carry(home, phone)
    score(mine, 1)
    for points in (2, 3):
        score(phone.table, points)
    carry(phone, home)
    assert "kept" in home.said
    carry(phone, home)
    score(phone.table, 4)
    carry(phone, home)
    kept, theirs = home.tables()
    assert kept == mine and exported(theirs) == exported(phone.table)
    assert len({it["id"] for it in home.file["tables"]}) == 2


@pytest.mark.parametrize(
    ("at_home", "on_phone", "outcome"), [(1, 1, "both"), (1, 2, "folded"), (2, 1, "older-kept")]
)
def test_notes_typed_at_both_leave_no_line_and_are_not_lost(
    home, phone, at_home, on_phone, outcome
):
    phone.take(exported(home.start("gray-city", {})))
    for device, saves, word in ((home, at_home, "home"), (phone, on_phone, "phone")):
        for number in range(saves):
            type_notes(device.table, word + "." * number)
    file = exported(phone.table)
    assert home.take(file) == outcome
    assert home.take(file) in ("same", "older")
    every = home.tables() + home.tables(archived=True)
    assert sorted(it.position.state.story.notes.strip(".") for it in every) == ["home", "phone"]


def test_notes_typed_just_before_each_export_leave_one_table_in_play(home, phone):
    home.start("gray-city", {})
    for one, other in ((home, phone), (phone, home), (home, phone)):
        type_notes(one.table, one.table.position.state.story.notes + "More. ")
        other.take(exported(one.table))
    assert phone.table.position.state.story.notes.count("More") == 3
    assert phone.take(exported(home.table)) == "same"


def test_a_file_that_was_edited_is_not_the_same(home):
    file = exported(home.start("gray-city", {}))
    file["state"]["story"]["notes"] = "Edited"
    assert home.take(file) == "both"


def test_two_tables_that_opened_in_one_second_are_two(home):
    file = exported(home.start())
    file["log"][0]["at"] = file["log"][0]["at"].replace(".000005", ".000006")
    assert home.take(file) == "new"


def test_a_file_of_the_release_is_known_too(home, phone):
    table = finish(home.start(), 1)
    file = exported(table) | {"format_version": 1}
    del file["plays"]
    file["log"][0]["at"] = file["log"][0]["at"].replace(".000005", "")
    assert [home.take(file), phone.take(file), phone.take(file)] == ["same", "new", "same"]
    assert len(home.scores) == len(phone.scores) == 1


def test_a_table_that_the_importer_does_not_host_is_never_touched(home, phone):
    table = home.start()
    ben, cy = (Device(table.join(name).token) for name in ("Ben", "Cy"))
    groups.enter(home.club.row, ben.token)
    phone.take(home.file)
    ben.take(phone.file)
    assert len(ben.tables()) == 1
    score(phone.table, 5)
    before = exported(table)
    assert cy.take(exported(phone.table)) == "new"
    for _ in range(2):
        ben.take(phone.file)
    assert len(ben.tables()) == 2 and exported(home.table) == before


def test_without_update_a_file_makes_a_separate_copy(home):
    file = exported(home.start())
    assert home.send(file).url == reverse("screen", args=[home.tables()[1].code, "seats"])
    answer = call(None, "POST", "/api/v1/imports", file, home.token).json()
    assert answer.keys() == {"code", "seat", "token"} and answer["token"] != home.token
    assert Table.objects.count() == 3


def test_the_api_updates_too(home):
    old = home.start()
    path = "/api/v1/imports?update=true"
    there = call(None, "POST", path, exported(old), "made-up").json()
    assert (there.pop("outcome"), there.pop("other")) == ("new", "") and there["token"] != "made-up"
    phone = Device(score(Player(**there), 1).token)
    back = call(None, "POST", path, exported(phone.table), home.token).json()
    assert (back.pop("outcome"), back.pop("other")) == ("replaced", old.code)
    assert Player(**back) == home.table
    score(phone.table, 2)
    told = home.club.call("POST", "/imports?update=true", phone.file).json()
    assert told["copies"] == [
        {"code": home.table.code, "outcome": "replaced", "other": back["code"]}
    ]


def test_a_game_that_is_reopened_and_ends_otherwise_is_one_play(home, phone, carry):
    finish(home.start(), 1)
    home.club.call("PATCH", f"/plays/{home.club.plays[0].id}", {"notes": "Close"})
    carry(home, phone)
    phone.table.do("reopen")
    finish(phone.table, 2)
    carry(phone, home)
    assert [it[0] for it in home.scores] == [2]
    phone.table.do("reopen")
    carry(phone, home)
    assert home.scores == []
    finish(home.table, 3)
    carry(home, phone)
    assert phone.club.plays == home.club.plays
    assert [(it.players[0].score, it.notes) for it in home.club.plays] == [(3, "Close")]


def test_a_result_that_was_edited_here_stands_and_the_page_says_so(home, phone):
    finish(home.start(), 1)
    phone.take(home.file)
    edit = {"players": [{"name": "Ana", "score": 7}, {"name": "Ben", "score": 8}]}
    home.club.call("PATCH", f"/plays/{home.club.plays[0].id}", edit)
    phone.table.do("rematch")
    home.take(phone.file)
    assert home.scores == [[7, 8]] and "another result that were skipped: 1" in home.said


def test_a_tables_file_then_the_groups_and_the_csv_double_nobody(home, phone):
    finish(home.start(), 1).do("rematch")
    plays.save(home.club.row, a_play(scores={"Ben": 1, "Cy": 2}))
    people.change(home.club.row.people.get(name="Ben"), name="Benjamin")
    phone.take(exported(home.table))
    finish(phone.table, 2)
    phone.take(home.file)
    assert (phone.names, len(phone.scores), len(phone.tables())) == (["Ana", "Ben", "Cy"], 3, 1)
    people.change(phone.club.row.people.get(name="Ana"), name="Anna")
    home.take(exported(phone.table))
    home.take(phone.file)
    assert imported_csv(home.club, phone.club.call("GET", "/plays.csv").content)["new"] == 0
    assert (home.names, len(home.scores), len(home.tables())) == (["Ana", "Benjamin", "Cy"], 3, 1)


def test_a_group_that_made_itself_is_asked_about_once(home, phone):
    finish(home.start(), 1)
    finish(phone.start(), 2)
    asked = phone.send(home.file, update="on")
    assert asked.status_code == 409 and f'name="into" value="{phone.club.key}"' in asked.text
    assert len(phone.scores) == 1
    phone.take(home.file, into=phone.club.key)
    home.take(phone.file)
    phone.take(home.file)
    assert home.club.plays == phone.club.plays and len(home.scores) == 2
    assert (home.names, len(home.tables()), len(phone.tables())) == (["Ana", "Ben"], 2, 2)


def test_a_table_in_the_wrong_group_moves_to_its_own_with_its_plays(home, phone):
    finish(home.start(), 1).do("rematch")
    family = Club(groups.create([digest(phone.token)], "Family").key, phone.token)
    plays.save(family.row, a_play("Go", date(2026, 1, 1), {"Mum": 1, "Dad": 2}))
    phone.take(exported(home.table))
    finish(phone.table, 2)
    assert phone.send(home.file, update="on").status_code == 409
    phone.take(home.file, into="")
    assert "moved here" in phone.said
    [friends] = [it for it in phone.clubs if it != family]
    assert [it.title for it in family.plays] == ["Go"] and len(friends.plays) == 2
    assert [it["code"] for it in friends.read()["tables"]] == [phone.table.code]


def test_a_groups_file_put_into_a_second_group_takes_nothing_from_the_first(home):
    finish(home.start(), 1)
    first, file = home.club, home.file
    second = Club(groups.create([digest(home.token)], "Second").key, home.token)
    assert uploaded(second, file, confirm="", update="on").status_code == 302
    assert first.read("/export") == file and len(second.plays) == 1
