"""A recap and a chapter tell what happened, and go on telling it."""

import re

import pytest

from playbooks.pages import chronicle
from tests.playbooks.random_cats import TRAVELLER
from tests.playbooks.story.party import chapter_of, lines_of
from tests.safekeeping.tables import exported, imported


def recap(player):
    return lines_of(player.page("recap"))


def test_places_and_scenes_give_way_to_goals_and_newcomers_and_the_recap_says_so(party, mc):
    for number in range(6):
        party["Kite"].move(goal=f"Goal {number}", prevail=1, steady=1)
        party["Kite"].do("key", key="explorer")
    for number in range(8):
        mc.do("add_place", name=f"Place {number}")
    for number in range(4):
        mc.do("new_scene", title=f"Title {number}")
    lines = recap(mc)
    assert lines[:7] == [
        "Kite, Moxie, Lynx, Fortuna and Crackle joined the story",
        *(f"Kite succeeded: Goal {number}" for number in range(6)),
    ]
    assert sum("Title" in line for line in lines) == 4
    assert sum("Place" in line for line in lines) == 5
    assert "3 more lines are left out" in mc.page("recap")


def test_a_recap_that_leaves_nothing_out_does_not_say_that_it_does(mc):
    assert "left out" not in mc.page("recap")


def test_a_recap_says_when_it_read_only_the_end_of_an_evening(party, mc, monkeypatch):
    party["Kite"].move(goal="Climb")
    monkeypatch.setattr(chronicle, "RECAP_ENTRIES", 3)
    assert "only the end of a very long evening" in mc.page("recap")


def test_a_crowd_that_arrives_together_takes_one_line(party, mc):
    for name in ("Rat", "Owl", "Dog"):
        party.character(name=name, revealed=True)
    assert recap(mc)[1:] == ["Rat, Owl and Dog entered the story"]


def test_a_goal_tried_three_times_ends_as_it_did(party, mc):
    for prevail in (0, 1, 0):
        party["Kite"].move(goal="Climb", prevail=prevail, steady=1)
    failed, won = "Kite met a worse outcome: Climb", "Kite succeeded: Climb"
    assert recap(mc)[1:4] == [failed, won, failed]


def test_a_move_that_straddles_two_evenings_keeps_its_goal(party, mc):
    party["Kite"].do("toss", coins=1, heads=1, goal="Climb")
    mc.do("end_evening")
    party["Kite"].do("assign", prevail=1)
    assert "Kite succeeded: Climb" in chapter_of(mc, 2)


@pytest.mark.parametrize("command", ["remove_character", "hide_character", "off_stage"])
@pytest.mark.parametrize("has_begun", [False, True])
def test_a_finished_chapter_keeps_a_beaten_foe(party, mc, command, has_begun):
    rat = party.character(name="Rat", revealed=True)
    mc.do("injure_character", character=rat, injuries=3)
    mc.do("end_evening")
    played, host = chapter_of(mc, 1), party["Kite"].player
    assert "Rat entered the story\n- Rat took 3 injuries" in played
    if has_begun:
        mc.do("begin_evening")
    mc.do("edit_character", character=rat, name="Renamed")
    mc.do(command, character=rat)
    mc.do("hand_over_hosting", seat=host.seat)
    for reader in (host, imported(exported(host)), imported(exported(mc))):
        assert chapter_of(reader, 1) == played


@pytest.mark.parametrize("command", ["remove_place", "hide_place"])
def test_a_finished_chapter_keeps_a_place(party, mc, command):
    place = mc.do("add_place", name="The Docks")["place"]
    mc.do("end_evening")
    played, host = chapter_of(mc, 1), party["Kite"].player
    mc.do(command, place=place)
    mc.do("hand_over_hosting", seat=host.seat)
    assert "The Docks" in played
    assert chapter_of(host, 1) == chapter_of(imported(exported(host)), 1) == played


def test_a_foe_removed_on_its_own_evening_stays_in_the_story(party, mc):
    mc.do("remove_character", character=party.character(name="Rat", revealed=True))
    assert "Rat entered the story" in recap(mc)


def test_a_reveal_adds_nothing_to_an_earlier_chapter(party, mc):
    rat = party.character(name="Rat")
    mc.do("injure_character", character=rat)
    mc.do("end_evening")
    mc.do("begin_evening")
    mc.do("reveal_character", character=rat)
    assert "Rat" not in chapter_of(mc, 1)
    assert "Rat took an injury" not in party["Kite"].player.log


def test_hide_then_reveal_makes_a_character_enter_once(party, mc):
    rat = party.character(name="Rat", revealed=True)
    for _ in range(2):
        mc.do("hide_character", character=rat)
        mc.do("reveal_character", character=rat)
        mc.do("end_evening")
        mc.do("begin_evening")
    assert re.findall("Rat (entered|came back)", mc.page("chronicle.md")) == [
        "entered",
        "came back",
    ]
    assert party["Kite"].player.log.count("Rat entered the story") == 1


