import re

import pytest

from playbooks.rules.story.part import COMMANDS
from tests.cast import open_table

MC_ONLY = {
    "mc_notes": {"text": "x"},
    "give_me_one": {"list": "moves"},
    "call_move": {"cat": "x"},
    "withdraw_call": {"cat": "x"},
    "settle": {"owed": "x"},
    "remove_topic": {"topic": "x"},
    **{f"{verb}_character": {"character": "x"} for verb in ("edit", "reveal", "hide")},
    **{f"{verb}_character": {"character": "x"} for verb in ("injure", "remove")},
    "off_stage": {"character": "x"},
}


def quiet_longest(mc):
    rows = re.findall(
        r'<article class="cat-row.*?aria-label="(.*?)"(.*?)</article>', mc.page(), re.S
    )
    return [name for name, row in rows if "is-quietest" in row]


@pytest.mark.parametrize("name", [each.type_name() for each in COMMANDS if not each.anonymous])
def test_a_player_is_refused_the_mcs_commands(party, name):
    assert party["Kite"].player.refused(name, **MC_ONLY.get(name, {})).status == 403


def test_a_call_presets_the_move_and_the_toss_answers_it(party, mc):
    kite = party["Kite"]
    mc.do("call_move", cat=kite.id, harms_way=True, prepared=True)
    assert kite.player.log[0] == "Mara called on Kite to make a move, in harm’s way and prepared"
    kite.do("toss", coins=2, heads=1)
    assert kite.view["move"] == {"tossed": 3, "heads": 1, "harms_way": True}
    assert mc.refused("withdraw_call", cat=kite.id).status == 422


def test_a_rest_is_offered_to_some_or_all_and_changes_no_sheet(party, mc):
    party["Kite"].move(prevail=2)
    mc.do("offer_rest", cats=[party["Kite"].id])
    assert [cat["rest_offered"] for cat in mc.view["cats"]] == [True, False, False, False, False]
    mc.do("offer_rest")
    assert all(cat["rest_offered"] for cat in mc.view["cats"])
    assert (party["Kite"].view["pool"], mc.log[0]) == (7, "Mara offered a rest to everyone")
    mc.do("withdraw_rest")
    assert not any(cat["rest_offered"] for cat in mc.view["cats"])
    assert mc.refused("offer_rest", cats=[]).status == 422
    assert mc.refused("offer_rest", cats=["nobody"]).status == 404


def test_an_away_cat_is_left_out_of_rests_and_prompts_and_is_whole_next_time(party, mc):
    kite = party["Kite"]
    kite.move(prevail=1, signature=1)
    for cat in party.cats[1:]:
        cat.move(prevail=1)
    before = kite.view
    assert quiet_longest(mc) == ["Kite"]

    mc.do("away", cat=kite.id, on=True)
    mc.do("offer_rest")
    assert not kite.view["rest_offered"]
    assert mc.refused("call_move", cat=kite.id).message == "Kite is away."
    assert quiet_longest(mc) == ["Moxie"]
    assert f'id="rest-{kite.id}"' not in mc.page()
    assert "stage-cat is-away" in party.display.page()

    mc.do("end_evening")
    mc.do("begin_evening")
    kite.do("away", on=False)
    assert kite.view == before


def test_retired_and_lent_cats_are_shown_as_such(party, mc):
    party["Kite"].do("retire")
    party["Moxie"].do("lend_cat", seat=party["Lynx"].player.seat)
    dashboard, display = mc.page(), party.display.page()
    assert f'id="row-{party["Kite"].id}"' not in dashboard
    assert "Gone from the city: Kite" in dashboard
    assert f'id="stage-{party["Kite"].id}"' not in display
    assert "lent to Cleo" in dashboard and "lent to Cleo" in display
    assert "Has left the story" in mc.page("chronicle/")


def test_the_strip_shows_what_the_mc_owes_until_it_is_settled(party, mc):
    party["Crackle"].move(steady=1, goal="Open the tin")
    party["Kite"].move(prevail=1, signature=1)
    party["Kite"].do("ask", question="What is out of place?")
    party["Fortuna"].do("mark", track="grim", boxes=6)
    party["Fortuna"].move(prevail=1)
    owed = ["A worse outcome", "Where curiosity leads", "An answer", "A grim backlash"]

    def shown():
        return [title for title in owed if f'"clipped">{title}<' in mc.page()]

    assert shown() == owed
    mc.do("settle", owed=party["Kite"].view["owed"][0]["id"])
    assert "An answer" not in shown()
    mc.do("settle_all")
    assert shown() == []


def test_a_new_scene_renews_a_once_a_scene_talent(party, mc):
    crackle = party["Crackle"]
    crackle.do("talent", talent="monkeypaw")
    assert crackle.player.refused("talent", cat=crackle.id, talent="monkeypaw").status == 422
    mc.do("new_scene", title="The docks")
    crackle.do("talent", talent="monkeypaw")
    assert "Scene 1: The docks" in crackle.player.log


def test_nothing_that_the_mc_does_on_the_side_blocks_a_players_undo(party, mc):
    kite = party["Kite"]
    kite.do("key", key="explorer")
    mc.do("mc_notes", text="Plans")
    mc.do("injure_character", character=party.character(revealed=True))
    mc.do("call_move", cat=kite.id)
    mc.do("offer_rest")
    mc.do("new_scene")
    mc.do("pause")
    kite.player.do("undo")
    assert kite.view["pool"] == 9


def test_a_wrong_number_from_five_actions_ago_is_corrected_and_the_rest_stands(party, mc):
    kite, rat = party["Kite"], party.character(name="Rat", revealed=True)
    mc.do("injure_character", character=rat, injuries=2)
    kite.do("key", key="explorer")
    kite.move(prevail=2)
    mc.do("condition", cat=kite.id, condition="wet", on=True)
    kite.do("key", key="moonstruck")
    mc.do("new_scene")

    kite.do("adjust", pool=-5)
    assert "corrected" in mc.log[0] and "Kite" in mc.log[0]
    mc.do("edit_character", character=rat, injuries=1)
    assert kite.player.log[0] == "Mara corrected Rat’s injuries from 2 to 1"
    cat, story = kite.view, mc.view["story"]
    assert (cat["pool"], cat["tracks"]["wired"], cat["conditions"]) == (10, 1, ["wet"])
    assert (story["scene"], story["characters"][0]["injuries"]) == (1, 1)


def test_without_an_mc_any_player_runs_scenes_and_evenings(db):
    player = open_table("gray-city", {"solo": True}).join("Ana")
    player.do("new_scene")
    assert "End evening" in player.page("story/")
    player.do("end_evening")
    assert player.refused("mc_notes", text="x").status == 403
