"""A seat's devices: signing one out, and taking back a seat that was taken over."""

import pytest
from django.test import Client
from django.utils import timezone

from sessions.models import Credential
from sessions.services import credentials, seat_links
from tests.safekeeping.tables import any_party, claimed, device_id, let_in, stranger


@pytest.fixture
def players(db):
    return any_party()[0]


def moved(seat, by):
    return claimed(by, key=by.call("POST", "/links", {"seat": seat.seat}).json()["key"])


def is_seated(device):
    return device.call("GET").status_code == 200


def takes_back(device):
    return device.call("POST", "/take-back").status_code == 200


def test_a_player_sees_their_devices_and_signs_one_out_for_good(players):
    host, ana, _ = players
    laptop = let_in("Ana", by=ana)
    listed = ana.call("GET", "/devices").json()["devices"]
    assert [device["id"] for device in listed] == [device_id(ana), device_id(laptop)]
    assert host.refused("sign_out", device=device_id(laptop)).status == 404
    link = ana.call("POST", "/links", {"seat": ana.seat}).json()

    laptop.do("sign_out", device=device_id(ana))
    assert not is_seated(ana) and not takes_back(ana)
    assert stranger(ana).call("POST", "/claims", {"key": link["key"]}).status_code == 404
    assert laptop.refused("sign_out", device=device_id(laptop)).status == 422


def test_a_browser_is_listed_by_its_kind_and_never_by_its_own_words(players):
    agent = "<b>Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Safari/604.1"
    phone, table = Client(headers={"User-Agent": agent}), f"/t/{players[0].code}/"
    phone.post(table, {"name": "Cy"})
    assert Credential.objects.last().label == "iPhone, Safari"
    assert "iPhone, Safari" in phone.get(f"{table}seats/").text


def test_a_seat_that_the_host_moved_is_told_to_all_and_can_be_taken_back(players):
    host, ana, ben = players
    taker = moved(ana, by=host)
    assert ben.log[0] == "Hana, the host, moved Ana’s seat to another device"
    assert not is_seated(ana) and "Take my seat back" in ana.page()
    assert ana.code not in ana.browser().get("/").text
    # Neither a second device nor a further move makes the takeover final.
    second = let_in("Ana", by=taker)
    third = moved(ana, by=second)

    assert takes_back(ana) and takes_back(ana)
    assert ben.log[:2] == [
        "Ana took their seat back from another device",
        "Ana moved to another device",
    ]
    assert is_seated(ana)
    assert not any(is_seated(each) or takes_back(each) for each in (taker, second, third))


def test_a_device_that_the_host_let_in_cannot_shut_the_player_out(players):
    host, ana, _ = players
    taker = let_in("Ana", by=host)
    assert "was let into your seat" in ana.page()
    taker.do("sign_out", device=device_id(ana))
    assert not is_seated(ana) and takes_back(ana) and not is_seated(taker)

    taker = let_in("Ana", by=host)
    ana.do("sign_out", device=device_id(taker))
    assert not takes_back(taker) and "was let into your seat" not in ana.page()


def test_a_seat_is_not_taken_back_after_its_own_move_a_removal_or_thirty_days(players):
    host, ana, ben = players
    new_phone = moved(ana, by=ana)
    assert not takes_back(ana)
    moved(ben, by=host)
    host.do("remove_seat", seat=ben.seat)
    assert not takes_back(ben)
    moved(ana, by=host)
    row = Credential.objects.get(seat__number=ana.seat, displaced_until__isnull=False)
    assert (row.displaced_until - timezone.now()).days == 29
    row.displaced_until = timezone.now()
    row.save()
    assert not takes_back(new_phone)


def test_the_servers_link_shuts_a_stolen_phone_out_for_good(players):
    host, stolen, _ = players
    new_phone = moved(stolen, by=host)
    _, link = seat_links.recovery_link(host.code, stolen.seat)
    new_phone.browser().post(link.path)
    assert is_seated(new_phone) and not takes_back(stolen)
    assert host.log[0] == "Whoever runs the server moved Ana’s seat to a new device"


def test_past_the_most_devices_the_oldest_is_forgotten(players, monkeypatch):
    monkeypatch.setattr(credentials, "MOST_DEVICES", 3)
    devices = [players[1], *(let_in("Ana", by=players[0]) for _ in range(3))]
    assert [is_seated(device) for device in devices] == [False, True, True, True]
