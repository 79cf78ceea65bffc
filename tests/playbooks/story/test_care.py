import pytest

from playbooks.rules.story.state import MOST_TOPICS
from sessions.models import LogEntry
from tests.cast import open_table


@pytest.mark.parametrize(
    ("command", "arguments"), [("pause", {}), ("add_topic", {"text": "Drowning"})]
)
def test_not_even_the_log_knows_who_asked(party, mc, command, arguments):
    asker = party["Kite"]
    undo, acted_at = asker.player.document["undo"], asker.view["acted_at"]
    asker.player.do(command, **arguments)
    row = LogEntry.objects.get(type=command)
    assert (row.seat, row.facts) == (None, "{}")
    assert mc.call("GET", "/log").json()["entries"][0]["seat"] is None
    assert (asker.player.document["undo"], asker.view["acted_at"]) == (undo, acted_at)


def test_a_pause_shows_on_every_screen_until_anyone_ends_it(party, mc):
    party["Kite"].player.do("pause")
    party["Moxie"].player.do("pause")
    pages = [(mc, ""), (party.display, ""), (mc, "map/"), (party["Lynx"].player, "")]
    assert all("Someone would like a pause" in seat.page(path) for seat, path in pages)
    party["Lynx"].player.do("resume")
    assert not any("Someone would like a pause" in seat.page(path) for seat, path in pages)
    assert mc.refused("resume").status == 422


def test_a_lone_sheet_offers_a_pause_only_once_a_friend_has_joined(db):
    ana = open_table("gray-city", {"solo": True})
    assert "Ask for a pause" not in ana.page() and "The pause button" not in ana.page("care/")
    ana.do("pause")
    assert "We are ready to play on" in ana.page()
    ana.do("resume")
    ana.join("Ben")
    assert "Ask for a pause" in ana.page() and "The pause button" in ana.page("care/")


def test_a_late_tap_does_not_end_a_newer_pause(party, mc):
    party["Kite"].player.do("pause")
    seen = mc.document["version"]
    party["Moxie"].player.do("pause")
    assert mc.refused("resume", seen=seen).status == 409


def test_topics_are_listed_by_the_alphabet_and_only_the_mc_removes_one(party, mc):
    player = party["Kite"].player
    topic = player.do("add_topic", text="<b>Vets</b>", treatment="off_screen")["topic"]
    player.do("add_topic", text="!Cars")
    listed = [(each["text"], each["treatment"]) for each in mc.view["story"]["topics"]]
    assert listed == [("!Cars", "leave_out"), ("<b>Vets</b>", "off_screen")]
    assert "&lt;b&gt;Vets" in mc.page() and "&lt;b&gt;Vets" in player.page("care/")
    assert player.refused("remove_topic", topic=topic).status == 403
    mc.do("remove_topic", topic=topic)
    assert len(mc.view["story"]["topics"]) == 1


@pytest.mark.parametrize("text", ["", "   ", "x" * 301])
def test_a_topic_needs_a_few_words(mc, text):
    assert mc.refused("add_topic", text=text).status in (400, 422)


def test_a_removed_topic_can_come_back_to_a_list_that_has_filled_up(mc):
    for number in range(MOST_TOPICS):
        topic = mc.do("add_topic", text=f"Topic {number}")["topic"]
    assert mc.refused("add_topic", text="One more").status == 422
    mc.do("remove_topic", topic=topic)
    mc.do("add_topic", text="One more")
    mc.do("undo")
    assert len(mc.view["story"]["topics"]) == MOST_TOPICS + 1
