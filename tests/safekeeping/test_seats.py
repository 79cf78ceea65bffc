import json
from random import Random
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from sessions.games import all_games
from sessions.models import Credential, LogEntry, PastGame, Seat, SeatLink, Table
from tests.games.examples import play_at_random, seat_party
from tests.safekeeping.tables import any_party, claimed, every_table, stranger


@pytest.fixture
def players(db):
    return any_party()[0]


def link_to(seat, maker):
    response = maker.call("POST", "/links", {"seat": seat.seat})
    assert response.status_code == 201, response.json()
    return response.json()


def works(link, table):
    return stranger(table).call("POST", "/claims", {"key": link["key"]}).status_code == 201


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(30)
    return closed.value.rcvd.code


def test_a_link_moves_a_seat_once_and_signs_the_old_phone_out(players):
    host, ana, _ = players
    link, before = link_to(ana, host), ana.view
    assert link["key"] not in str(SeatLink.objects.values())
    new_phone = claimed(host, key=link["key"])
    assert (new_phone.seat, new_phone.view) == (ana.seat, before)
    assert ana.call("GET").status_code == 401
    assert host.log[0] == "Hana, the host, moved Ana’s seat to another device"
    assert not works(link, host)


def test_opening_a_link_spends_nothing_until_its_button_is_tapped(players):
    host, ana, _ = players
    path, phone = urlsplit(link_to(ana, host)["url"]).path, Client()
    assert "Sit here as Ana" in Client().get(path).text
    assert ana.call("GET").status_code == 200
    for _doubled_tap in range(2):
        assert f'data-seat="{ana.seat}"' in phone.post(path, follow=True).text
    assert ana.call("GET").status_code == 401
    assert Client().get(path).status_code == 404


def test_a_link_ends_when_it_is_replaced_or_an_hour_old(players):
    host, ana, _ = players
    first, second = link_to(ana, host), link_to(ana, ana)
    assert not works(first, host)
    SeatLink.objects.update(expires_at=timezone.now())
    assert not works(second, host)


def test_a_link_ends_with_its_seat_and_with_its_makers_right_to_make_it(players):
    host, ana, ben = players
    to_ana, to_ben = link_to(ana, host), link_to(ben, ben)
    host.do("remove_seat", seat=ben.seat)
    assert not works(to_ben, host)
    host = claimed(host, key=link_to(host, host)["key"])
    assert not works(to_ana, host)
    to_ana = link_to(ana, host)
    host.do("hand_over_hosting", seat=ana.seat)
    assert not works(to_ana, host)


def test_a_link_opens_no_seat_at_another_table(players):
    assert not works(link_to(players[1], players[0]), any_party()[0][0])


def test_the_seat_that_a_borrowed_phone_gives_up_is_not_free_for_strangers(players):
    host, ana, ben = players
    path = urlsplit(link_to(ana, host)["url"]).path
    assert host.browser().post(path).status_code == 422
    assert ben.browser().post(path).status_code == 302
    assert ben.document["seat"] == ana.seat
    assert stranger(host).call("POST", "/claims", {"seat": ben.seat}).status_code == 409
    assert claimed(host, key=link_to(ben, host)["key"]).seat == ben.seat


def test_a_locked_table_takes_nobody_new_until_it_is_unlocked(players):
    host = players[0]
    host.do("lock_table", locked=True)
    assert host.call("POST", "/seats", {"name": "Cy"}).status_code == 403
    host.do("lock_table", locked=False)
    assert host.join("Cy").log[:2] == ["Cy joined", "Hana unlocked the table"]


def test_the_host_can_leave_only_after_handing_over(players):
    host, ana, _ = players
    assert host.refused("leave_table").status == 422
    assert host.refused("remove_seat", seat=host.seat).status == 422
    assert host.refused("hand_over_hosting", seat=4).status == 404
    host.do("hand_over_hosting", seat=ana.seat)
    assert host.refused("lock_table", locked=True).status == 403
    host.do("leave_table")
    assert host.call("GET").status_code == 401
    assert [seat["name"] for seat in ana.document["seats"]] == ["Ana", "Ben"]


def test_a_removed_phone_can_join_again_only_as_someone_new(players):
    host, ana, _ = players
    host.do("remove_seat", seat=ana.seat)
    assert host.refused("remove_seat", seat=ana.seat).status == 404
    ana.browser().post(f"/t/{ana.code}/", {"name": "Ana"})
    assert ana.document["seat"] == 5


@every_table
@pytest.mark.parametrize("leaver", [0, 1])
def test_a_game_stays_sound_when_a_player_leaves_in_mid_play(db, slug, settings, leaver):
    players, display = seat_party(slug, settings)
    list(play_at_random(slug, players, Random(9), 40))
    players[0].do("hand_over_hosting", seat=players[2].seat)
    players.pop(leaver).do("leave_table")
    players.append(players[0].join("Cy"))
    for _ in range(2):
        for player in players:
            assert player.send("undo").status_code in (200, 409, 422)
            assert player.page() and display.page()
        all_games()[slug].check(display.position.state, display.position.party)
        list(play_at_random(slug, players, Random(9), 15))


@every_table
def test_a_deleted_table_leaves_no_rows_and_spares_its_neighbour(db, slug, settings):
    players, _ = seat_party(slug, settings)
    list(play_at_random(slug, players, Random(9), 40))
    link_to(players[1], players[0])
    neighbour = any_party()[0][0]
    assert players[0].call("DELETE").json() == {"deleted": players[0].code}
    assert players[1].call("GET").status_code == 404
    for model in (Credential, LogEntry, PastGame, Seat):
        assert not model.objects.exclude(table__code=neighbour.code).exists()
    assert not SeatLink.objects.exists()
    assert Table.objects.get().code == neighbour.document["code"]


def test_a_socket_closes_when_its_seat_is_removed_or_moved_or_its_table_deleted(server):
    (host, ana, ben), _ = any_party(server)
    with host.socket() as hosts, ana.socket() as anas, ben.page_socket() as bens:
        assert all(json.loads(socket.recv(30))["version"] for socket in (hosts, anas, bens))
        host.do("remove_seat", seat=ana.seat)
        assert close_code(anas) == 4401
        claimed(host, key=link_to(ben, host)["key"])
        assert close_code(bens) == 4401
        host.call("DELETE")
        assert close_code(hosts) == 4404
