import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from sessions.models import Credential, Table
from sessions.pages.devices import COOKIE
from tests.cast import open_table
from tests.factories import CredentialFactory

pytestmark = pytest.mark.django_db


def test_a_code_is_found_in_any_letter_case_and_with_stray_spaces(client):
    code = open_table("gray-city").code
    response = client.get("/join", {"code": f" {code[:3].lower()} {code[3:]}\t"})
    assert response.url == f"/t/{code}/"


def test_an_unknown_code_is_named_and_stays_in_its_field(client):
    response = client.get("/join", {"code": "zzzzzz"})
    assert response.status_code == 404
    assert "No table has the code “ZZZZZZ”" in response.text
    assert 'value="zzzzzz"' in response.text


def test_joining_twice_takes_one_seat(client):
    host = open_table("gray-city", name="Mara")
    for _ in range(2):
        client.post(f"/t/{host.code}/", {"name": "Ana"})
    assert [seat["name"] for seat in host.document["seats"]] == ["Mara", "Ana"]


def test_a_blank_name_is_asked_for_again(client):
    host = open_table("gray-city")
    response = client.post(f"/t/{host.code}/", {"name": " "})
    assert response.status_code == 400
    assert "cannot be empty" in response.text


def test_a_token_is_stored_hashed_and_hidden_from_scripts(client):
    cookie = client.post("/new/gray-city/", {"name": "Mara"}).cookies[COOKIE]
    assert cookie["httponly"]
    assert cookie.value not in str(list(Credential.objects.values()))


def test_home_lists_this_devices_tables_and_no_others(client):
    mine = client.post("/new/gray-city/", {"name": "Mara"}).url.split("/")[2]
    joined, other = open_table("ghosts").code, open_table("ghosts").code
    client.post(f"/t/{joined}/", {"name": "Mara"})
    home = client.get("/").text
    assert mine in home
    assert joined in home
    assert other not in home


def test_home_lists_thirty_tables_in_four_queries(client, django_assert_num_queries):
    token = client.get("/").cookies[COOKIE].value
    seats = CredentialFactory.create_batch(30, token=token)
    with django_assert_num_queries(4):
        home = client.get("/").text
    assert all(seat.table.code in home for seat in seats)


def test_a_pages_command_needs_its_csrf_token(evening):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies[COOKIE] = evening.ana.token
    body = {"id": "a", "type": "adjust", "cat": evening.kite, "pool": 1}
    response = forged.post(f"/t/{evening.ana.code}/commands", body, "application/json")
    assert response.status_code == 403
    assert evening.pool(evening.kite) == 9


def test_a_finished_game_folds_away_even_if_0_1_0_stored_it_and_a_rematch_unfolds_it():
    host = open_table("ghosts", {"board": "table"})

    def is_folded():
        return host.code in host.browser().get("/").text.partition('id="folded"')[2]

    host.do("escape", side="south")
    host.do("next_match")
    assert not is_folded()
    host.do("escape", side="south")
    assert is_folded()
    Table.objects.update(finished=None)
    assert is_folded()
    host.do("rematch")
    assert not is_folded()


@pytest.mark.parametrize(
    ("format", "place"),
    [("gray-city-cat", "A cat from a file"), ("gray-city-playbook", "Playbook editor")],
)
def test_a_file_that_is_no_table_is_sent_to_where_it_belongs(client, format, place):
    file = SimpleUploadedFile("mine.json", json.dumps({"format": format}).encode())
    assert place in client.post("/import/", {"file": file}).text
