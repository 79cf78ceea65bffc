"""A group, its link, its people, and what it has taught the app."""

import json

import pytest

from sessions.models import Group
from sessions.paths import FIXTURES
from sessions.services import plays
from sessions.templatetags.table import initial
from sessions.trackers.ghost_and_catsle.cards import CARDS
from tests.cast import call, new_client, open_table
from tests.groups.club import Club, a_play, new_club

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return new_club("Thursdays")


def names(club):
    return [person["name"] for person in club.read()["people"]]


def winners(club):
    return [play.players[0].name for play in club.plays]


def test_the_first_game_quietly_starts_a_group_and_later_ones_join_it():
    phone = new_client()
    phone.post("/new/isle-of-cats/", {"settings.players[]": ["Ana", "Ben"]})
    phone.post("/new/ghostland/", {"settings.players[]": ["ben", "Zed"], "guests": "on"})
    group = Group.objects.get()
    people = [(person.name, person.is_guest) for person in group.people.all()]
    assert people == [("Ana", False), ("Ben", False), ("Zed", True)]
    assert group.tables.count() == 2 and len({it.colour for it in group.people.all()}) == 3
    start = phone.get("/new/ghosts/").text
    assert 'data-face="Ben"' in start and "Zed" not in start


def test_the_organiser_and_the_home_page_know_the_players_names():
    phone = new_client()
    form = {"settings.cats[]": ["bard"], "settings.ghost_name": "Ana", "settings.bard_name": "Ben"}
    phone.post("/new/ghost-and-catsle/", form)
    phone.post("/new/isle-of-cats/", {"settings.players[]": ["Cy", "Dev", "Ana", "Eli", "Ben"]})
    assert [table.host.name for table in Group.objects.get().tables.all()] == ["Ana", "Ana"]
    assert "Cy, Dev, Ana, Eli, Ben" in phone.get("/").text


def test_a_friend_joins_by_a_link_that_can_be_replaced(club):
    link, friend = f"/invitation/{club.read()['invitation']}/", new_client()
    assert "Join the group" in friend.get(link).text
    assert friend.get(f"/g/{club.key}/").status_code == 404
    assert "Thursdays" in friend.post(link, follow=True).text

    club.call("POST", "/invitation", {})
    stranger = new_client().post(link)
    assert stranger.status_code == 404 and "has been replaced" in stranger.text
    assert friend.get(f"/g/{club.key}/").status_code == 200
    new = club.call("POST", "/invitation", {"sign_out_others": True}).json()["invitation"]
    assert friend.get(f"/g/{club.key}/").status_code == 404

    program = call(None, "POST", "/api/v1/members", {"invitation": new}).json()
    assert Club(program["group"], program["token"]).read()["name"] == "Thursdays"


def test_a_table_opens_only_in_a_group_of_ones_own(club):
    body = {"game": "ghosts", "name": "Eve", "group": club.key}
    assert call(None, "POST", "/api/v1/tables", body, new_club().token).status_code == 404
    refused = new_client().post("/new/ghosts/", {"name": "Eve", "group": club.key})
    assert refused.status_code == 404 and 'value="Eve"' in refused.text
    assert club.read()["tables"] == [] and names(club) == []


def test_joining_a_table_offers_the_groups_faces_only_to_its_devices(club):
    club.call("POST", "/people", {"name": "Absent"})
    table = club.open("isle-of-cats", {"players": ["Ana", "Ben"]}, name="Ana")
    outside = new_client().get(f"/t/{table.code}/").text
    assert 'data-face="Ben"' in outside and "Absent" not in outside
    assert 'data-face="Absent"' in club.browser().get(f"/t/{table.code}/").text


def test_a_renamed_person_keeps_their_plays_and_their_old_name_still_means_them(club):
    plays.save(club.row, a_play(scores={"Sam": 2, "Ben": 1}))
    sam = f"/people/{club.person('Sam')['id']}"
    assert "Ben is in this group already" in club.call("PATCH", sam, {"name": "Ben"}).text
    club.call("PATCH", sam, {"name": "Samuel", "colour": 7})
    plays.save(club.row, a_play(scores={"SAM": 2, "Ben": 1}))
    assert winners(club) == ["Samuel", "Samuel"] and names(club) == ["Samuel", "Ben"]

    club.call("POST", "/people", {"name": "Sam"})
    plays.save(club.row, a_play(scores={"Sam": 2}))
    assert winners(club) == ["Sam", "Samuel", "Samuel"]