def test_a_reveal_that_was_taken_back_stays_out_and_the_true_one_is_the_arrival(party, mc):
    rat = party.character(name="Rat", revealed=True)
    mc.do("hide_character", character=rat)
    mc.do("end_evening")
    mc.do("begin_evening")
    mc.do("reveal_character", character=rat)
    assert "Rat" not in chapter_of(mc, 1) and "Rat entered the story" in chapter_of(mc, 2)


def test_away_lasts_one_evening_and_its_chapter_says_so(party, mc):
    mc.do("away", cat=party["Kite"].id, on=True)
    assert "Kite is away" in recap(mc)
    mc.do("end_evening")
    mc.do("away", cat=party["Moxie"].id, on=True)
    mc.do("begin_evening")
    assert [cat["name"] for cat in mc.view["cats"] if cat["away"]] == ["Moxie"]
    assert "Kite was away" in chapter_of(mc, 1) and "Kite" not in chapter_of(mc, 2)


def test_the_cast_names_a_lent_cats_own_player(party, mc):
    party["Kite"].do("lend_cat", seat=mc.seat)
    assert "**Kite**: The Acrocat, played by Ana." in mc.page("chronicle.md")


def test_a_cat_from_a_file_joins_the_story(party, mc):
    mc.do("end_evening")
    mc.join("Zoe").do("import_cat", file=TRAVELLER)
    assert recap(mc)[-1] == f"{TRAVELLER['name']} joined the story"


def test_moves_before_the_evening_is_begun_are_in_its_chapter(party, mc):
    mc.do("end_evening")
    assert "Evening 2" not in mc.page("chronicle.md")
    party["Kite"].move(goal="Climb", prevail=1)
    assert "Kite succeeded: Climb" in recap(mc) and "Climb" in chapter_of(mc, 2)
    mc.do("new_scene", title="Dawn")
    story = mc.view["story"]
    assert (story["evening"], story["scene"], story["between_evenings"]) == (2, 1, False)


def test_a_new_evenings_display_does_not_open_on_an_old_toss(party, mc):
    party["Kite"].move(prevail=1)
    assert "Kite tossed 1" in party.display.page()
    mc.do("end_evening")
    mc.do("begin_evening")
    assert "No coins tossed yet" in party.display.page()


def test_the_recap_opens_again_after_end_undo_end(mc):
    def token():
        mc.do("end_evening")
        return re.search('data-opens-once="(recap.*?)"', mc.page())[1]

    first = token()
    mc.do("undo")
    assert token() != first


def test_the_chronicle_shows_a_pause(party, mc):
    assert "would like a pause" not in mc.page("chronicle/")
    party["Kite"].player.do("pause")
    assert "would like a pause" in mc.page("chronicle/")


def test_a_new_character_never_draws_the_sovereigns_name(mc):
    mc.do("answer", question=1, picks={"title": ["Queen"], "name": ["Ivy"], "feature": ["fangs"]})
    for _ in range(45):
        mc.do("create_character")
    assert "Ivy" not in {each["name"] for each in mc.view["story"]["characters"]}


def test_undo_and_redo_do_not_reach_into_a_finished_chapter(party, mc):
    ana, ben = party["Kite"].player, party["Moxie"].player
    party["Kite"].move(goal="Climb", prevail=1)
    party["Moxie"].do("key", key="ceasefire")
    ben.do("undo")
    mc.do("end_evening")
    assert "has ended" in ana.document["undo"]["final"] and ben.document["redo"] is None
    assert "has ended" in ana.refused("undo").message
    assert "has ended" in ben.refused("redo").message
    mc.do("undo")
    ana.do("undo"), ben.do("redo")


@pytest.mark.parametrize(
    "command", [("journal", {"text": "Rain"}), ("add_place", {"name": "Mill"})]
)
def test_an_ending_cannot_be_undone_once_the_next_chapter_has_a_players_line(party, mc, command):
    mc.do("end_evening")
    party["Kite"].player.do(command[0], **command[1])
    assert mc.refused("undo").status == 409


def test_a_slip_does_not_come_back_under_its_secret_name(party, mc):
    tom = party.character(name="Tom the Traitor", revealed=True)
    mc.do("hide_character", character=tom)
    mc.do("edit_character", character=tom, name="A stranger")
    mc.do("new_scene", title="Later")
    mc.do("reveal_character", character=tom)
    assert recap(mc)[1:] == ["Scene 1: Later", "A stranger entered the story"]
    assert "Traitor" not in str(party["Kite"].player.log)


def test_a_secret_removal_changes_no_chapter_on_import(party, mc):
    place, host = mc.do("add_place", name="Mill")["place"], party["Kite"].player
    mc.do("end_evening")
    for command in ("hide_place", "reveal_place", "hide_place", "remove_place"):
        mc.do(command, place=place)
    mc.do("hand_over_hosting", seat=host.seat)
    assert chapter_of(imported(exported(host)), 2) == chapter_of(host, 2)
