"""Typed or pasted text is cleaned, not refused, and what was stored uncleaned still opens."""

import pytest

from companion.cli.recover import list_tables
from sessions.models import Seat
from tests.cast import call, open_table
from tests.playbooks.litter import Cat, make_cat

pytestmark = pytest.mark.django_db

INVISIBLE = ["\u200b", " \u200d\ufe0f ", "\u202e", "\x9b", "\x00", "\u3164", "\u2800\u2060"]


@pytest.fixture
def ana():
    return open_table("gray-city", name="Ana")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("a\fb", "a b"),
        ("a\x00b", "a b"),
        ("\u202eAna\u2069", "Ana"),
        ("A\x9bna", "Ana"),
        ("Ana\ud83d", "Ana\ufffd"),
        ("🐈\u200d⬛", "🐈\u200d⬛"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
    ids=ascii,
)
def test_a_name_loses_its_controls_and_keeps_its_joiners(ana, typed, kept):
    ana.do("rename_seat", name=typed)
    assert ana.document["seats"][0]["name"] == kept


@pytest.mark.parametrize("name", INVISIBLE, ids=ascii)
def test_a_name_that_shows_nothing_is_refused_as_empty_at_every_door(ana, client, name):
    settings = {"players": ["Ana", name]}
    table = {"game": "isle-of-cats", "name": "Ana", "settings": settings}
    for response in (
        ana.send("rename_seat", name=name),
        ana.call("POST", "/seats", {"name": name}),
        call(None, "POST", "/api/v1/tables", table),
        client.post(f"/t/{ana.code}/", {"name": name}),
    ):
        assert response.status_code == 400
        assert "cannot be empty" in response.text


def test_every_word_typed_after_a_pasted_form_feed_is_saved(ana):
    cat, base = make_cat(ana, "dandy"), ""
    for text in ("kept ", "kept a\fb\ud83d\u202e", "kept a\fb\ud83d\u202e and more"):
        cat.do("cat_notes", text=text, base=base)
        base = text
    assert ana.position.state.cats[cat.id].notes == "kept a\nb\ufffd and more"


@pytest.mark.parametrize("name", ["\u200b", "\u202e", "\x9b"], ids=ascii)
def test_a_stored_name_that_shows_nothing_still_opens(ana, name, capsys):
    cat = make_cat(ana, "dandy")
    file = ana.browser().get(f"/t/{ana.code}/cats/{cat.id}/export").json()
    assert Cat(ana, ana.do("import_cat", file=file | {"name": name})["cat"])["pool"] == 9

    seat = Seat.objects.get(table__code=ana.code, number=ana.seat)
    seat.name = name
    seat.save()
    assert ana.document["seats"][0]["name"] != "Ana"
    cat.do("adjust", pool=1)
    assert call(None, "POST", "/api/v1/imports", ana.call("GET", "/export").text).status_code == 201

    list_tables()
    assert not {"\u202e", "\x9b"} & set(capsys.readouterr().out)
