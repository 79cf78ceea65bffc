"""A group as one file."""

import json
from datetime import date

import pytest

from sessions import files
from sessions.files.groups import tables
from sessions.models import Group, Table
from sessions.services import people, plays
from tests.cast import Player, call, new_client
from tests.games.examples import EXAMPLES
from tests.groups.club import Club, a_play, new_club
from tests.groups.lists import uploaded
from tests.groups.tables import finished_table
from tests.safekeeping.tables import every_game, in_mid_play

COST = {"game": "ghost-and-catsle", "key": "ghost/ambush-cat", "value": 3}


def get(club, path, *seats):
    tokens = ",".join(seat.token for seat in seats)
    headers = {"Authorization": f"Bearer {club.token}", "Companion-Seats": tokens}
    return new_client(headers=headers).get(f"/api/v1/groups/{club.key}{path}")


def exported(club, *seats):
    response = get(club, "/export", *seats)
    assert response.status_code == 200, response.json()
    return response.json()


def opened(file, token=None):
    response = call(None, "POST", "/api/v1/group-imports", file, token)
    assert response.status_code == 201, response.json()
    return Club(response.json()["group"], response.json()["token"])


def added(club, file):
    response = club.call("POST", "/imports", file)
    assert response.status_code == 200, response.json()
    return response.json()["people"], response.json()["plays"], len(response.json()["tables"])


def person(club, name):
    return club.row.people.get(name=name)


@pytest.fixture
def club(db):
    """With a merge, a guest, and a deleted play of somebody who was then removed."""
    club = new_club("Tuesdays")
    club.call("PATCH", "", {"time_zone": "Europe/Paris"})
    club.host = finished_table(club)
    plays.save(club.row, a_play(scores={"Annie": 1, "Cy": 2}, notes="Close"))
    people.merge(person(club, "Annie"), person(club, "Ana"))
    people.change(person(club, "Cy"), colour=9, is_guest=True)
    plays.set_deleted(plays.save(club.row, a_play(scores={"Gone": 1})), is_deleted=True)
    people.remove(person(club, "Gone"))
    club.row.lessons.create(**COST)
    return club


def test_the_imported_copy_is_the_same_group_and_exports_an_equal_file(club):
    file = exported(club, club.host)
    parts = ("people", "plays", "deleted_plays", "setups", "lessons", "tables")
    assert [len(file[part]) for part in parts] == [3, 2, 1, 1, 1, 1]
    copy = opened(file)
    assert copy.key != club.key
    assert exported(copy) == file
    assert (copy.plays, copy.read()["people"]) == (club.plays, club.read()["people"])
    host = Player(copy.read()["tables"][0]["code"], 1, copy.token)
    assert host.call("GET", "/plays").json() == club.host.call("GET", "/plays").json()
    assert people.separate(person(copy, "Ana"), "Annie").plays.count() == 1
    told = files.check(json.dumps(file).encode())
    assert told == "a group’s export: Tuesdays, with 3 people, 2 plays and 1 table"


@every_game
def test_every_games_tables_setups_and_lessons_make_the_trip(db, slug):
    host = in_mid_play(slug)[0]
    club = Club(Group.objects.get(tables__code=host.code).key, host.token)
    others = [club.open(slug, settings) for settings in EXAMPLES[slug].SETTINGS]
    file = exported(club, *others)
    assert file["tables"]
    assert exported(opened(file)) == file


def test_twice_and_there_and_back_double_nothing(club):
    file, there = exported(club, club.host), new_club()
    assert [added(there, file) for _ in range(2)] == [(3, 2, 1), (0, 0, 0)]
    assert exported(there) == file
    people.change(person(there, "Ben"), name="Benjamin")
    plays.save(there.row, a_play("Go", date(2030, 1, 1), {"Benjamin": 1, "Di": 2}))
    assert added(club, exported(there)) == (1, 1, 0)
    assert [it.name for it in club.plays[0].players] == ["Ben", "Di"]
    assert added(there, exported(club, club.host)) == (0, 0, 0)


def test_people_are_matched_by_name_where_their_ids_differ(club):
    other = new_club("Fridays")
    plays.save(other.row, a_play(scores={"annie": 1, "BEN": 2}))
    assert added(other, exported(club)) == (1, 2, 0)
    assert (other.read()["name"], person(other, "annie").plays.count()) == ("Fridays", 3)


def test_a_newcomer_who_took_over_a_name_is_not_its_old_owner(club):
    copy = opened(exported(club))
    people.change(person(copy, "Ben"), name="Old Ben")
    people.add(copy.row, "Ben")
    plays.save(copy.row, a_play("Go", date(2030, 1, 1), {"Old Ben": 1, "Ben": 2}))
    assert [added(club, exported(copy)) for _ in range(2)] == [(1, 1, 0), (0, 0, 0)]
    assert [it.name for it in club.plays[0].players] == ["Ben", "Ben (2)"]


