"""Every command and every route, tried from every role."""

import json
import re
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from django.core.cache import cache
from websockets.exceptions import ConnectionClosed, InvalidStatus

from companion.routing import make_application
from sessions.engine.command_types import sendable
from sessions.games import all_games
from tests.cast import new_client
from tests.games.examples import EXAMPLES
from tests.games.permissions import (
    Attempt,
    any_player,
    any_seat,
    anyone,
    command_rows,
    host,
    permissions_of,
)
from tests.games.trials import own_commands, sound_turns, status_of, trial
from tests.safekeeping.routes import routes
from tests.safekeeping.tables import any_party, every_game, exported, in_mid_play


def host_or_seat_two(attempt):
    """The routes below that name a seat name seat 2."""
    return host(attempt) or attempt.seat == 2


def exporter(attempt):
    """In Gray City, the MC too."""
    return host(attempt) or attempt.seat == getattr(attempt.state, "mc", None)


ROUTES = {
    "/healthz": {"GET": anyone},
    "/service-worker.js": {"GET": anyone},
    "/api/v1/openapi.json": {"GET": anyone},
    "/api/v1/tables": {"POST": anyone},
    "/api/v1/imports": {"POST": anyone},
    "/api/v1/tables/<code>": {"GET": any_seat, "DELETE": host},
    "/api/v1/tables/<code>/seats": {"GET": anyone, "POST": anyone},
    "/api/v1/tables/<code>/links": {"POST": host_or_seat_two},
    "/api/v1/tables/<code>/claims": {"POST": anyone},
    "/api/v1/tables/<code>/export": {"GET": exporter},
    "/api/v1/tables/<code>/commands": {"POST": any_player},
    "/api/v1/tables/<code>/log": {"GET": any_seat},
    "/api/v1/tables/<code>/plays": {"GET": any_seat},
    "/api/v1/rules/<slug>": {"GET": anyone},
    "/api/v1/tables/<code>/rules": {"GET": any_seat},
    "/api/v1/tables/<code>/plays.csv": {"GET": any_seat},
    "/t/<code>/plays.csv": {"GET": any_seat},
    "/api/v1/tables/<code>/presence": {"GET": any_seat},
    "/api/v1/tables/<code>/asks": {"GET": anyone, "POST": anyone, "DELETE": anyone},
    "/api/v1/tables/<code>/devices": {"GET": any_seat},
    "/api/v1/tables/<code>/take-back": {"POST": any_seat},
    "/t/<code>/seats/asking/": {"GET": anyone, "POST": anyone},
    "/api/v1/": {},
    "/api/v1/groups": {"GET": anyone, "POST": anyone},
    # Needs a group's file: see tests/groups/test_group_file.py.
    "/api/v1/group-imports": {},
    "/g/new/": {"GET": anyone, "POST": anyone},
    # These go by a group's invitation: see tests/groups/test_groups.py.
    "/api/v1/members": {},
    "/invitation/<invitation>/": {},
    # Who gets a picture depends on the picture, so test_pictures.py tries these from every role.
    "/api/v1/tables/<code>/pictures": {},
    "/api/v1/tables/<code>/pictures/<key>": {},
    "/t/<code>/pictures": {},
    "/pictures/<slug:key>": {},
    "/": {"GET": anyone},
    "/join": {"GET": anyone},
    "/language/": {"GET": anyone, "POST": anyone},
    "/import/": {"GET": anyone},
    "/new/<slug:slug>/": {"GET": anyone},
    "/rules/<slug:slug>/": {"GET": anyone},
    "/rules/<slug:slug>/found/": {"GET": anyone},
    "/t/<code>/rules/found/": {"GET": any_seat},
    "/t/<code>/": {"GET": any_seat, "POST": anyone},
    "/t/<code>/<slug:name>/": {"GET": any_seat},
    "/t/<code>/commands": {"POST": any_player},
    "/t/<code>/log/<int:before>/": {"GET": any_seat},
    "/t/<code>/log/plays/": {"GET": any_seat},
    # It needs a finished game: see tests/groups/test_past_games.py.
    "/t/<code>/log/plays/<int:number>/": {},
    "/t/<code>/seats/<int:number>/move/": {"GET": host_or_seat_two, "POST": host_or_seat_two},
    "/t/<code>/claim/<key>/": {"GET": anyone},
    "/t/<code>/export.json": {"GET": exporter},
    "/t/<code>/seats/delete-table/": {"GET": host, "POST": host},
}
SOCKET_ROUTES = {
    "api/v1/tables/<code>/live": lambda player: player.socket(),
    "t/<code>/<slug:screen>/live": lambda player: player.page_socket(),
}


def pages_of(slug):
    return getattr(permissions_of(EXAMPLES[slug]), "PAGES", {})


def outsiders(players):
    """Also parts the host from whoever opened the table, who may have a role in the game."""
    removed, elsewhere = players[0].join("Gone"), any_party(players[0].server)[0][0]
    players[0].do("remove_seat", seat=removed.seat)
    players[0].do("hand_over_hosting", seat=players[2].seat)
    return {
        "a removed seat": removed,
        "another table's host": replace(elsewhere, code=removed.code),
        "nobody": replace(removed, token="x" * 43),
    }