def test_a_merge_can_be_taken_back_and_is_refused_for_two_who_have_met(club):
    for name in ("Ana", "Anna"):
        plays.save(club.row, a_play(scores={name: 2, "Ben": 1}))
    ana, anna, ben = (club.person(name)["id"] for name in ("Ana", "Anna", "Ben"))
    refused = club.call("POST", f"/people/{ben}/merge", {"into": ana})
    assert refused.status_code == 422 and "both played Skull" in refused.text

    merged = club.call("POST", f"/people/{anna}/merge", {"into": ana}).json()
    assert merged["other_names"] == ["Anna"] and winners(club) == ["Ana", "Ana"]
    assert "has plays here" in club.call("DELETE", f"/people/{ana}").text
    club.call("POST", f"/people/{ana}/separate", {"name": "anna"})
    assert winners(club) == ["Anna", "Ana"]


def test_two_players_with_one_name_are_not_one_person_twice(club):
    data = a_play(scores={"Ana": 2, "ana": 1, "": 0})
    rows = plays.save(club.row, data).players.all()
    assert [bool(row.person) for row in rows] == [True, False, False]


def test_the_last_device_cannot_leave_and_a_group_with_tables_cannot_be_deleted(club):
    assert "would be lost" in club.call("DELETE", "/membership").text
    table = club.open("ghosts")
    assert "still has tables" in club.call("DELETE").text
    table.call("DELETE")
    assert club.call("DELETE").json() == {"groups": []} and not Group.objects.exists()


def test_what_two_tables_teach_reaches_the_next_and_no_other_group(club):
    one, other = club.open("ghostland"), club.open("ghostland")
    one.do("ghost", attraction=1, name="Wail", kills=10)
    other.do("ghost", attraction=1, name="Moan")
    other.do("describe_attraction", attraction=2, name="Carousel")
    one.do("ghost", attraction=2, name="Mistake")
    one.do("undo")
    for table in (one, other):
        table.call("DELETE")
    settings = club.open("ghostland").position.state.settings
    assert {card.name for card in settings.ghosts} == {"Harry Winslow", "Wail", "Moan"}
    assert settings.attractions[1].name == "Carousel"
    assert len(open_table("ghostland").position.state.settings.ghosts) == 1


def test_card_costs_and_homebrew_playbooks_belong_to_the_group(club):
    card = next(slug for slug, card in CARDS.items() if card.cost is None)
    club.open("ghost-and-catsle").do("describe_card", card=card, side="ghost", cost=4)
    assert club.open("ghost-and-catsle").position.state.costs.ghost == {card: 4}
    given = club.open("ghost-and-catsle", {"costs": {"ghost": {card: 6}}})
    assert given.position.state.costs.ghost == {card: 6}

    example = json.loads((FIXTURES / "example-playbook.json").read_text("utf-8"))
    first = club.open("gray-city")
    first.do("add_playbook", playbook=example)
    assert club.open("gray-city").view["homebrew"] == first.view["homebrew"] != {}


def test_names_stay_text_on_every_page_of_a_group(club):
    name = '<b>"x"</b>'
    club.call("PATCH", "", {"name": name})
    person = club.call("POST", "/people", {"name": name}).json()["id"]
    club.call("POST", "/people", {"name": "Other"})
    paths = [f"/g/{club.key}/{it}" for it in ("", "settings/", f"people/{person}/")]
    for path in ("/", "/new/ghosts/", *paths):
        html = club.browser().get(path).text
        assert "&lt;b&gt;" in html and name not in html


@pytest.mark.parametrize(
    ("name", "first"), [("ana", "A"), ("e\u0301lan", "E\u0301"), ("👩🏽‍🚀 Zo", "👩🏽‍🚀"), ("", "?")]
)
def test_a_face_shows_a_whole_first_letter(name, first):
    assert initial(name) == first


def test_one_tables_undo_gives_back_what_another_had_taught(club):
    card = next(slug for slug, card in CARDS.items() if card.cost is None)
    one, other = club.open("ghost-and-catsle"), club.open("ghost-and-catsle")
    one.do("describe_card", card=card, side="ghost", cost=2)
    other.do("describe_card", card=card, side="ghost", cost=3)
    other.do("undo")
    assert club.open("ghost-and-catsle").position.state.costs.ghost == {card: 2}
