import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from sessions.engine.position import RECENT_ENTRIES
from sessions.services.saving import step_saved
from tests.cast import call, open_table


def test_a_retry_changes_nothing_and_gives_the_first_result(evening):
    order = {"id": "once", "playbook": "dandy", "name": "Plum", "talents": ["expressive"]}
    first = evening.ana.do("create_cat", **order, keys=["cuddler", "collector"])
    evening.ben.do("adjust", cat=evening.moxie, pool=1)
    before = evening.ana.document
    assert evening.ana.do("create_cat", **order, keys=["cuddler", "collector"]) == first
    assert evening.ana.document == before


def test_the_same_id_with_other_content_is_refused(evening):
    evening.ana.do("adjust", id="a", cat=evening.kite, pool=1)
    assert evening.ana.refused("adjust", id="a", cat=evening.kite, pool=2).status == 409


def test_an_id_belongs_to_its_seat(evening):
    evening.ana.do("adjust", id="1", cat=evening.kite, pool=1)
    evening.ben.do("adjust", id="1", cat=evening.moxie, pool=1)
    assert (evening.pool(evening.kite), evening.pool(evening.moxie)) == (10, 10)


def test_a_refused_id_can_be_used_again(evening):
    evening.ana.refused("adjust", id="a", cat=evening.kite, pool=-10)
    evening.ana.do("adjust", id="a", cat=evening.kite, pool=-1)
    assert evening.pool(evening.kite) == 8


def test_a_failed_push_never_fails_a_command(evening, request):
    def broken(**_):
        raise ConnectionError("the channel layer is down")

    step_saved.connect(broken)
    request.addfinalizer(lambda: step_saved.disconnect(broken))
    evening.ana.do("adjust", cat=evening.kite, pool=1)
    assert evening.pool(evening.kite) == 10


def test_a_tap_meant_for_an_earlier_toss_is_refused(evening):
    ana, kite = evening.ana, evening.kite
    ana.do("toss", cat=kite, coins=2, heads=2)
    seen = ana.document["version"]
    ana.do("assign", cat=kite, prevail=1, steady=1)
    ana.do("toss", cat=kite, coins=2, heads=2)
    late = ana.refused("assign", seen=seen, cat=kite, prevail=2)
    assert late.status == 409
    assert "moved on" in late.message


def test_a_late_tap_that_still_makes_sense_is_applied(evening):
    seen = evening.ana.document["version"]
    evening.ben.do("toss", cat=evening.moxie, coins=1)
    evening.ana.do("key", seen=seen, cat=evening.kite, key="explorer")
    assert evening.pool(evening.kite) == 14


def test_a_tap_waits_out_a_long_spell_offline_while_its_toss_is_open(evening):
    evening.ana.do("toss", cat=evening.kite, coins=2, heads=2)
    seen = evening.ana.document["version"]
    for _ in range(RECENT_ENTRIES + 5):
        evening.ben.do("adjust", cat=evening.moxie, pool=1)
    evening.ana.do("assign", seen=seen, cat=evening.kite, prevail=1, steady=1)
    assert evening.cat(evening.kite)["move"] is None


def test_a_tap_that_was_never_allowed_is_not_blamed_on_someone_else(evening):
    seen = evening.ana.document["version"]
    evening.ben.do("adjust", cat=evening.moxie, pool=1)
    assert evening.ana.refused("adjust", seen=seen, cat=evening.kite, pool=-10).status == 422


def together(*taps):
    start = threading.Barrier(len(taps))

    def tap(send):
        start.wait()
        return send()

    with ThreadPoolExecutor(len(taps)) as threads:
        return list(threads.map(tap, taps))


def test_taps_at_the_same_moment_all_count(live_evening):
    ana, kite = live_evening.ana, live_evening.kite
    answers = together(*[lambda: ana.send("adjust", cat=kite, pool=-1)] * 12)
    assert sorted(answer.status_code for answer in answers) == [200] * 9 + [422] * 3
    assert live_evening.pool(kite) == 0


def test_retries_at_the_same_moment_count_once(live_evening):
    ana, kite = live_evening.ana, live_evening.kite
    answers = together(*[lambda: ana.send("adjust", id="same", cat=kite, pool=1)] * 8)
    assert {answer.status_code for answer in answers} == {200}
    assert live_evening.pool(kite) == 10


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("", "not valid JSON"),
        ('{"id": "a",', "not valid JSON"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        ("[]", "JSON object"),
        ("[" * 5000, "nested"),
        ({"type": "undo"}, "“id” is missing"),
        ({"id": "", "type": "undo"}, "“id” cannot be empty"),
        ({"id": "x" * 65, "type": "undo"}, "64 characters"),
        ({"id": 7, "type": "undo"}, "“id” should be a text"),
        ({"id": "a", "type": "tos"}, "Did you mean “toss”?"),
        ({"id": "a", "type": "join"}, "no command “join”"),
        ({"id": "a", "type": "adjust", "pool": 1}, "“cat” is missing"),
        ({"id": "a", "type": "adjust", "cat": "c", "pool": True}, "“pool” should be"),
        ({"id": "a", "type": "adjust", "cat": "c", "pool": 1.5}, "“pool” should be"),
        ({"id": "a", "type": "adjust", "cat": "c", "pool": float("nan")}, "“pool” should be"),
        ({"id": "a", "type": "undo", "colour": 1}, "“colour” is not known"),
        ({"id": "a", "type": "rename_seat", "name": "  "}, "“name” cannot be empty"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_malformed_command_is_told_why_and_changes_nothing(evening, body, cause):
    before = evening.ana.document
    response = evening.ana.call("POST", "/commands", body)
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]
    assert evening.ana.document == before


def test_a_table_needs_its_own_token(evening):
    elsewhere = open_table("gray-city")
    for token in (None, "nonsense", elsewhere.token):
        response = call(None, "GET", f"/api/v1/tables/{evening.mc.code}", token=token)
        assert (response.status_code, response.json()["error"]["code"]) == (401, "no_seat")


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("GET", "/api/v1/tables/ZZZZZZ", None, 404),
        ("GET", "/api/v2/anything", None, 404),
        ("GET", "/api/v1/tables", None, 405),
        ("POST", "/api/v1/tables", {"game": "chess", "name": "Ana"}, 400),
        ("POST", "/api/v1/tables", {"game": "ghosts"}, 400),
        ("POST", "/api/v1/tables", {"game": "ghosts", "name": "A", "settings": {"x": 1}}, 400),
        ("POST", "/api/v1/tables", " " * 2_000_000, 413),
    ],
    ids=lambda value: str(value)[:20],
)
def test_every_refusal_has_the_same_shape(db, method, path, body, status):
    response = call(None, method, path, body)
    assert response.status_code == status
    assert set(response.json()["error"]) == {"code", "message"}
