"""Newer controls, doubled and with no network, at a table that came from a file."""

import re

from playwright.sync_api import expect

from tests.browser.fitting import SHORT_PHONE
from tests.browser.sheets import at, tap_offline
from tests.browser.test_ghosts import arrange
from tests.browser.test_score_pad import key_in
from tests.cast import Player, call, open_table
from tests.trackers.ghost_and_catsle.castles import on_map, where
from tests.trackers.ghostland.park import go_to, open_park
from tests.trackers.ghosts.duel import SOUTH_BLUE
from tests.trackers.isle_of_cats.boats import sail


def copy_of(host, server):
    file = host.call("GET", "/export").json()
    return Player(**call(server, "POST", "/api/v1/imports", file).json(), server=server)


def double_offline(phone, *controls):
    phone.context.set_offline(True)
    for control in controls:
        phone.rest_finger()
        control.dblclick()
    phone.context.set_offline(False)
    phone.settle()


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


def test_a_pawn_moves_once_offline_in_an_imported_castle(device, server):
    host = copy_of(on_map("bard", server=server, bard=3), server)
    phone = device(size=SHORT_PHONE).sit(host)
    double_offline(phone, at(phone, "#to-8"), at(phone, "#to-13"))
    assert (where(host, "bard"), host.view["pool"]) == (13, 2)


def test_a_defeat_spends_its_dice_once_offline_in_an_imported_park(device, server):
    first = open_park(["Ana", "Ben", "Cy", "Di"], server=server, dice=True, park_checks=True)
    first.do("ghost", attraction=0, name="Harry Winslow")
    go_to(first, "activation")
    for player in (0, 1):
        first.do("roll", player=player, faces=["shock", "shock", "suit", "tram", "hand"])
    host = copy_of(first, server)
    phone = device(size=SHORT_PHONE).sit(host)
    double_offline(phone, phone.button("Defeat at Garrote House"), at(phone, "#pay-ghost-0-1"))
    assert [it["dice"] for it in host.view["players"]] == [5, 2, 5, 5]
    assert not host.view["attractions"][0]["ghost"]


def test_each_pick_counts_once_offline_on_an_imported_isle(device, server):
    first = sail(["Ana", "Ben", "Cy"], server=server, picks=True)
    first.do("take_cat")
    host = copy_of(first, server)
    phone, before = device(size=SHORT_PHONE).sit(host), host.view["today"]
    passing = at(phone, "main").get_by_role("button", name="Pass", exact=True)
    double_offline(phone, at(phone, "#take_kittens"), passing, at(phone, "#take_cat"))
    today = host.view["today"]
    assert [before[left] - today[left] for left in ("cats", "kitten_pairs")] == [1, 1]
    expect(at(phone, "#whose")).to_contain_text("Ben’s pick")


def test_an_imported_computer_answers_and_is_resigned_to_once_offline(device, server):
    settings = {"board": "phones", "computer": "hard"}
    host = copy_of(open_table("ghosts", settings, name="Ana", server=server), server)
    phone = device(size=SHORT_PHONE).sit(host)
    arrange(phone, SOUTH_BLUE)
    expect(at(phone, "#prompt")).to_contain_text("Your move", use_inner_text=True)
    phone.tap(at(phone, "#b2"))
    phone.context.set_offline(True)
    phone.rest_finger()
    at(phone, "#b3").dblclick()
    phone.context.set_offline(False)
    expect(at(phone, "#bar-latest")).to_contain_text("Computer moved")
    double_offline(phone, phone.button("More"), phone.button("Resign the match"))
    expect(at(phone, "#prompt")).to_contain_text("Computer wins match 1")
    assert [sum(words in line for line in host.log) for words in ("b2 to b3", "resigned")] == [1, 1]