def test_a_play_that_was_deleted_here_does_not_come_back(club):
    file = exported(club, club.host)
    for play in club.row.plays.all():
        plays.set_deleted(play, is_deleted=True)
    assert (added(club, file), club.plays) == ((0, 0, 0), [])


def test_a_file_reaches_only_a_group_that_the_device_is_in(club):
    file, stranger = exported(club), new_club()
    file["plays"][0]["id"] = "planted"
    home = uploaded(stranger, file, "/import/").url
    assert club.key not in home and stranger.key not in home
    assert uploaded(stranger, file, "/import/").url.startswith(home.partition("?")[0])
    assert opened(file, new_club().token).key != club.key
    assert len(club.plays) == 2
    assert opened(file, club.token).key == club.key


def test_the_file_opens_nothing_and_holds_no_table_of_another(club):
    theirs = club.open("gray-city", name="MC")
    guest = theirs.join("Player")
    text = get(club, "/export", club.host, guest).text
    secrets = (club.key, club.token, club.row.invitation, club.host.token, club.host.code)
    assert [it for it in secrets if it in text] == []
    assert [it["file"]["game"] for it in json.loads(text)["tables"]] == ["ghosts"]
    assert get(club, "/export/preview", club.host, guest).json() == {
        "tables": [club.host.code],
        "left_out": [{"code": theirs.code, "why": "Only the host, MC, can export the table."}],
    }
    page = Club(club.key, club.host.token).page("files/")
    assert "Tables that are left out (1)" in page and theirs.code in page
    assert get(club, "/export?tables=false", club.host).json()["tables"] == []


SITE = {"game": "ghostland", "key": "site/1", "value": {"name": 5}}


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda it: it["lessons"][0].update(value="lots"), "“lessons[0]”: “value” is not one"),
        (lambda it: it["lessons"][0].update(value=-999), "“lessons[0]”: “value” is not one"),
        (lambda it: it["lessons"].append(SITE), "“lessons[1]”: “value” is not one"),
        (lambda it: it["lessons"].append(SITE | {"game": "gray-city"}), "“lessons[1]”: “value”"),
        (lambda it: it["setups"][0].update(settings={"board": 1}), "“setups[0]”: “settings.board”"),
        (lambda it: it["setups"][0].update(game="chess"), "“setups[0]”: There is no game “chess”"),
        (lambda it: it["setups"][0].update(game="gray-city"), "keeps no setups"),
        (lambda it: it["tables"][0]["file"]["party"].update(host=9), "“tables[0].file”: “party"),
        (lambda it: it["people"][1].update(name="ANA"), "“people” has “ana” twice"),
        (lambda it: it["plays"][1].update(day="soon"), "“plays[1].day” should be a date"),
        (lambda it: it.update(format_version=2), "newer release"),
        (lambda it: it.update(it.pop("tables")[0]["file"]), "a table’s export, not a group’s"),
    ],
)
def test_a_faulty_file_is_refused_with_its_place_and_adds_nothing(club, spoil, told):
    file, other = exported(club, club.host), new_club()
    before = exported(other)
    spoil(file)
    assert told in other.call("POST", "/imports", file).json()["error"]["message"]
    assert exported(other) == before


def test_a_lesson_is_stored_as_its_game_would_write_it(club):
    lessons = [COST | {"value": "3"}, COST | {"key": "no/such-card"}]
    assert exported(opened(exported(club) | {"lessons": lessons}))["lessons"] == [COST]


def test_a_failure_at_the_last_step_leaves_nothing(club, monkeypatch):
    def fail(*arguments):
        raise OverflowError

    file = exported(club, club.host)
    monkeypatch.setattr(tables, "_join", fail)
    assert call(None, "POST", "/api/v1/group-imports", file).status_code == 422
    assert (Group.objects.count(), Table.objects.count()) == (1, 1)


def test_the_page_shows_a_groups_file_first_and_asks_the_passphrase_for_tables(club, settings):
    file, other = exported(club, club.host), new_club()
    settings.PASSPHRASE = "open sesame"
    assert "3 people, 2 plays and 1 table" in uploaded(other, file).text
    assert uploaded(other, file, confirm="").status_code == 403
    assert other.call("POST", "/imports", file).status_code == 403
    assert other.plays == []
    assert uploaded(other, file, confirm="", passphrase="open sesame").status_code == 302
    assert other.browser().get(f"/g/{other.key}/export.json").json() == file
