"""Uploaded pictures: who gets them, and how they travel."""

import base64
import json
from dataclasses import replace
from typing import get_args

import pytest

from playbooks.rules.world.faces import KINDS, Face
from sessions.models import Picture
from sessions.paths import STATIC
from sessions.services import pictures
from tests.cast import call, open_table
from tests.safekeeping.photos import HEIC, opened, photo
from tests.safekeeping.tables import exported, imported


def upload(player, colour="red", query=""):
    response = player.call("POST", f"/pictures{query}", photo(colour, (1600, 1200)))
    assert response.status_code == 201, response.json()
    return response.json()["picture"]


def gets(player, key):
    """By the API and as a page would."""
    answers = player.call("GET", f"/pictures/{key}"), player.browser().get(f"/pictures/{key}")
    assert len({answer.status_code == 200 for answer in answers}) == 1
    return answers[0].status_code == 200


def test_a_picture_is_shrunk_for_its_use_and_stored_once(mc):
    keys = upload(mc), upload(mc), upload(mc, query="?use=portrait")
    sizes = [opened(mc.call("GET", f"/pictures/{key}").content).size for key in keys]
    assert sizes == [(1400, 1050), (1400, 1050), (512, 384)] and Picture.objects.count() == 2


def test_a_hidden_picture_is_served_to_nobody_else(party, mc):
    ana, ben = party["Kite"].player, party["Moxie"].player
    elsewhere = replace(open_table("gray-city"), code=mc.code)
    seats = {"mc": mc, "ana": ana, "ben": ben, "tv": party.display, "stranger": elsewhere}

    def viewers(key):
        return " ".join(name for name, seat in seats.items() if gets(seat, key))

    face, clue, whispered = (upload(mc, colour) for colour in ("red", "green", "blue"))
    assert viewers(face) == "mc"
    rat = party.character()
    mc.do("pick_photo", on=rat, photo=face)
    card = mc.do("add_card", title="Fur", picture=clue)["card"]
    mc.do("whisper", picture=whispered, to=[ana.seat])
    assert [viewers(key) for key in (face, clue, whispered)] == ["mc", "mc", "mc ana"]
    assert ben.call("GET", f"/pictures/{face}").json() == ben.call("GET", "/pictures/0").json()
    mc.do("reveal_character", character=rat)
    mc.do("reveal_card", card=card)
    assert viewers(face) == viewers(clue) == "mc ana ben tv"
    mc.do("hide_character", character=rat)
    assert viewers(face) == "mc"


def test_only_a_player_at_a_table_that_takes_pictures_uploads_one(party, mc):
    stranger = replace(mc, token="x" * 43)
    for player, status in [(party.display, 403), (stranger, 401), (open_table("ghosts"), 404)]:
        assert player.call("POST", "/pictures", photo()).status_code == status
        from_page = player.browser().post(f"/t/{player.code}/pictures", photo(), "image/jpeg")
        assert from_page.status_code == status
    assert not Picture.objects.exists()


def test_what_is_no_picture_is_refused_with_its_cause(mc):
    assert "JPEG" in mc.call("POST", "/pictures", HEIC).json()["error"]["message"]
    assert mc.call("POST", "/pictures", b"%PDF-1.7").status_code == 400
    assert "Upload it again" in mc.refused("whisper", picture="0" * 32, everyone=True).message


def test_an_export_carries_the_pictures_that_its_exporter_may_see(party, mc):
    ana, (shown, secret, _) = (
        party["Kite"].player,
        [upload(mc, it) for it in ("red", "green", "blue")],
    )
    mc.do("whisper", picture=shown, everyone=True)
    mc.do("add_card", title="Fur", picture=secret)
    mc.do("hand_over_hosting", seat=ana.seat)
    assert set(exported(ana)["pictures"]) == {shown}
    assert set(exported(mc)["pictures"]) == {shown, secret}
    path = f"/pictures/{secret}"
    assert imported(exported(mc)).call("GET", path).content == mc.call("GET", path).content


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "is missing"),
        ("not base64!", "not in base64"),
        (base64.b64encode(b"<svg onload=x>").decode(), "cannot be used"),
    ],
)
def test_a_file_with_a_faulty_picture_is_refused(mc, text, cause):
    mc.do("whisper", picture=(key := upload(mc)), everyone=True)
    file = exported(mc) | {"pictures": {key: text} if text else {}}
    assert cause in call(None, "POST", "/api/v1/imports", file).json()["error"]["message"]


def test_a_file_cannot_put_a_picture_under_anothers_key(mc):
    for colour in ("red", "green"):
        mc.do("whisper", picture=upload(mc, colour), everyone=True)
    file = exported(mc)
    file["pictures"] = dict(zip(file["pictures"], [*file["pictures"].values()][::-1], strict=True))
    assert "its key names" in call(None, "POST", "/api/v1/imports", file).json()["error"]["message"]


def test_unused_pictures_make_room_and_used_ones_never_do(mc, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PICTURES", 2)
    used, unused = upload(mc, "red"), upload(mc, "green")
    mc.do("whisper", picture=used, everyone=True)
    mc.do("whisper", picture=upload(mc, "blue"), everyone=True)
    assert (gets(mc, used), gets(mc, unused)) == (True, False)
    assert "is full" in mc.call("POST", "/pictures", photo("black")).json()["error"]["message"]


def test_a_photo_takes_the_place_of_a_face_until_another_is_picked(party):
    kite, ana = party["Kite"], party["Kite"].player
    ana.do("pick_photo", on=kite.id, photo=(key := upload(ana)))
    assert f'href="/pictures/{key}"' in ana.page()
    ana.do("pick_face", on=kite.id, face="calico")
    assert (kite.view["drawing"]["face"], kite.view["drawing"]["photo"]) == ("calico", "")
    ana.do("undo")
    assert kite.view["drawing"]["photo"] == key


def test_a_cats_file_carries_its_photo_to_another_table(party):
    kite, other = party["Kite"], open_table("gray-city")
    kite.player.do("pick_photo", on=kite.id, photo=upload(kite.player, query="?use=portrait"))
    file = kite.player.page(f"cats/{kite.id}/export")
    read = other.browser().post(f"/t/{other.code}/read/cat", file, "application/octet-stream")
    command = json.loads(read.content)["command"]
    other.do(command.pop("type"), **command)
    key = other.view["cats"][0]["drawing"]["photo"]
    assert opened(other.call("GET", f"/pictures/{key}").content).size == (512, 384)


def test_supporting_characters_get_varied_faces_of_their_kind(party, mc):
    def faces(count, **fields):
        made = [party.character(**fields) for _ in range(count)]
        drawings = mc.view["world"]["drawings"]
        return {drawings[each]["face"] for each in made}

    cats = faces(20)
    assert len(cats) > 1 and cats <= set(KINDS["cat"])
    assert faces(3, spirit=True) <= set(KINDS["spirit"])
    assert faces(3, looks_like="bird") <= set(KINDS["bird"])


def test_every_face_is_drawn():
    drawn = {path.stem for path in (STATIC / "gray-city/world/faces").iterdir()}
    assert drawn == {*get_args(Face), "symbol"}
