import json
import re

import pytest

from sessions.engine import Viewer
from sessions.screens.context import Address, live_page
from sessions.screens.regions import Painter
from sessions.services import snapshots
from tests.cast import call
from tests.safekeeping.tables import everyone_back, exported, imported, let_in, send_file
from tests.trackers.isle_of_cats.boats import PURPLE_BOAT, sail, score

pytestmark = pytest.mark.django_db

SCREENS = ("play", "cards", "pad", "boat", "days", "log", "seats", "display")


def crew(*names):
    host = sail(["Ana", "Ben", "Cy"], beasts=False, picks=True, secret_cards=True)
    return host, *map(host.join, names)


def hand(seat, player):
    return next((each for each in seat.view["hands"] if each["player"] == player), None)


def keep(seat, player, *cards):
    for card in cards:
        seat.do("keep_card", player=player, card=card)


def count(seat, player):
    for line in ("rats", "rooms"):
        seat.do("count", player=player, line=line, number=2)


def received_while_ben_holds(cards, points):
    """All that reaches the host, another player and the display, from Ben's first card to scoring.

    Codes, tokens and times differ between two tables, and are left out.
    """
    ana, ben, cy = crew("Ben", "Cy")
    others, got = (ana, cy, ana.join("TV", display=True)), []
    painters = {(it.token, name): Painter() for it in others for name in ("play", "cards", "pad")}

    def send(seat, command, **arguments):
        answer = seat.send(command, **arguments)
        if seat is ben:
            assert answer.status_code == 200, answer.json()
        else:
            got.append(answer.json())
        table = snapshots.current(ana.code)
        for (token, name), painter in painters.items():
            page = live_page(table, table.seat_of(token), Address("", name, {"player": "1"}))
            got.append(painter.repaint(page))

    def look():
        for seat in others:
            got.extend([seat.document, seat.log, seat.call("GET", "/plays").json()])
        for name in SCREENS:
            page = ana.page(f"{name}/?player=1")
            got.append(page[page.index('<div id="live">') :])
        got.extend([exported(ana), ana.position.game.summary(*parts(ana))])

    send(ben, "keep_card", player=1, card=cards[0])
    for card in (159, 166):
        send(cy, "add_card", player=1, card=card, points=9)
        send(cy, "undo")
    send(ben, "keep_card", player=1, card=cards[1])
    send(ben, "score_secret_card", player=1, slot=0, points=points)
    send(ben, "undo")
    send(ben, "redo")
    send(ana, "take_cat")
    send(cy, "keep_card", player=2, card=159)
    send(cy, "add_family", player=1, size=4)
    send(cy, "choose_boat", player=1, boat="purple")
    send(cy, "lay_tile", player=1, tile=PURPLE_BOAT[0])
    send(cy, "score_boat", player=1)
    for command in ("keep_card", "add_card", "remove_card"):
        send(ana, command, player=1, card=166)
    send(ana, "score_secret_card", player=1, slot=0, points=1)
    send(ana, "show_cards", player=1)
    send(ana, "forget_cards", player=1)
    send(ana, "undo")
    send(ana, "start_scoring")
    send(ana, "hand_in", player=1)
    send(ana, "tally", player=1, families=[])
    send(ana, "set_option", option="secret_cards", on=False)
    look()
    texts = [json.dumps(each).replace(ana.code, "CODE") for each in got]
    noise = r"\d{4}-\d\d-\d\dT[\d:.+Z]+|>\d\d:\d\d<|<svg[^>]*qr.*?</svg>|\bt\d+\b"
    return [re.sub(noise, "", text) for text in texts], hand(ben, 1)


def parts(seat):
    return seat.position.state, seat.position.party


def test_swapping_secret_cards_changes_nothing_that_others_receive():
    one, own = received_while_ben_holds([159, 166], 9)
    other, swapped = received_while_ben_holds([None, 151], 4)
    assert own["score"] != swapped["score"]
    for first, second in zip(one, other, strict=True):
        assert first == second


def test_the_running_score_is_the_pad_with_the_cards_and_only_its_holder_has_it():
    ana, ben = crew("Ben")
    keep(ben, 1, 166, 159)
    ana.do("add_family", player=1, size=5)
    count(ana, 1)
    ben.do("score_secret_card", player=1, slot=1, points=9)
    assert hand(ben, 1)["score"]["total"] == 15 - 2 - 10 + 4 + 9
    assert (hand(ana, 1), score(ben, 1)["total"]) == (None, 3)
    assert (ben.log[0], ana.log[0]) == ("You scored a secret card", "Ben has 2 unfilled rooms")
    assert "Exactly 5 blue" in ben.page("cards/")
    for path in ("", "log/", "display/"):
        assert "Exactly 5 blue" not in ben.page(path)


def test_a_painted_boat_scores_the_secret_cards_as_it_grows():
    ana, *_ = crew()
    keep(ana, 0, 151, 162)
    ana.do("choose_boat", player=0, boat="purple")
    waiting = list(PURPLE_BOAT)
    while waiting:
        tile = waiting.pop(0)
        if ana.send("lay_tile", player=0, tile=tile).status_code != 200:
            waiting.append(tile)
    assert (hand(ana, 0)["source"], hand(ana, 0)["score"]["total"]) == ("boat", 45 + 9 + 9)
    ana.do("start_scoring")
    ana.do("show_cards", player=0)
    assert score(ana)["cards"] == 18


def test_the_largest_family_so_far_is_compared_with_the_others_painted_boats():
    ana, ben = crew("Ben")
    keep(ana, 0, 165)
    ana.do("add_family", player=0, size=3)
    ben.do("choose_boat", player=1, boat="blue")
    points = []
    for y in range(2, 6):
        cells = [[x, y] for x in range(4, 9)]
        ben.do("lay_tile", player=1, tile={"kind": "cat", "colour": "red", "cells": cells})
        points.append(hand(ana, 0)["cards"][0]["points"])
    assert points == [10, 10, 10, 0]