def wrong_answers(rule, command, players, display, outside, ask):
    """`ask` gives the status that a player gets. A game may still refuse one whom `rule` allows."""
    position = players[0].position
    expected = [(name, each, rule is anyone or 401) for name, each in outside.items()]
    expected.append(("the display", display, rule in (anyone, any_seat) or 403))
    for player in players:
        attempt = Attempt(player.seat, command, position.state, position.party)
        expected.append((f"seat {player.seat}", player, rule(attempt) or 403))
    for who, player, wanted in expected:
        status = ask(player)
        if status not in ((200, 201, 302, 404, 409, 422) if wanted is True else (wanted,)):
            yield f"{who} got {status}, against {rule.__name__}"


@every_game
def test_every_command_has_a_row(slug):
    assert set(command_rows(EXAMPLES[slug])) == set(sendable(all_games()[slug]))


def test_every_route_has_a_row():
    # No seat opens the host's page or a group. Each has a test of its own for every route.
    seats_routes = {route for route in routes() if not re.match("/host/|.*group>", route)}
    assert seats_routes == {*ROUTES, *(route for slug in EXAMPLES for route in pages_of(slug))}
    sockets = make_application().application_mapping["websocket"].routes
    assert {str(socket.pattern) for socket in sockets} == {*SOCKET_ROUTES, ""}


@every_game
def test_a_command_is_taken_from_the_roles_in_its_row_and_from_no_other(db, slug):
    rows, outside, wrong = command_rows(EXAMPLES[slug]), {}, []

    def check(command, players, display):
        rule = rows[command["type"]]
        answers = wrong_answers(
            rule, command, players, display, outside, lambda player: status_of(player, command)
        )
        wrong.extend(f"{command}: {answer}" for answer in answers)

    def prepare(players, display):
        outside.update(outsiders(players))

    for turn, players, display in sound_turns(slug, own_commands(slug), 2, prepare):
        check(turn.command, players, display)
        table = players, display, dict(outside)
    outside.update(table[2])
    arguments = {
        "rename_seat": {"name": "Bo"},
        "lock_table": {"locked": True},
        "hand_over_hosting": {"seat": 2},
        "remove_seat": {"seat": 2},
        "merge_seats": {"seat": 2, "into": 1},
        # Who may answer a real ask is tested with the asks.
        "let_in": {"ask": 0},
        "turn_away": {"ask": 0},
        "sign_out": {"device": 0},
    }
    for name in rows.keys() - own_commands(slug).keys():
        check({"type": name, **arguments.get(name, {})}, *table[:2])
    assert wrong == []


@every_game
def test_a_route_answers_the_roles_in_its_row_and_no_other(db, slug):
    players = in_mid_play(slug)
    file, display = exported(players[0]), players[0].join("TV", display=True)
    outside, code = outsiders(players), players[0].code
    key = players[1].call("POST", "/links", {"seat": 2}).json()["key"]
    bodies = {
        "tables": {"game": slug, "name": "Cy", "settings": EXAMPLES[slug].SETTINGS[0]},
        "imports": file,
        "groups": {"name": "Ours"},
        "seats": {"name": "Cy"},
        "asks": {"name": "Ana"},
        "links": {"seat": 2},
        "claims": {"key": key},
        "commands": {"id": "trial", "type": "rename_seat", "name": "Bo"},
    }
    bodies |= getattr(permissions_of(EXAMPLES[slug]), "BODIES", {})
    blanks = {"code": code, "slug": slug, "name": "log", "before": 9, "number": 2, "key": key}
    own = permissions_of(EXAMPLES[slug]).blanks(display.position.state) if pages_of(slug) else {}

    def ask(player, method, route):
        fill = blanks if route in ROUTES else blanks | own
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda blank: str(fill[blank[1]]), route)
        client, body = player.browser(), bodies.get(route.rpartition("/")[2])
        if route.startswith("/api/"):
            client = new_client(headers={"Authorization": f"Bearer {player.token}"})
        form = (urlencode({"name": "Cy"}), "application/x-www-form-urlencoded")
        content = (json.dumps(body),) if body else form
        response = trial(client, method, f"{path}?code={code}", *content)
        if method == "GET" and response.get("Location") == f"/t/{code}/" and route != "/join":
            response = client.get(response["Location"])
        assert response.status_code != 404, path
        return 401 if b"Take a seat</button>" in response.content else response.status_code

    wrong = []
    for route, methods in (ROUTES | pages_of(slug)).items():
        for method, rule in methods.items():
            cache.clear()
            answers = wrong_answers(
                rule, {}, players, display, outside, lambda p, m=method, r=route: ask(p, m, r)
            )
            wrong += [f"{method} {route}: {answer}" for answer in answers]
    assert wrong == []


@pytest.mark.parametrize("route", SOCKET_ROUTES)
def test_a_socket_opens_for_every_seat_and_for_no_outsider(server, route):
    players, display = any_party(server)

    def status(player):
        try:
            with SOCKET_ROUTES[route](player) as socket:
                return 200 if json.loads(socket.recv(30))["version"] else None
        except InvalidStatus as refusal:
            return refusal.response.status_code
        except ConnectionClosed as closed:
            return closed.rcvd.code - 4000

    assert {status(player) for player in outsiders(players).values()} == {401}
    assert {status(player) for player in (*players, display)} == {200}
