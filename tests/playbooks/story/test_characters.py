import pytest

from playbooks.rules.story.lists import mc_lists


def characters(seat):
    return seat.view["story"]["characters"]


def test_one_command_makes_a_hidden_character_with_a_name_and_two_traits(party, mc):
    party.character()
    [made] = characters(mc)
    assert made["name"] in mc_lists().names
    assert len(set(made["traits"]) & set(mc_lists().traits)) == 2
    assert (made["revealed"], made["spirit"], made["capacity"]) == (False, False, 3)
    assert characters(party["Kite"].player) == []


def test_drawn_names_repeat_only_once_the_list_is_used_up(party, mc):
    for _ in range(47):
        party.character()
    names = [each["name"] for each in characters(mc)]
    assert sorted(names[:46]) == sorted(mc_lists().names)


def test_a_character_is_written_by_hand_changed_and_the_change_undone(party, mc):
    heron = party.character(name=" Old  Heron ", traits=["patient", ""], spirit=True, want="Eels")
    mc.do("edit_character", character=heron, want="", capacity=6)
    [made] = characters(mc)
    assert (made["name"], made["traits"], made["spirit"]) == ("Old Heron", ["patient"], True)
    assert (made["want"], made["capacity"]) == ("", 6)
    mc.do("undo")
    assert characters(mc)[0]["want"] == "Eels"


def test_injuries_bring_a_hint_to_flee_and_stop_at_the_capacity(party, mc):
    rat = party.character(name="Rat")
    assert characters(mc)[0]["hint"] == ""
    for hint in ("flee or submit now", "next wound is critical", "out of the fight"):
        mc.do("injure_character", character=rat)
        assert hint in characters(mc)[0]["hint"]
    assert mc.refused("injure_character", character=rat).status == 422
    assert mc.refused("edit_character", character=rat, capacity=2).status == 422
    mc.do("edit_character", character=rat, injuries=1, capacity=6)
    assert "fight on" in characters(mc)[0]["hint"]


@pytest.mark.parametrize(("fighter", "injuries"), [("Moxie", 1), ("Lynx", 2)])
def test_a_won_fight_offers_an_injury_and_two_with_longclaw(party, mc, fighter, injuries):
    rat = party.character(name="Rat", revealed=True)
    party[fighter].move(fight=["injure"], prevail=1)
    [owed] = party[fighter].view["owed"]
    assert "Give it to Rat" in mc.page()
    mc.do("injure_character", character=rat, owed=owed["id"])
    assert (characters(mc)[0]["injuries"], party[fighter].view["owed"]) == (injuries, [])
    assert mc.refused("injure_character", character=rat, owed=owed["id"]).status == 404
    mc.do("undo")
    assert (characters(mc)[0]["injuries"], party[fighter].view["owed"]) == (0, [owed])


def test_a_lost_fight_offers_no_injury(party, mc):
    rat = party.character()
    party["Lynx"].move(fight=["injure"], steady=1)
    [owed] = party["Lynx"].view["owed"]
    assert mc.refused("injure_character", character=rat, owed=owed["id"]).status == 422


def test_removing_a_character_takes_its_drawing_and_lines_and_undo_returns_them(party, mc):
    rat = party.character()
    mc.do("draw", on=rat, points="1,1 9,9")
    mc.do("add_line", start=rat, end=party["Kite"].id, words="fears")
    before = mc.view
    mc.do("remove_character", character=rat)
    world = mc.position.state.world
    assert (characters(mc), world.strokes, world.lines) == ([], {}, {})
    mc.do("undo")
    assert mc.view == before


@pytest.mark.parametrize(
    "fields",
    [{"name": "x" * 61}, {"traits": ["a", "b", "c"]}, {"capacity": 0}, {"spirit": "yes"}],
)
def test_a_malformed_character_is_refused(mc, fields):
    assert mc.refused("create_character", **fields).status == 400
