"""With Accept-Language, the API's sentences are in that language. Its data stays English."""

import json
from random import Random

import pytest

from tests.cast import open_table
from tests.games.examples import EXAMPLES, play_at_random, seat_party
from tests.groups.finished import finished_isle
from tests.languages.made_up import CODE, made_up
from tests.playbooks.litter import make_cat
from tests.safekeeping.tables import every_game, imported, in_mid_play

SENTENCES = ("undo", "redo", "outcome")


def ask(player, path="", body=None, language=CODE):
    headers = {"Authorization": f"Bearer {player.token}", "Accept-Language": language}
    address = f"/api/v1/tables/{player.code}{path}"
    return player.server.http.request(
        "POST" if body else "GET", address, json=body, headers=headers
    )


def log_of(player, language=CODE):
    return [entry["text"] for entry in ask(player, "/log", language=language).json()["entries"]]


@pytest.fixture
def host(made_up_server):
    return open_table("gray-city", name="Hana", server=made_up_server)


@every_game
def test_sentences_are_translated_and_data_is_not(made_up_server, typed, slug):
    players, _ = seat_party(slug, EXAMPLES[slug].SETTINGS[0], made_up_server)
    labels = set()
    for turn in play_at_random(slug, players, Random(7), 40):
        theirs, english = ask(turn.player).json(), turn.player.document
        labels.add((theirs["undo"] or {}).get("label", ""))
        assert theirs | dict.fromkeys(SENTENCES) == english | dict.fromkeys(SENTENCES)
    assert any(labels)
    assert not typed.english_in([*labels, *log_of(players[0])])


def test_an_outcome(made_up_server, typed):
    host = finished_isle(server=made_up_server)
    theirs, english = ask(host).json()["outcome"], host.document["outcome"]
    assert theirs["headline"] != english["headline"]
    assert not typed.english_in([theirs["headline"], theirs["detail"]])
    assert theirs["players"] == english["players"]


@pytest.mark.parametrize(
    ("command", "english"),
    [
        ({"type": "undo"}, "You have nothing to undo."),
        ({"type": "rename_seat"}, "“name” is missing."),
        ({"type": "title_table", "title": []}, "“title” should be a text, in quotes."),
    ],
)
def test_a_refusal(host, command, english):
    theirs = ask(host, "/commands", {"id": "a", **command}).json()["error"]
    ours = ask(host, "/commands", {"id": "a", **command}, "en").json()["error"]
    assert ours["message"] == english
    assert theirs == ours | {"message": made_up(english)}


def test_a_refusal_that_comes_before_the_request_is_read(host):
    refusal = ask(host, "/commands", {"text": "x" * 1_000_000}).json()["error"]
    assert refusal["message"] == made_up("A request can hold up to 1,000,000 bytes.")


def test_two_versions_of_a_text_are_joined_in_the_writers_language(host):
    cat = make_cat(ana := host.join("Ana"), "dandy")
    ana.do("cat_notes", cat=cat.id, text="a shut door")
    edit = {"cat": cat.id, "base": "a red door", "text": "a tall door"}
    command = {"id": "a", "type": "cat_notes", **edit}
    view = ask(ana, "/commands", command).json()["view"]
    assert made_up("— written at the same time —") in json.dumps(view, ensure_ascii=False)


@every_game
def test_an_export_is_the_same_in_every_language(made_up_server, slug):
    host = in_mid_play(slug, made_up_server, turns=30)[0]
    file = ask(host, "/export").content
    assert file == host.call("GET", "/export").content
    copy = imported(file, made_up_server)
    assert copy.log == host.log
    assert log_of(copy)[-1] == log_of(host)[-1] != host.log[-1]
