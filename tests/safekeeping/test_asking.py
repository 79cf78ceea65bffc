"""A device with no seat asks for one, and twins are asked about, told apart and merged."""

import re
from random import Random

import pytest
from django.test import Client
from django.utils import timezone

from sessions.games import all_games
from sessions.models import SeatAsk
from tests.cast import open_table
from tests.games.examples import play_at_random, seat_party
from tests.playbooks.litter import make_cat
from tests.safekeeping.tables import (
    any_party,
    ask_with,
    asking,
    every_table,
    exported,
    imported,
    let_in,
    stranger,
    whole_log,
)


@pytest.fixture
def players(db):
    return any_party()[0]


def state_of(device):
    return device.call("GET", "/asks").json()["state"]


@pytest.mark.parametrize(
    ("answerer", "line"),
    [(0, "Hana, the host, let a new device into Ana’s seat"), (1, "Ana added a device")],
)
def test_the_host_or_the_seat_lets_a_device_in_at_a_locked_table(players, answerer, line):
    host, ana, ben = players
    host.do("lock_table", locked=True)
    before = host.document, host.log
    phone, word = asking(host, " ANA ")
    assert (state_of(phone), phone.call("GET").status_code) == ("waiting", 401)
    assert (host.document, host.log) == before
    assert word in host.page() and word in ana.page()

    ask = ask_with(word, players[answerer])
    assert ben.call("GET", "/devices").json()["asks"] == [] and "let_in" not in ben.page()
    assert ben.refused("let_in", ask=ask).status == ben.refused("turn_away", ask=ask).status == 403
    for _lost_answer in range(2):
        players[answerer].do("let_in", ask=ask, id="once")
    assert phone.call("GET", "/asks").json() == {"state": "seated", "seat": ana.seat}
    assert phone.document == ana.document
    assert ben.log[:2] == [line, "Hana locked the table"]
    assert host.refused("let_in", ask=ask).status == 404


def test_an_ask_that_is_turned_away_withdrawn_or_old_opens_nothing(players):
    host = players[0]
    log, asked = host.log, [asking(host, "Ana") for _ in range(3)]
    assert len({word for _, word in asked}) == 3
    ids = [ask_with(word, host) for _, word in asked]
    host.do("turn_away", ask=ids[0])
    asked[1][0].call("DELETE", "/asks")
    old = SeatAsk.objects.get()
    old.expires_at = timezone.now()
    old.save()
    assert [host.refused("let_in", ask=ask).status for ask in ids] == [404] * 3
    assert [state_of(phone) for phone, _ in asked] == ["ended"] * 3
    assert host.log == log and "let_in" not in host.page()


def test_an_ask_cannot_be_answered_from_another_table_or_for_a_removed_seat(players):
    host, ana, _ = players
    phone, word = asking(host, "Ana")
    ask = ask_with(word, host)
    assert any_party()[0][0].refused("let_in", ask=ask).status == 404
    host.do("remove_seat", seat=ana.seat)
    assert host.refused("let_in", ask=ask).status == 404
    assert state_of(phone) == "ended"
    assert stranger(host).call("POST", "/asks", {"name": "TV"}).status_code == 404


def test_asking_is_limited_for_each_network_at_each_table(players):
    def ask(code, address):
        client = Client(REMOTE_ADDR=address)
        return client.post(f"/t/{code}/", {"ask": "", "name": "Nobody"}).status_code

    code = players[0].code
    assert [ask(code, "192.0.2.1") for _ in range(13)] == [404] * 12 + [429]
    assert ask(code, "192.0.2.2") == ask(any_party()[0][0].code, "192.0.2.1") == 404


def test_a_stranger_at_a_locked_table_sees_no_name_and_nothing_of_the_game(db):
    mc = open_table("gray-city", name="Mirabel")
    make_cat(mc.join("Anastasia"), "dandy")
    mc.do("title_table", title="Whiskers")
    mc.do("lock_table", locked=True)
    phone, table = Client(), f"/t/{mc.code}/"
    door = phone.get(table).text
    waiting = phone.post(table, {"ask": "", "name": "mirabel"}, follow=True).text
    assert "Ask for my seat" in door and "Your word" in waiting
    assert not re.search("Mirabel|Anastasia|Dandy|Whiskers", door + waiting + phone.get("/").text)
    assert phone.post(table, {"name": "Anastasia", "twin": ""}).status_code == 403
    assert phone.post(table, {"take_back": ""}).status_code == 401
    assert phone.post(table, {"seat": 1}).status_code == 409


