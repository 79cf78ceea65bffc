import copy
import json
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import IntegrityError
from django.test import Client
from hypothesis import Phase, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from sessions import files
from sessions.engine import Viewer
from sessions.engine.position import document_of
from sessions.games import all_games
from sessions.models import Credential, LogEntry, Table
from sessions.services import snapshots
from tests.cast import Player
from tests.games.examples import EXAMPLES, play_at_random, seat_party
from tests.safekeeping.tables import (
    ODD_VALUES,
    any_party,
    claimed,
    every_game,
    every_table,
    everyone_back,
    exported,
    imported,
    in_mid_play,
    send_file,
    spots,
    stranger,
    whole_log,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def file():
    return exported(in_mid_play(next(iter(EXAMPLES)), turns=0)[0])


@every_table
def test_export_import_and_export_again_give_the_same_content(slug, settings):
    players, _ = seat_party(slug, settings)
    for count, _ in enumerate(play_at_random(slug, players, Random(8), 120)):
        if count % 20 == 0:
            response = players[0].call("GET", "/export")
            if response.status_code == 200:
                assert exported(imported(response.content)) == json.loads(response.content)
            else:
                assert response.status_code in (403, 409, 422)


@every_game
def test_an_imported_table_is_played_on_by_its_own_players(slug):
    old = in_mid_play(slug)
    host = imported(exported(old[0]))
    assert host.code != old[0].code
    assert whole_log(host) == whole_log(old[0])
    assert host.document["seats"] == old[0].document["seats"]
    assert host.refused("undo").status == 422

    players = everyone_back(host)
    assert [player.seat for player in players] == [player.seat for player in old]
    assert players[1].refused("undo").status == 422
    assert list(play_at_random(slug, players, Random(7), 40))
    all_games()[slug].check(host.position.state, host.position.party)
    assert snapshots.current(host.code).salt != snapshots.current(old[0].code).salt


@every_game
def test_a_line_that_only_the_host_could_read_stays_so(slug):
    old = in_mid_play(slug)
    file = exported(old[0])
    file["log"][0] |= {"text": "For the host", "public": "", "facts": None}
    host = imported(file)
    player = claimed(host, seat=old[1].seat)
    assert whole_log(host)[-1]["text"] == "For the host"
    assert "For the host" not in str(whole_log(player))
    could_read = {line["version"] for line in whole_log(old[1])}
    assert {line["version"] for line in whole_log(player)[1:]} <= could_read


@every_game
def test_a_file_holds_nothing_that_opens_a_seat(slug):
    players = in_mid_play(slug)
    text = players[0].call("GET", "/export").content.decode()
    table = Table.objects.get(code=players[0].code)
    secrets = [
        table.salt,
        table.code,
        *(player.token for player in players),
        *table.credentials.values_list("token_hash", flat=True),
        *table.entries.values_list("order_key", flat=True),
    ]
    assert [secret for secret in secrets if secret in text] == []


@every_table
def test_a_secret_from_the_host_changes_nothing_in_the_file(slug, settings):
    game = all_games()[slug]
    change_secrets = getattr(EXAMPLES[slug], "change_secrets", lambda state, seat: None)
    players, _ = seat_party(slug, settings)
    for count, _ in enumerate(play_at_random(slug, players, Random(6), 80)):
        if count % 5 == 0 and (response := players[0].call("GET", "/export")).status_code == 200:
            position = players[0].position
            other = position.state.model_copy(deep=True)
            change_secrets(other, players[0].seat)
            told = game.exported(other, position.party, Viewer(players[0].seat))
            assert document_of(told, position.party)["game"] == response.json()["state"]


def test_a_campaign_of_fifty_thousand_entries_imports_and_exports(file):
    who = "Moxie, who tossed 4 coins to leap the rooftops"
    line = file["log"][0] | {"text": f"{who} opened the table", "facts": {"who": who}}
    line["at"] = "2026-03-01T19:30:00+00:00"
    file |= {"version": 50_000, "log": [line | {"version": n} for n in range(1, 50_001)]}
    download = imported(file).call("GET", "/export").content
    assert json.loads(download) == file
    assert len(download) < files.most_bytes() / 2


@pytest.mark.parametrize(
    ("spoil", "status", "told"),
    [
        (lambda f: f.update(format_version=99), 400, "newer release"),
        (lambda f: f.update(state_version=99), 400, "newer release"),
        (lambda f: f.update(facts_version=99), 400, "newer release"),
        (lambda f: f["log"][1].update(facts={}), 400, "“log[1].facts.who” should be a name"),
        (lambda f: f["log"][1].update(facts=[]), 400, "“log[1].facts” should be an object"),
        (lambda f: f["log"][1].update(type="tos"), 422, "“tos”, which is no command"),
        (lambda f: f["log"][1].update(type="remove_seat"), 400, "“log[1].facts.name” is missing"),
        (lambda f: f["log"][1].update(type="undo"), 400, "“log[1].facts.type” is missing"),
        (lambda f: f["log"][1]["facts"].update(n=[0] * 2000), 400, "up to 1,000 values"),
        (lambda f: f["log"][1]["facts"].update(n=10**20), 400, "“log[1].facts.n” is far too"),
        (lambda f: f["log"][1]["facts"].update({"already worded": 1}), 400, "reserved"),
        (
            lambda f: f["log"][1].update(type="remove_seat", facts={"who": "Ana", "name": {}}),
            400,
            "“log[1].facts” does not fit an entry of the type “remove_seat”",
        ),
        (lambda f: f.update(game="chess"), 400, "no game “chess”"),
        (lambda f: f.update(version=2**31), 400, "“version” should be"),
        (lambda f: f["state"].update(novelty=1), 400, "“state.novelty” is not known"),
        (lambda f: f["party"].update(host=99), 422, "“party.host” is 99"),
        (lambda f: f["party"]["seats"]["2"].update(id=3), 400, "“party.seats.2.id”"),
        (lambda f: f["log"][1].update(version=1), 422, "“log[1].version”"),
        (lambda f: f["log"][1].update(at="1 March 2026"), 400, "should be a time like 2026-"),
        (lambda f: f["log"][1].update(seat=99), 422, "“log[1].seat”"),
        (lambda f: f["log"][1].update(at="0001-01-01T00:00+09:00"), 400, "“log[1].at”"),
    ],
)
def test_a_spoilt_file_is_refused_with_the_place_and_leaves_nothing(file, spoil, status, told):
    spoil(file)
    tables = Table.objects.count()
    response = send_file(file)
    assert (response.status_code, Table.objects.count()) == (status, tables)
    assert told in response.json()["error"]["message"]


def test_an_import_that_fails_at_its_last_write_leaves_nothing(file, monkeypatch):
    def fail(*arguments, **options):
        raise IntegrityError

    before = Table.objects.count(), LogEntry.objects.count()
    monkeypatch.setattr(Credential, "save", fail)
    assert send_file(file).status_code == 422
    assert (Table.objects.count(), LogEntry.objects.count()) == before


def test_an_older_state_is_upgraded_and_then_checked(file, monkeypatch):
    game = type(all_games()[file["game"]])
    older = file | {"state": {"wrapped": file["state"]}}
    monkeypatch.setattr(game, "state_version", file["state_version"] + 1)
    monkeypatch.setattr(game, "upgrade", lambda self, stored, version: stored["wrapped"])
    assert exported(imported(older))["state"] == file["state"]
    assert send_file(file).status_code == 422


def test_an_imported_line_is_only_ever_text(file):
    for line, kind in zip(file["log"], ["undo", "join", "unheard_of"], strict=False):
        line |= {"type": kind, "facts": None, "text": "{who.__class__} {0} %s <b>"}
    host = imported(file)
    assert whole_log(host)[-1]["text"] == "{who.__class__} {0} %s <b>"
    assert "{who.__class__} {0} %s &lt;b&gt;" in host.page("log/4/")


@pytest.mark.odd_values
@every_game
def test_a_changed_file_is_refused_or_gives_a_table_that_works(slug):
    sound = exported(in_mid_play(slug)[0])
    sound["log"] = sound["log"][-2:]

    @hypothesis_settings(max_examples=30, phases=[Phase.generate], report_multiple_bugs=False)
    @given(st.randoms(use_true_random=False), st.integers(0, 10**6), st.sampled_from(ODD_VALUES))
    def change(random, where, value):
        file = copy.deepcopy(sound)
        everywhere = list(spots(file))
        holder, step = everywhere[where % len(everywhere)]
        how = random.choice(["odd", "odd", "gone", "another"])
        if how == "gone":
            del holder[step]
        else:
            alike = [h[s] for h, s in everywhere if type(h[s]) is type(holder[step])]
            holder[step] = copy.deepcopy(value if how == "odd" else random.choice(alike))
        response = send_file(file)
        assert response.status_code in (201, 400, 422)
        if response.status_code == 201:
            host = Player(**response.json())
            assert host.page() and host.page("log/")
            assert host.call("GET", "/export").status_code < 500
            list(play_at_random(slug, [host], Random(where), 4))

    change()


@pytest.mark.odd_values
@every_game
def test_changed_facts_are_refused_or_give_a_log_that_everyone_can_read(slug):
    sound, random = exported(in_mid_play(slug)[0]), Random(1)
    assert all("facts" in line for line in sound["log"])
    statuses = set()
    for line in {line["type"]: line for line in sound["log"]}.values():
        line = copy.deepcopy(line)
        holder, step = random.choice(list(spots(line["facts"])) or [(line["facts"], "new")])
        holder[step] = random.choice(ODD_VALUES)
        response = send_file(sound | {"log": [line]})
        statuses.add(response.status_code)
        if response.status_code == 201:
            for player in everyone_back(Player(**response.json())):
                assert player.call("GET", "/log").status_code == 200
    assert {201, 400} <= statuses <= {201, 400, 422}


def test_a_free_seat_is_claimed_once_by_number_or_by_name(file):
    host = imported(file)
    free = stranger(host).call("GET", "/seats").json()["free"]
    assert free == [{"id": 2, "name": "Ana"}, {"id": 3, "name": "Ben"}]
    assert (claimed(host, seat=2).seat, host.join("ben").seat) == (2, 3)
    assert host.log[0] == "Ben took their seat again"
    assert stranger(host).call("GET", "/seats").json()["free"] == []
    for seat, status in [(1, 409), (2, 409), (4, 404), (99, 404)]:
        assert stranger(host).call("POST", "/claims", {"seat": seat}).status_code == status
    assert (host.join("Hana").seat, host.join("Ana").seat) == (5, 6)


def test_a_locked_table_keeps_its_free_seats_for_links(file):
    host = imported(file)
    host.do("lock_table", locked=True)
    assert stranger(host).call("POST", "/claims", {"seat": 2}).status_code == 403
    assert stranger(host).call("POST", "/seats", {"name": "Ana"}).status_code == 403
    assert claimed(host, key=host.call("POST", "/links", {"seat": 2}).json()["key"]).seat == 2


def test_the_pages_download_a_table_upload_it_and_offer_its_seats():
    (host, *_), _ = any_party()
    download = host.browser().get(f"/t/{host.code}/export.json")
    assert f"-{host.code}-" in download["Content-Disposition"]
    saved = SimpleUploadedFile("table.json", download.content.decode().encode("utf-16"))
    landing = Client().post("/import/", {"file": saved}, follow=True)
    assert "not back yet" in landing.text

    address, phone = landing.request["PATH_INFO"].removesuffix("seats/"), Client()
    assert "I am Ana" in phone.get(address).text
    assert 'data-seat="2"' in phone.post(address, {"seat": "2"}, follow=True).text
    assert Client().post(address, {"seat": "2"}).status_code == 409
    assert Client().post("/import/").status_code == 400
