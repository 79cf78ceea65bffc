from datetime import UTC, datetime

import pytest
from django.test import Client
from django.utils import timezone

from playbooks.rules.story.markdown import plain
from playbooks.rules.story.recap import MOST_HIGHLIGHTS
from tests.cast import Player, call, open_table
from tests.playbooks.story.party import lines_of


@pytest.fixture
def first_evening(party, mc):
    kite = party["Kite"]
    mc.do("new_scene", title="The docks")
    party.character(name="Rat", revealed=True)
    kite.move(goal="Board the ferry", prevail=1, steady=1)
    kite.do("key", key="explorer")
    kite.do("mark", track="injured", boxes=4)
    kite.move(goal="Throw Rat overboard", fight=["position"], steady=1)
    kite.do("choose_fate", fate="human-hands")
    mc.do("new_scene", title="A mistake")
    mc.do("undo")
    mc.do("end_evening", title="High water")


def test_the_recap_is_made_from_what_still_stands_in_the_log(mc, first_evening):
    recap = mc.page("recap")
    assert "Evening 1: High water" in recap
    assert lines_of(recap) == [
        "Kite, Moxie, Lynx, Fortuna and Crackle joined the story",
        "Scene 1: The docks",
        "Rat entered the story",
        "Kite succeeded: Board the ferry",
        "Kite met a worse outcome: Throw Rat overboard",
        "Kite marked the last INJURED box",
        next(line for line in mc.log if "came back" in line),
        "Kite made 2 moves, won 1 and took 1 key",
    ]


def test_a_long_evenings_recap_is_short_and_keeps_the_turning_points(party, mc):
    party["Kite"].move(goal="Begin")
    for number in range(20):
        party["Kite"].move(goal=f"Try {number}")
    *highlights, _ = lines_of(recap := mc.page("recap"))
    assert "8 more lines are left out" in recap
    assert len(highlights) == MOST_HIGHLIGHTS
    assert highlights[0].endswith("joined the story") and highlights[-1].endswith("Try 19")


def test_everything_carries_over_and_a_late_joiner_gets_the_recap(party, mc, first_evening):
    cats = mc.view["cats"]
    assert mc.refused("end_evening").status == 422
    mc.do("begin_evening")
    assert mc.refused("begin_evening").status == 422
    assert (mc.view["cats"], mc.view["story"]["evening"], mc.view["story"]["scene"]) == (cats, 2, 0)
    mc.do("new_scene", title="The morning after")
    late = mc.join("Late")
    assert 'data-opens-once="recap-2-begun"' in late.page()
    assert {"Scene 1: The docks", "Scene 1: The morning after"} <= set(lines_of(late.page("recap")))


def test_ending_an_evening_can_be_undone(mc, first_evening):
    mc.do("undo")
    assert (mc.view["story"]["between_evenings"], mc.view["story"]["evenings"]) == (False, [])


def test_a_chapter_is_dated_by_the_tables_clock(mc, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 3, 2, 4, tzinfo=UTC))
    mc.do("end_evening", utc_offset=-8 * 60)
    assert "1 March 2030" in mc.page("chronicle/") and "*1 March 2030*" in mc.page("chronicle.md")


def test_the_chronicle_has_a_chapter_for_each_evening(party, mc, first_evening):
    mc.do("begin_evening")
    party["Moxie"].move(goal="Find breakfast", prevail=1)
    first, latest = mc.page("chronicle/?evening=1"), mc.page("chronicle/")
    assert "Board the ferry" in first and "Find breakfast" not in first
    assert "Find breakfast" in latest and "Board the ferry" not in latest
    for whole in (mc.page("chronicle/?evening=all"), mc.page("chronicle.md")):
        assert whole.index("Board the ferry") < whole.index("Find breakfast")
        assert "A mistake" not in whole and "corrected" not in whole


def test_an_imported_table_keeps_its_chronicle(mc, first_evening):
    imported = call(None, "POST", "/api/v1/imports", mc.call("GET", "/export").content)
    host = Player(**imported.json())
    assert "Kite tossed 2 real coins and got 2 heads: Board the ferry" in host.page("chronicle.md")
    assert "Scene 1: The docks" in lines_of(host.page("recap"))


def test_what_players_type_stays_text_in_the_chronicle(party, mc):
    mc.do("new_scene", title="<script>x</script> [a](b) **c**")
    party["Kite"].do("edit_cat", name='# ../"Kite"')
    assert "<script>x" not in mc.page("chronicle/") + mc.page("recap")
    saved = mc.browser().get(f"/t/{mc.code}/chronicle.md")
    assert r"### Scene 1: &lt;script&gt;x&lt;/script&gt; \[a\](b) \*\*c\*\*" in saved.text
    assert r'- **\# ../"Kite"**' in saved.text
    name = f"gray-city-chronicle-{mc.code}.md"
    assert saved["Content-Disposition"] == f'attachment; filename="{name}"'


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("1. first", r"1\. first"),
        ("- dash", r"\- dash"),
        ("> `a` _b_ ~c~ | \\", r"&gt; \`a\` \_b\_ \~c\~ \| \\"),
        ("&amp;", "&amp;amp;"),
        ("one\n\n# two", r"one \# two"),
        ("http://a.test www.a.test", r"http\://a.test www\.a.test"),
        ("Half-tail’s den, at 3.", "Half-tail’s den, at 3."),
    ],
)
def test_markdowns_marks_are_escaped(typed, written):
    assert plain(typed) == written


def test_the_chronicle_is_for_those_at_a_gray_city_table(mc):
    stranger = Client()
    assert stranger.get(f"/t/{mc.code}/chronicle/").url == f"/t/{mc.code}/"
    for path in ("recap", "chronicle.md"):
        assert stranger.get(f"/t/{mc.code}/{path}").status_code == 401
    for evening in ("0", "2", "x", "9" * 5000):
        assert mc.browser().get(f"/t/{mc.code}/chronicle/?evening={evening}").status_code == 404
    ghosts = open_table("ghosts")
    assert ghosts.browser().get(f"/t/{ghosts.code}/recap").status_code == 404
