"""An imported table's log, recap, chronicle and hiding behave as they did before the export."""

import pytest

from tests.playbooks.story.party import chapter_of
from tests.safekeeping.tables import everyone_back, exported, imported, whole_log


@pytest.fixture
def rat(party, mc):
    kite = party["Kite"]
    mc.do("new_scene", title="The docks")
    rat = party.character(name="Rat", revealed=True)
    mc.do("injure_character", character=rat)
    party.character(name="Owl")
    kite.move(goal="Board the ferry", prevail=1, steady=1)
    kite.do("key", key="explorer")
    kite.do("mark", track="injured", boxes=4)
    kite.move(goal="Throw Rat overboard", fight=["position"], steady=1)
    mc.do("new_scene", title="A mistake")
    mc.do("undo")
    mc.do("end_evening", title="High water")
    return rat


def story_of(player):
    pages = (player.page(path) for path in ("recap", "chronicle.md"))
    return [page.replace(player.code, "CODE") for page in pages]


def test_the_recap_and_the_chronicle_are_the_same(mc, rat):
    recap, chronicle = story_of(imported(exported(mc)))
    assert [recap, chronicle] == story_of(mc)
    assert "Kite succeeded: Board the ferry" in recap


def test_each_player_reads_the_same_log(party, mc, rat):
    _, ana, *_ = everyone_back(imported(exported(mc)))
    before = whole_log(party["Kite"].player)
    assert [line for line in whole_log(ana) if line["type"] != "claim_seat"] == before
    assert "Owl" not in str(before)


def test_hiding_a_character_afterwards_leaves_its_chapter_alone(mc, rat):
    host, ana, *_ = everyone_back(imported(exported(mc)))
    before = chapter_of(ana, 1)
    host.do("hide_character", character=rat)
    assert "Rat entered the story" in before and chapter_of(ana, 1) == before
    assert ana.view["story"]["characters"] == []


def test_a_new_mc_reads_the_private_lines_and_the_old_one_no_longer_does(mc, rat):
    host, ana, *_ = everyone_back(imported(exported(mc)))
    host.do("hand_over_mc", seat=ana.seat)
    assert ("Owl" in str(ana.log), "Owl" in str(host.log)) == (True, False)
