import json

import pytest

from playbooks.game import GrayCity
from sessions.models import LogEntry

MARKER = "Zanzibar"
PAGES = ("", "log/", "seats/", "display/", "recap", "chronicle/?evening=all", "chronicle.md")


def all_that_reaches(seat):
    pages = [seat.page(path) for path in (*PAGES, *(f"{name}/" for name in GrayCity.screens))]
    return json.dumps([seat.document, seat.log, *pages])


@pytest.fixture
def hidden(party, mc):
    """A hidden character. The marker is in it, in the notes and in a revealed character's want."""
    mc.do("mc_notes", text=f"{MARKER} did it")
    mc.do("mc_notes", text=f"{MARKER} did it twice", base=f"{MARKER} did it")
    known = party.character(name="Rat", want=MARKER, capacity=17, revealed=True)
    mc.do("edit_character", character=known, want=f"More {MARKER}")
    hidden = party.character(name=MARKER, traits=[MARKER], want=MARKER)
    mc.do("add_line", start=hidden, end=known, words=MARKER)
    mc.do("injure_character", character=hidden)
    mc.do("undo")
    mc.do("injure_character", character=hidden)
    return hidden


def test_a_marker_in_the_mcs_secrets_reaches_no_other_viewer(party, mc, hidden):
    assert MARKER in mc.page() and MARKER in mc.document["undo"]["label"]
    for seat in (party["Kite"].player, party.display):
        assert MARKER not in all_that_reaches(seat)
        [known] = seat.view["story"]["characters"]
        assert not {"want", "capacity", "hint"} & set(known)


def test_the_mcs_own_display_recap_and_chronicle_hold_no_secret(mc, hidden):
    for path in ("display/", "recap", "chronicle/", "chronicle.md"):
        assert MARKER not in mc.page(path)


def test_a_refusal_does_not_tell_a_hidden_character_from_none(party, hidden):
    player = party["Kite"].player
    for command in ("reveal_character", "injure_character"):
        assert player.refused(command, character=hidden) == player.refused(command, character="x")


def test_the_logs_facts_hold_no_secret(hidden):
    assert MARKER not in "".join(
        LogEntry.objects.exclude(type="add_line").values_list("facts", flat=True)
    )


def test_hiding_a_revealed_character_takes_it_from_every_page_and_the_log(party, mc):
    player = party["Kite"].player
    character = party.character(name=MARKER, revealed=True)
    mc.do("injure_character", character=character)
    assert player.log[:2] == [f"{MARKER} took an injury", f"{MARKER} entered the story"]
    assert MARKER in player.page("story/") and MARKER in player.page("recap")
    mc.do("hide_character", character=character)
    assert MARKER not in all_that_reaches(player)


def test_revealing_cannot_be_undone_since_it_has_been_seen(party, mc):
    party.character(revealed=True)
    assert "hide" in mc.refused("undo").message


def test_an_export_has_the_secrets_only_when_the_host_is_the_mc(party, mc, hidden):
    assert mc.call("GET", "/export").json()["state"]["story"]["notes"].startswith(MARKER)
    host = party["Kite"].player
    mc.do("hand_over_hosting", seat=host.seat)
    exported = host.call("GET", "/export")
    assert MARKER not in exported.content.decode() and hidden not in exported.content.decode()
    [known] = exported.json()["state"]["story"]["characters"].values()
    assert (known["name"], known["want"], known["capacity"]) == ("Rat", "", 3)


def test_the_secrets_go_with_the_role(party, mc, hidden):
    mc.do("hand_over_mc", seat=party["Kite"].player.seat)
    assert MARKER not in all_that_reaches(mc)
    assert MARKER in party["Kite"].player.page()
