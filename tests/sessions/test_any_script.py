"""Names in any script, codes however they are pasted, and dates in any time zone."""

from datetime import UTC, datetime
from urllib.parse import unquote

import pytest

from sessions.engine.direction import in_order
from tests.cast import open_table
from tests.playbooks.litter import make_cat

pytestmark = pytest.mark.django_db

DAN, DAN_COHEN, MIXED = "דן", "דן כהן", "أين Moxie الآن؟"


def bracketed(text):
    return text.replace("\u2068", "[").replace("\u2069", "]")


@pytest.mark.parametrize(
    ("sentence", "typed", "isolated"),
    [
        ("Zoë 12, Мурка 10", ["Zoë"], "Zoë 12, Мурка 10"),
        (f"{DAN} 12, {DAN_COHEN} 10", [DAN], f"[{DAN}] 12, [{DAN_COHEN}] 10"),
        (f"{DAN} 2 asks: {MIXED}", [f"{DAN} 2", MIXED], f"[{DAN} 2] asks: [{MIXED}]"),
        ("\u202eAna joined", [], "Ana joined"),
    ],
    ids=["left to right", "scores", "typed texts", "an override in an old log"],
)
def test_each_right_to_left_text_in_a_sentence_is_isolated_once(sentence, typed, isolated):
    once = in_order(sentence, typed)
    assert bracketed(once) == isolated
    assert in_order(once) == once


def test_the_log_the_recap_and_the_chronicle_keep_a_goal_in_its_own_order():
    mc = open_table("gray-city")
    cat = make_cat(ana := mc.join(DAN), "dandy", name=DAN_COHEN)
    assert f"[{DAN_COHEN}]" in bracketed(ana.document["undo"]["label"])
    cat.do("toss", coins=1, heads=1, goal=MIXED)
    line = f"[{DAN_COHEN}] tossed 1 real coin and got 1 head: [{MIXED}]"
    assert bracketed(mc.log[0]) == line
    cat.do("assign", prevail=1)
    assert f"[{DAN_COHEN}] succeeded: [{MIXED}]" in bracketed(mc.page("recap"))
    markdown = bracketed(mc.page("chronicle.md"))
    assert line in markdown
    assert f"**[{DAN_COHEN}]**: The Dandy, played by [{DAN}]." in markdown


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Мурка", "Мурка"),
        ("बिल्ली", "बिल्ली"),
        ("Zoë / 🐈\u200d⬛", "Zoë-🐈\u200d⬛"),
        ("Queen Mary", "queen-mary"),
        ("../?", "cat"),
    ],
    ids=ascii,
)
def test_a_cats_file_bears_its_name(name, file):
    ana = open_table("gray-city")
    cat = make_cat(ana, "dandy", name=name)
    header = ana.browser().get(f"/t/{ana.code}/cats/{cat.id}/export")["Content-Disposition"]
    assert unquote(header).endswith((f"utf-8''{file}.json", f'"{file}.json"'))


def test_a_link_an_invitation_or_a_full_width_code_finds_the_table(client):
    code = open_table("gray-city").code
    for pasted in (
        f"http://127.0.0.1:8000/t/{code}/",
        f"Scan it, or open https://bcdfgh.example/t/{code.lower()}/sheet/?cat=x",
        f"Join us tonight! The code is {code}.",
        f"代码是{code}。",
        "".join(chr(ord(letter) + 0xFEE0) for letter in code),
    ):
        assert client.get("/join", {"code": pasted}).url == f"/t/{code}/"


@pytest.mark.parametrize(("offset", "day"), [("", "03-02"), ("?utc_offset=-600", "03-01")])
def test_an_export_is_named_for_the_readers_day(monkeypatch, offset, day):
    host = open_table("gray-city")
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2031, 3, 2, 8, tzinfo=UTC))
    response = host.browser().get(f"/t/{host.code}/export.json{offset}")
    assert f"{host.code}-2031-{day}.json" in response["Content-Disposition"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            {"points": " ".join(["1,2"] * 201)},
            "“points”: a stroke has up to 200 points. Draw it in parts.",
        ),
        ({"points": "1;2"}, "“points” is not written in a form that is known here."),
        (
            {"points": "1,2", "on": "The Map"},
            "“on” should hold only lower-case letters, digits and hyphens.",
        ),
    ],
)
def test_a_refusal_shows_no_regular_expression(arguments, message):
    mc = open_table("gray-city")
    mc.do("draw", points=" ".join(["1,2"] * 200))
    assert mc.refused("draw", **arguments).message == message