def test_any_phone_shows_an_absent_phones_cards_at_scoring_and_none_is_left_unscored():
    ana, ben = crew("Ben")
    keep(ben, 1, 167, 164)
    assert "only at scoring" in ana.refused("show_cards", player=1).message
    ana.do("start_scoring")
    count(ana, 1)
    assert ana.refused("hand_in", player=1).message == "Show Ben’s secret cards first."
    ana.do("show_cards", player=1)
    assert "have been seen" in ana.refused("undo").message
    assert "points of each card" in ana.refused("hand_in", player=1).message
    ana.do("score_card", player=1, place=1, points=6)
    ana.do("hand_in", player=1)
    assert score(ana, 1)["cards"] == 10 + 6


def test_going_back_keeps_shown_cards_on_the_pad_and_the_others_secret():
    ana, ben = crew("Ben")
    keep(ana, 0, 166, 154)
    keep(ben, 1, 155)
    ana.do("start_scoring")
    ana.do("show_cards", player=0)
    ben.do("back_to_days")
    assert [(len(it["pad"]["cards"]), it["hidden_cards"]) for it in ana.view["players"]] == [
        (2, 0),
        (0, 1),
        (0, 0),
    ]
    count(ana, 0)
    assert hand(ana, 0)["score"]["cards"] == 4
    assert "On the pad, which everyone sees" in ana.page("cards/")
    assert "keeps 2 cards" in ana.refused("keep_card", player=0, card=151).message


def test_a_hand_stays_with_its_seat_whoever_takes_the_name():
    ana, ben, cy = crew("Ben", "Cy")
    keep(ben, 1, 155)
    cy.do("rename_seat", name="Ben")
    assert hand(cy, 1) is None
    assert cy.refused("forget_cards", player=1).status == 403
    assert hand(let_in("Ana", by=ana), 1) is None
    ana.do("merge_seats", seat=ben.seat, into=cy.seat)
    assert hand(cy, 1)["cards"][0]["number"] == 155
    ana.do("remove_seat", seat=cy.seat)
    assert hand(ana, 1) is None
    ana.do("forget_cards", player=1)
    assert hand(ana, 1)["cards"] == []


def test_a_new_phone_gets_the_cards_with_the_seat_and_one_phone_can_keep_two_hands():
    ana, ben = crew("Ben")
    keep(ben, 1, 155)
    keep(ben, 2, 156)
    new = let_in("Ben", by=ana)
    assert [hand(new, player)["cards"][0]["number"] for player in (1, 2)] == [155, 156]
    assert ana.log[1] == "Ben keeps a secret card for Cy"


def test_a_wrong_card_is_refused_replaced_or_rubbed_out():
    assert "Switch them on" in sail().refused("keep_card", player=0).message
    ana, *_ = crew()
    keep(ana, 0, 155)
    for card, cause in ((155, "already"), (157, "withdrawn"), (1, "does not know")):
        assert cause in ana.refused("keep_card", player=0, card=card).message
    keep(ana, 0, None)
    assert "keeps 2 cards" in ana.refused("keep_card", player=0, card=151).message
    ana.do("score_secret_card", player=0, slot=0, points=10)
    ana.do("keep_card", player=0, slot=0, card=156)
    ana.do("forget_cards", player=0, slot=1)
    assert hand(ana, 0)["cards"] == [{"slot": 0, "number": 156, "given": None, "points": 0}]


def test_a_card_that_is_both_on_the_pad_and_secret_scores_once():
    ana, ben = crew("Ben")
    keep(ben, 1, 165)
    ana.do("add_card", player=1, card=165)
    assert hand(ben, 1)["score"]["cards"] == 10
    ana.do("start_scoring")
    ana.do("show_cards", player=1)
    assert score(ana, 1)["cards"] == 10


def test_a_file_carries_the_exporters_cards_and_only_a_place_for_the_others():
    ana, ben = crew("Ben")
    keep(ana, 0, 155)
    ana.do("score_secret_card", player=0, slot=0, points=10)
    keep(ben, 1, 159, 160)
    new_ana, new_ben = everyone_back(imported(exported(ana)))
    assert hand(new_ana, 0) == hand(ana, 0)
    assert [card["number"] for card in hand(new_ben, 1)["cards"]] == [None, None]
    assert "You scored a secret card" not in new_ben.log
    assert ana.position.view(Viewer(ben.seat))["hands"][0]["cards"][0]["number"] == 159


def test_a_groups_file_holds_no_cards_but_its_downloaders():
    ana, ben = crew("Ben")
    keep(ana, 0, 155)
    keep(ben, 1, 159)
    [group] = call(None, "GET", "/api/v1/groups", token=ana.token).json()["groups"]
    file = call(None, "GET", f"/api/v1/groups/{group['id']}/export", token=ana.token)
    [table] = json.loads(file.getvalue())["tables"]
    players = table["file"]["state"]["players"][:2]
    assert [it["hand"]["cards"]["0"]["number"] for it in players] == [155, None]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"seat": 9}, "not at the table"),
        ({"cards": {"0": {"number": 157}}}, "withdrawn"),
        ({"cards": {"0": {"number": 155}, "1": {"number": 155}}}, "only once"),
    ],
)
def test_a_file_with_an_impossible_hand_is_refused(fault, cause):
    ana, *_ = crew()
    keep(ana, 0, 155)
    file = exported(ana)
    file["state"]["players"][0]["hand"] |= fault
    assert cause in send_file(file).json()["error"]["message"]
