"""Newer controls, doubled and with no network, at a table that came from a file."""

import re

from playwright.sync_api import expect

from tests.browser.fitting import SHORT_PHONE
from tests.browser.sheets import at, tap_offline
from tests.browser.test_score_pad import key_in
from tests.cast import Player, call, open_table


def copy_of(host, server):
    file = host.call("GET", "/export").json()
    return Player(**call(server, "POST", "/api/v1/imports", file).json(), server=server)


def test_a_ready_made_cat_and_its_seal_count_once_offline_at_an_imported_table(device, server):
    host = copy_of(open_table("gray-city", {"solo": True}, server=server), server)
    phone = device(size=SHORT_PHONE).sit(host)
    phone.context.set_offline(True)
    at(phone, "#ready-magus").dblclick()
    tap_offline(phone, "#ready-dandy")
    expect(phone.toast).to_contain_text("on its way")
    phone.context.set_offline(False)
    phone.page.wait_for_url(re.compile(r"\?cat="))
    [cat] = host.view["cats"]

    host.do("adjust", cat=cat["id"], hidden=2)
    phone.connected().catch_up().context.set_offline(True)
    tap_offline(phone, "#hidden")
    phone.rest_finger()
    at(phone, "#unseal").dblclick()
    expect(at(phone, "#pool")).to_have_text("11")
    phone.context.set_offline(False)
    phone.settle()
    assert [(it["pool"], it["hidden"]) for it in host.view["cats"]] == [(11, 0)]


def test_an_imported_pad_is_finished_and_rotated_once_offline(device, server):
    first = open_table("score-pad", {"players": ["Ana", "Ben"]}, server=server)
    first.do("score", player=0, row=0, points=1)
    first.do("finish")
    first.do("rematch")
    host = copy_of(first, server)
    phone = device(size=SHORT_PHONE).sit(host)
    for keys, name in (("2 5 ", "Finish"), ("", "Rotate")):
        phone.context.set_offline(True)
        key_in(phone, keys)
        phone.rest_finger()
        phone.button(name).first.dblclick()
        phone.context.set_offline(False)
        phone.settle()
    plays = host.call("GET", "/plays").json()["plays"]
    assert [[it["score"] for it in play["players"]] for play in plays] == [[2, 5], [1, 0]]
    assert [it["name"] for it in host.view["players"]] == ["Ben", "Ana"]
