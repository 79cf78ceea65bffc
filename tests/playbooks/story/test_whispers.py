import json

import pytest

from tests.cast import open_table
from tests.playbooks.story.party import chapter_of
from tests.playbooks.story.test_secrets import MARKER, all_that_reaches
from tests.safekeeping.tables import exported


@pytest.fixture
def players(party):
    return [cat.player for cat in party.cats[:3]]


def test_a_whisper_reaches_those_it_is_for_and_leaves_no_trace_elsewhere(party, mc, players):
    ana, ben, cleo = players
    logs = cleo.log, party.display.log
    mc.do("whisper", text=MARKER, to=[ana.seat, ben.seat])
    for reader in (ana, ben):
        [whisper] = reader.view["whispers"]
        assert (whisper["text"], whisper["seats"]) == (MARKER, [reader.seat])
        assert MARKER in reader.page("whispers/") and MARKER not in reader.page()
    assert (cleo.log, party.display.log) == logs
    assert MARKER not in all_that_reaches(cleo) + all_that_reaches(party.display)
    assert MARKER not in mc.page("display/") + mc.page("chronicle.md")


def test_a_player_whispers_back_to_the_mc_alone(mc, players):
    ana, ben, _ = players
    whisper = ana.do("whisper", text=MARKER)["whisper"]
    assert MARKER in mc.page("whispers/") and MARKER not in all_that_reaches(ben)
    assert ana.refused("whisper", text="Psst", to=[ben.seat]).status == 403
    assert ben.refused("remove_whisper", whisper=whisper) == ben.refused(
        "remove_whisper", whisper="x"
    )
    ana.do("undo")
    assert mc.view["whispers"] == []


def test_a_handout_is_on_the_display_and_in_the_chronicle_until_it_is_removed(party, mc):
    whisper = mc.do("whisper", text=MARKER, everyone=True)["whisper"]
    assert f"{MARKER}</figcaption>" in party.display.page() and MARKER in chapter_of(mc, 1)
    mc.do("remove_whisper", whisper=whisper)
    assert MARKER not in all_that_reaches(party.display)


def test_a_whisper_needs_something_to_say_and_somebody_to_hear_it(mc, players):
    assert "Write something" in mc.refused("whisper", everyone=True).message
    assert "Choose who" in mc.refused("whisper", text="A").message
    assert "Choose who" in mc.refused("whisper", text="A", to=[3], everyone=True).message
    assert "Nobody sits" in mc.refused("whisper", text="A", to=[99]).message
    assert "no MC" in open_table("gray-city", {"solo": True}).refused("whisper", text="A").message


def test_a_hosts_export_has_only_the_hosts_whispers(mc, players):
    ana, ben, _ = players
    mc.do("whisper", text=MARKER, to=[ben.seat])
    mc.do("whisper", text="Shared", to=[ana.seat, ben.seat])
    mc.do("hand_over_hosting", seat=ana.seat)
    file = exported(ana)
    [whisper] = file["state"]["whispers"].values()
    assert whisper["seats"] == [ana.seat] and MARKER not in json.dumps(file)


def test_whispers_follow_a_merged_seat(mc, players):
    twin = mc.join("Ana")
    mc.do("whisper", text=MARKER, to=[twin.seat])
    mc.do("merge_seats", seat=twin.seat, into=players[0].seat)
    assert MARKER in players[0].page("whispers/")
