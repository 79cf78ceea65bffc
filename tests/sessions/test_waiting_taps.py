"""What the server does for a phone whose taps waited, or whose answers were lost."""

import itertools
import re
from urllib.parse import urlencode

import pytest

from playbooks.game import GrayCity
from sessions.models import LogEntry
from tests.cast import committed, open_table

_ids = itertools.count()


def from_phone(name):
    return {"id": f"{name}-{next(_ids)}", "own_ids": f"{name}-"}


@pytest.fixture
def castle(db):
    return open_table("ghost-and-catsle", {"cats": ["knight", "bard"]})


def test_a_phones_own_taps_never_make_its_later_ones_late(castle):
    seen = castle.document["version"]
    for _ in range(2):
        castle.do("act", action="move", seen=seen, **from_phone("blue"))
        castle.do("end_turn", seen=seen, **from_phone("blue"))
    assert castle.view["turn"] == "bard"


def test_another_device_or_seat_still_makes_a_tap_late(castle):
    seen, ben = castle.document["version"], castle.join("Ben")
    castle.do("end_turn", seen=seen, **from_phone("blue"))
    assert castle.refused("end_turn", seen=seen, **from_phone("green")).status == 409
    assert castle.refused("end_turn", seen=seen).status == 409
    assert ben.refused("end_turn", seen=seen, **from_phone("blue")).status == 409


def test_a_command_that_arrived_is_undone_by_its_id(evening):
    evening.ana.do("key", id="lost", cat=evening.kite, key="explorer")
    key = evening.ana.document["version"]
    for _ in range(2):
        assert evening.ana.do("undo", id="back", command="lost") == {"undone": key}
    evening.ana.do("key", id="lost", cat=evening.kite, key="explorer")
    assert evening.pool(evening.kite) == 9


def test_a_command_undone_before_it_arrives_never_counts(evening):
    evening.ana.do("adjust", cat=evening.kite, pool=1)
    log = evening.ben.log
    for _ in range(2):
        assert evening.ana.do("undo", id="back", command="slow") == {"undone": None}
    late = evening.ana.refused("key", id="slow", cat=evening.kite, key="explorer")
    assert (late.status, evening.pool(evening.kite), evening.ben.log) == (409, 10, log)
    evening.ben.do("key", id="slow", cat=evening.moxie, key="monster")
    evening.ana.do("undo")
    assert evening.pool(evening.kite) == 9


def test_an_anonymous_entry_keeps_no_id_that_would_name_its_phone(evening):
    evening.ana.do("pause", **from_phone("blue"))
    assert LogEntry.objects.get(type="pause").order_id == ""


def tap(player, shown, **command):
    headers = {"Companion-Screen": "play", "Companion-Shown": shown}
    body = from_phone("blue") | command
    with committed():
        path = f"/t/{player.code}/commands"
        return player.browser().post(path, body, "application/json", headers=headers).json()


def test_a_taps_answer_brings_the_regions_that_changed(evening):
    more = {"type": "adjust", "cat": evening.kite, "pool": 1}
    whole = tap(evening.ana, "unknown", **more)["screen"]
    assert "since" not in whole and "Moonstruck" in whole["html"]
    part = tap(evening.ana, whole["stamp"], **more)["screen"]
    assert (part["since"], part["version"]) == (whole["stamp"], whole["version"] + 1)
    assert ">11</span>" in part["html"] and "Moonstruck" not in part["html"]


def test_one_seats_screen_is_never_the_base_of_anothers(evening):
    stamp = tap(evening.ana, "", type="adjust", cat=evening.kite, pool=1)["screen"]["stamp"]
    screen = tap(evening.ben, stamp, type="adjust", cat=evening.moxie, pool=1)["screen"]
    assert "since" not in screen and "data-keep" not in screen["html"]


def test_a_tap_that_counted_is_answered_though_its_screen_fails(evening, monkeypatch):
    monkeypatch.setattr(GrayCity, "screen", lambda *arguments: 1 / 0)
    answer = tap(evening.ana, "", type="adjust", cat=evening.kite, pool=1)
    assert (answer.keys(), evening.pool(evening.kite)) == ({"version", "entry", "result"}, 10)


def post_form(player, *fields):
    with committed():
        return player.browser().post(
            f"/t/{player.code}/commands",
            urlencode([("id", f"form-{next(_ids)}"), *fields]),
            "application/x-www-form-urlencoded",
        )


def test_a_form_tosses_with_its_ticks_and_turns_down_the_mcs_call(evening):
    evening.mc.do("call_move", cat=evening.kite, advantage=True)
    answer = post_form(
        evening.ana,
        *{"type": "toss", "cat": evening.kite, "seen": evening.ana.document["version"]}.items(),
        *[("advantage", "off"), ("prepared", "off"), ("prepared", "on"), ("goal", "12")],
        *[("talents[]", "great-leap"), ("coins", ""), ("coins", "2"), ("heads", "5")],
    )
    assert answer.json()["result"] == {"tossed": 5, "heads": 5}
    assert evening.cat(evening.kite)["last_toss"]["goal"] == "12"


def test_a_faulty_form_is_refused_by_its_field(evening):
    answer = post_form(evening.ana, ("type", "toss"), ("cat", evening.kite), ("coins", "two"))
    assert (answer.status_code, "“coins”" in answer.json()["error"]["message"]) == (400, True)


def test_changed_regions_come_without_the_unchanged_html_around_them(evening):
    more = {"type": "adjust", "cat": evening.kite, "pool": 1}
    stamp = tap(evening.ana, "", **more)["screen"]["stamp"]
    html = tap(evening.ana, stamp, **more)["screen"]["html"]
    sent = re.findall(r'<hx-partial id="(.*?)"', html)
    assert {"bar-latest", "sheet-pool", "stakes"} <= set(sent)
    assert "<main" not in html and "<dialog" not in html
