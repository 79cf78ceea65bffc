"""The MC's cards, and notes on characters and places."""

import json

from tests.playbooks.story.party import chapter_of
from tests.playbooks.story.test_secrets import MARKER, all_that_reaches
from tests.safekeeping.tables import everyone_back, exported, imported


def titles(mc):
    return "".join(card["title"] for card in mc.view["cards"])


def test_cards_are_ordered_within_their_kind(mc):
    kinds = {"A": "scene", "x": "clue", "B": "scene", "C": "scene"}
    cards = {it: mc.do("add_card", title=it, kind=kind)["card"] for it, kind in kinds.items()}
    for title, to, order in [("B", "up", "BxAC"), ("C", "top", "CBxA"), ("C", "down", "BCxA")]:
        mc.do("move_card", card=cards[title], to=to)
        assert titles(mc) == order
    assert "no further" in mc.refused("move_card", card=cards["x"], to="up").message
    mc.do("move_card", card=cards["B"], to="bottom")
    assert titles(mc) == titles(imported(exported(mc))) == "CxAB"


def test_a_card_needs_a_title_and_real_ties(mc):
    assert "title" in mc.refused("add_card", title=" ").message
    assert "tied" in mc.refused("add_card", title="A", ties=["nobody"]).message


def test_beginning_a_card_begins_its_scene_and_puts_its_notes_on_the_dashboard(party, mc):
    rat = party.character(name="Rat")
    card = mc.do("add_card", title="The ferry", notes="Who cut the rope?", ties=[rat])["card"]
    assert "Begin next: The ferry" in mc.page() and "cut the rope" not in mc.page()
    mc.do("end_evening")
    mc.do("begin_card", card=card)
    assert party["Kite"].player.log[0] == "Scene 1: The ferry"
    assert "### Scene 1: The ferry" in chapter_of(mc, 2)
    assert "cut the rope" in mc.page() and "Reveal Rat" in mc.page()
    mc.do("new_scene")
    assert "cut the rope" not in mc.page()
    mc.do("undo"), mc.do("undo")
    assert (mc.view["cards"][0]["evening"], mc.view["story"]["between_evenings"]) == (0, True)


def test_revealing_a_card_hands_out_only_its_public_words(party, mc):
    card = mc.do("add_card", kind="clue", title=MARKER, notes=MARKER, told="Wet fur")["card"]
    mc.do("reveal_card", card=card)
    for seat in (party["Kite"].player, party.display):
        assert [whisper["text"] for whisper in seat.view["whispers"]] == ["Wet fur"]
        assert MARKER not in all_that_reaches(seat)
    assert "Wet fur" in chapter_of(mc, 1)


def test_private_notes_reach_nobody_and_public_ones_everybody(party, mc):
    notes = {"notes": MARKER, "public_notes": "Smells of fish"}
    party.character(name="Rat", revealed=True, **notes)
    party.character(name="Owl", notes=MARKER, public_notes=MARKER)
    place = mc.do("add_place", name="The Docks", **notes)["place"]
    mc.do("add_card", title=MARKER, notes=MARKER, ties=[place])
    ana = party["Kite"].player
    before = ana.log
    mc.do("edit_place", place=place, name="The Docks", notes=f"More {MARKER}")
    assert ana.log == before
    assert ana.refused("edit_place", place=place, notes="").status == 403
    for seat in (ana, party.display):
        assert MARKER not in all_that_reaches(seat)
        assert seat.page("chronicle.md").count("Smells of fish") == 2
    mc.do("hand_over_hosting", seat=ana.seat)
    assert MARKER not in json.dumps(exported(ana))


def test_a_player_who_removes_a_place_does_not_destroy_the_mcs_notes(party, mc):
    place = mc.do("add_place", name="The Docks", notes=MARKER)["place"]
    party["Kite"].player.do("remove_place", place=place)
    assert [(it["title"], it["notes"]) for it in mc.view["cards"]] == [("The Docks", MARKER)]


def test_a_foe_off_the_stage_leaves_the_dashboard_and_stays_in_the_cast(party, mc):
    rat = party.character(name="Rat", revealed=True)
    mc.do("off_stage", character=rat)
    assert f'id="character-{rat}"' not in mc.page()
    assert "**Rat**" in mc.page("chronicle.md") and "Rat left the stage" in chapter_of(mc, 1)
    assert "off the stage" in mc.refused("off_stage", character=rat).message
    mc.do("off_stage", character=rat, on=False)
    assert f'id="character-{rat}"' in mc.page()


def test_an_mc_who_is_not_the_host_exports_the_secrets_and_gets_them_back_alone(party, mc):
    mc.do("mc_notes", text=MARKER)
    party.character(name=MARKER, want=MARKER)
    mc.do("add_card", title=MARKER)
    mc.do("whisper", text=MARKER, to=[party["Moxie"].player.seat])
    mc.do("hand_over_hosting", seat=party["Kite"].player.seat)
    assert "Download the table" in mc.page("seats/")
    assert party["Moxie"].player.call("GET", "/export").status_code == 403
    back, old_host, *_ = everyone_back(imported(exported(mc)))
    assert back.seat == mc.seat and back.view["is_mc"]
    for part in ("story", "cards", "whispers"):
        assert back.view[part] == mc.view[part]
    assert MARKER not in all_that_reaches(old_host)
