import json
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.cast import open_table
from tests.scaling.watching import until_here
from tests.server import wait_until


def receive(socket, having="version"):
    while having not in (message := json.loads(socket.recv(15))):
        pass
    return message


def test_the_socket_sends_the_document_on_connecting_and_after_a_change(live_evening):
    ben = live_evening.ben
    with ben.socket() as socket:
        assert receive(socket) == ben.document
        live_evening.ana.do("key", cat=live_evening.kite, key="explorer")
        assert receive(socket) == ben.document


def test_a_socket_without_a_seat_is_refused(live_evening):
    with pytest.raises(InvalidStatus) as refusal, replace(live_evening.ana, token="no").socket():
        pass
    assert refusal.value.response.status_code == 401


def test_the_socket_takes_commands_once_and_explains_refusals(live_evening):
    order = {"id": "a", "type": "adjust", "cat": live_evening.kite, "pool": 2}
    with live_evening.ana.socket() as socket:
        for _ in range(2):
            socket.send(json.dumps(order))
            assert receive(socket, "result")["id"] == "a"
        socket.send("not JSON")
        assert receive(socket, "error")["error"]["code"] == "malformed"
    assert live_evening.pool(live_evening.kite) == 11


def test_presence_follows_the_sockets_and_leaves_the_version_alone(live_evening):
    mc, ana = live_evening.mc, live_evening.ana
    before = mc.document
    with ana.socket(), ana.page_socket():
        wait_until(lambda: mc.call("GET", "/presence").json() == {"here": [ana.seat]})
    wait_until(lambda: mc.call("GET", "/presence").json() == {"here": []})
    assert mc.document == before


def test_another_site_cannot_open_a_pages_socket(live_evening):
    with (
        live_evening.ana.page_socket(origin="http://elsewhere.test") as socket,
        pytest.raises(ConnectionClosed) as closed,
    ):
        socket.recv(15)
    assert closed.value.rcvd.code == 4403


def test_an_update_leaves_out_what_did_not_change(live_evening):
    with live_evening.ben.page_socket() as socket:
        whole = receive(socket)["html"]
        live_evening.ana.do("key", cat=live_evening.kite, key="explorer")
        update = receive(socket)["html"]
    assert "data-keep" not in whole
    assert "Explorer" in update
    assert len(update) < len(whole) / 3


def test_a_seat_with_no_socket_shows_as_here_while_it_sends_requests(server):
    mc = open_table("gray-city", server=server)
    ana = mc.join("Ana")
    with mc.page_socket() as dashboard:
        until_here(dashboard, [])
        ana.do("rename_seat", name="Anna")
        until_here(dashboard, [ana.seat])
