import json
import re

import pytest

from sessions.engine import Viewer
from tests.cast import Player, call
from tests.trackers.ghosts.duel import SOUTH_BLUE, play, set_up, sit_down, step

# b2 is blue in both, since it gets captured. e2 walks up to a goal post.
SWAPPED = ["b2", "d1", "e1", "e2"]
SCREENS = ("play", "log", "replay", "display")
# What sets any two tables apart: the clock, the random stamp and form token, and the QR code.
INCIDENTAL = re.compile(
    r'datetime=\\?"[^"]*"|(stamp|since)(": |=)"[^"]*"|data-csrf="[^"]*"'
    r'|<svg[^>]*class=\\?"qr.*?</svg>'
)


def all_that_is_received(server, south_blue, guess, who):
    """Plays one match up to its last move, and keeps every byte that this seat gets."""
    south, north = sit_down(server)
    seat = {"north": north, "watcher": south.join("Cy")}[who]
    cookie = {"Cookie": seat.browser().cookies.output(header="").strip()}
    script = [
        (south, "place", {"blue": south_blue}),
        (north, "place", {"blue": ["b5", "c5", "d6", "e6"]}),
        (south, "guess", {"square": "b5", "colour": guess}),
        (south, "move", step("c2-c3")),
        (south, "undo", {}),
    ]
    moves = ["e2-f2", "b5-b4", "f2-f3", "b4-b3", "f3-f4", "b3-b2", "f4-f5", "c5-c4", "d2-d3"]
    script += [([south, north][at % 2], "move", step(move)) for at, move in enumerate(moves)]
    received = []
    with seat.socket() as api, seat.page_socket() as page:
        opening = seat.document["version"]
        received += [pushed(api, opening), pushed(page, opening)]
        for sender, name, arguments in script:
            answer = sender.send(name, **arguments)
            assert answer.status_code == 200, answer.text
            version = answer.json()["version"]
            received += [answer.text] if sender is seat else []
            received += [pushed(api, version), pushed(page, version)]
            received += [seat.call("GET").text, seat.call("GET", "/log").text]
            for move in ("f5-f6", "e2-f2", "b1-a1"):
                refusal = seat.send("move", **step(move))
                received.append(f"{refusal.status_code} {refusal.text}")
        received.append(seat.send("undo").text)
        for screen in SCREENS:
            answer = server.http.get(f"/t/{seat.code}/{screen}/", headers=cookie)
            assert answer.status_code == 200
            received.append(answer.text)
    return [INCIDENTAL.sub("", text).replace(seat.code, "CODE") for text in received]


def pushed(socket, version):
    """The push for this version. Who is here comes and goes by itself, and is left out."""
    while (message := json.loads(socket.recv(30))).get("version") != version:
        pass
    return json.dumps({key: value for key, value in message.items() if key != "here"})


@pytest.mark.parametrize("who", ["north", "watcher"])
def test_swapping_hidden_colours_and_guesses_changes_no_byte_that_others_receive(server, who):
    one = all_that_is_received(server, SOUTH_BLUE, "blue", who)
    another = all_that_is_received(server, SWAPPED, "red", who)
    assert "took a blue ghost on b2" in "".join(one)
    assert one == another


@pytest.mark.django_db
def test_a_guess_follows_its_ghost_and_shows_to_nobody_else():
    south, north = set_up(*sit_down())
    play(south, north, "b2-b3")
    before = (north.view, north.log, north.document["undo"])
    south.do("guess", square="b5", colour="red")
    assert (north.view, north.log, north.document["undo"]) == before
    play(south, north, "b5-b4")
    assert south.view["guesses"] == {"b4": "red"}
    assert south.refused("guess", square="b3", colour="red").status == 422
    south.do("guess", square="b4", colour=None)
    assert south.view["guesses"] == {}


@pytest.mark.django_db
def test_a_guess_stands_in_the_way_of_no_undo():
    south, north = set_up(*sit_down())
    play(south, north, "b2-b3")
    north.do("guess", square="b3", colour="blue")
    south.do("guess", square="b5", colour="blue")
    south.do("undo")
    assert north.view["guesses"] == {"b2": "blue"}


def exported_facts_of(north_blue, guess):
    south, north = set_up(*sit_down(), north_blue=north_blue)
    north.do("guess", square="b2", colour=guess)
    play(south, north, "b2-b3 e5-f5 b3-b4 f5-e5 b4-b5")
    position, host = south.position, Viewer(south.seat)
    return [
        position.game.exported_facts(entry.type, entry.facts, position.state, host)
        for entry in position.recent
    ]


@pytest.mark.django_db
def test_exported_facts_hold_a_captured_colour_but_no_hidden_colour_or_guess():
    facts = exported_facts_of(["b5", "b6", "c5", "c6"], "blue")
    assert facts == exported_facts_of(["b5", "d6", "e5", "e6"], "red")
    assert None not in facts
    assert facts[-1] == {"who": "Ana", "start": "b4", "end": "b5", "captured": "blue"}


def imported(file):
    response = call(None, "POST", "/api/v1/imports", file.content)
    assert response.status_code == 201, response.json()
    return Player(**response.json())


@pytest.mark.django_db
def test_an_export_waits_for_the_match_to_end_and_holds_no_guess_of_the_opponent():
    south, north = set_up(*sit_down())
    south.do("guess", square="b5", colour="red")
    north.do("guess", square="b2", colour="red")
    refusal = south.call("GET", "/export")
    assert refusal.status_code == 422
    assert "hidden colours" in refusal.json()["error"]["message"]
    north.do("resign")
    file = south.call("GET", "/export")
    assert not re.search(r'"b2":\s*"red"', file.content.decode())
    assert re.search(r'"b5":\s*"red"', file.content.decode())
    assert imported(file).view == south.view


@pytest.mark.django_db
def test_a_real_board_always_exports():
    phone, _ = sit_down(board="table")
    phone.do("capture", side="south", colour="red")
    assert imported(phone.call("GET", "/export")).view == phone.view