def test_a_doubled_tap_keeps_its_word(players):
    phone, table = Client(), f"/t/{players[0].code}/"
    pages = [phone.post(table, {"ask": "", "name": "Ana"}, follow=True).text for _ in range(2)]
    assert all(f">{SeatAsk.objects.get().word}<" in page for page in pages)


def test_a_page_asks_before_it_makes_a_twin(players):
    host, ana, ben = players
    phone, table = Client(), f"/t/{host.code}/"
    assert "Is this you?" in phone.post(table, {"name": "ＡＮＡ"}).text
    assert len(host.document["seats"]) == 3
    assert "already goes by" in ben.refused("rename_seat", name="ana", unique=True).message
    ana.do("rename_seat", name="Ana", unique=True)

    phone.post(table, {"name": "Ana", "twin": ""})
    assert host.log[0] == "Ana (2) joined"
    assert "Make Ana (2) the host" in host.page("seats/")
    assert let_in("Ana (2)", by=host).seat == 5


def test_merged_twins_are_one_seat_with_the_cats_the_roles_and_the_devices_of_both(db):
    mc = open_table("gray-city", name="Mira")
    ana, twin, ben = mc.join("Ana"), mc.join("ana"), mc.join("Ben")
    first, second = make_cat(ana, "dandy"), make_cat(twin, "magus")
    first.do("lend_cat", seat=twin.seat)
    twin.do("draw", on="map", points="1,1 9,9")
    mc.do("hand_over_mc", seat=twin.seat)
    assert twin.refused("merge_seats", seat=twin.seat, into=ana.seat).status == 403
    assert mc.refused("merge_seats", seat=ben.seat, into=ana.seat).status == 422
    assert mc.refused("merge_seats", seat=ana.seat, into=ana.seat).status == 422

    mc.do("hand_over_hosting", seat=twin.seat)
    twin.do("merge_seats", seat=twin.seat, into=ana.seat)
    assert twin.document == ana.document
    assert (ana.document["host"], ana.view["mc"]) == (ana.seat, ana.seat)
    assert [(cat["seat"], cat["lent_to"]) for cat in ana.view["cats"]] == [(ana.seat, None)] * 2
    assert {stroke.seat for stroke in ana.position.state.world.strokes.values()} == {ana.seat}
    assert ben.log[0] == "ana (2), the host, merged the two seats called Ana"
    assert ana.refused("undo").status == 409
    second.do("adjust", pool=1)


def test_a_merged_twin_keeps_its_side_in_ghosts_or_frees_a_second_one(db):
    host = open_table("ghosts", name="Ana")
    twin = host.join("Ana")
    host.do("merge_seats", seat=twin.seat, into=host.seat)
    assert host.view["seats"] == {"south": host.seat, "north": None}
    playing, watching = host.join("Ben"), host.join("Ben")
    host.do("merge_seats", seat=playing.seat, into=watching.seat)
    assert playing.view["side"] == watching.view["side"] == "north"


@every_table
def test_a_game_stays_sound_when_twins_merge_in_mid_play(db, slug, settings):
    players, display = seat_party(slug, settings)
    list(play_at_random(slug, players, Random(9), 30))
    players[1].do("rename_seat", name="Ben")
    players[0].do("merge_seats", seat=players[1].seat, into=players[2].seat)
    del players[1]
    for player in players:
        assert player.send("undo").status_code in (200, 409, 422) and player.page()
    all_games()[slug].check(display.position.state, display.position.party)


def test_a_title_and_the_story_of_the_seats_travel_in_an_export(players):
    host = players[0]
    host.do("title_table", title="<b>Thursdays</b>")
    let_in("Ana", by=host)
    host.do("merge_seats", seat=host.join("Ben").seat, into=3)
    again = imported(exported(host))
    assert again.document["title"] == "<b>Thursdays</b>"
    assert whole_log(again) == whole_log(host)
    assert "&lt;b&gt;Thursdays" in again.browser().get("/").text
    assert [seat["name"] for seat in again.call("GET", "/seats").json()["free"]] == ["Ana", "Ben"]
