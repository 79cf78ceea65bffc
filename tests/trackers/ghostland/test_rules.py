import pytest

from tests.trackers.ghostland.park import cleanse, defeat, face_rex, go_to, haunted, open_park

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("names", "dice"), [("A", [10, 10]), ("AB", [10, 10]), ("ABC", [7] * 3), ("ABCD", [5] * 4)]
)
def test_a_new_park_is_haunted_throughout_and_deals_dice_by_player_count(names, dice):
    table = open_park(names)
    view = table.view
    assert [player["dice"] for player in view["players"]] == dice
    assert (view["round"], view["phase"], view["health"]) == (1, "populate", 100)
    assert (view["generators"], view["events"], view["dice_on"]) == (0, [], False)
    assert haunted(table) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(
    ("attraction", "card", "adds", "event_2", "kills"),
    [
        (4, {}, False, False, 5),
        (0, {}, False, False, 10),
        (4, {"kills": 15}, False, False, 15),
        (0, {"kills": 5, "when": "cleanup"}, False, False, 5),
        (4, {"kills": 15, "when": "populate"}, False, False, 5),
        (4, {"kills": 15}, True, False, 20),
        (0, {"kills": 5}, True, False, 15),
        (4, {}, False, True, 10),
        (0, {}, False, True, 10),
        (4, {"kills": 5}, False, True, 10),
        (4, {"kills": 15}, False, True, 15),
        (4, {"kills": 5}, True, True, 15),
    ],
)
def test_what_one_ghost_kills_in_cleanup(attraction, card, adds, event_2, kills):
    table = open_park(kills_add=adds)
    go_to(table, "activation")
    table.do("ghost", attraction=attraction, **card)
    defeat(table, *({0, 3, 4} - {attraction}))
    (cleanse if event_2 else defeat)(table, 1, 2)
    assert [line["percent"] for line in table.view["forecast"]["lines"]] == [kills]
    assert go_to(table, "cleanup") == 100 - kills


@pytest.mark.parametrize(
    ("told", "card"),
    [
        ([{"name": "Lady Grey"}, {"kills": 15}], ("Lady Grey", 15, "cleanup")),
        ([{"kills": 15}, {"name": "Lady Grey"}], ("Lady Grey", 15, "cleanup")),
        ([{"kills": 15}, {"when": "populate"}], ("", 15, "populate")),
        ([{"name": "Harry Winslow", "kills": 15}], ("Harry Winslow", 15, "cleanup")),
        ([{"kills": 15}, {"kills": None}], ("", None, "cleanup")),
        ([{"name": "Harry Winslow"}, {"name": "Lady Grey"}], ("Lady Grey", None, "cleanup")),
    ],
)
def test_a_ghosts_card_can_be_told_a_part_at_a_time(told, card):
    table = open_park()
    for part in told:
        table.do("ghost", attraction=1, **part)
    ghost = table.view["attractions"][1]["ghost"]
    assert (ghost["name"], ghost["kills"], ghost["when"]) == card


def test_the_forecast_in_populate_counts_the_populate_kills_too():
    table = open_park()
    table.do("ghost", attraction=1, name="Harry Winslow")
    forecast = table.view["forecast"]
    assert (forecast["populate"]["total"], forecast["total"]) == (5, 30)
    assert forecast["health_after"] == go_to(table, "cleanup") == 65


def test_rex_ousts_the_ghost_in_the_house_and_kills_in_that_cleanup():
    table = open_park()
    table.do("ghost", attraction=0, kills=40)
    go_to(table, "activation")
    cleanse(table, 1, 2, 3)
    assert (table.view["events"], table.view["forecast"]["reveals"]) == ([], [1, 2, 3])
    assert go_to(table, "cleanup") == 80
    assert table.view["attractions"][0]["ghost"]["name"] == "Rex Garrote"


def test_a_generator_needs_a_ghostless_attraction_that_is_not_the_house():
    table = open_park()
    go_to(table, "activation")
    assert "Defeat the ghost" in table.refused("build", attraction=1).message
    defeat(table, 0)
    assert "never takes" in table.refused("build", attraction=0).message
    cleanse(table, 1)
    assert "already" in table.refused("build", attraction=1).message


def test_event_1_adds_its_die_and_event_2_stops_building_until_it_is_cleared():
    table = face_rex(open_park())
    table.do("describe_event", level=1, needs={"suit": 1})
    assert table.view["attractions"][4]["cost"] == ["hammer", "hammer", "hand", "suit"]
    defeat(table, 4)
    assert "Event 2" in table.refused("build", attraction=4).message
    table.do("clear_event", level=2)
    assert table.refused("clear_event", level=2).status == 422
    table.do("build", attraction=4)


def test_a_hand_restores_5_once_a_round_for_each_player_up_to_100():
    table = open_park()
    go_to(table, "activation")
    table.do("adjust", health=-8)
    table.do("heal", player=0)
    assert table.view["health"] == 97
    assert table.refused("heal", player=0).status == 422
    table.do("heal", player=1)
    assert table.view["health"] == 100
    go_to(table, "activation")
    table.do("heal", player=0)
    assert table.view["health"] == 75


def test_who_has_activated_is_kept_for_the_round():
    table = open_park()
    go_to(table, "activation")
    table.do("end_activation", player=1)
    assert [player["activated"] for player in table.view["players"]] == [False, True]
    assert "already" in table.refused("end_activation", player=1).message
    table.do("correct_player", player=1, activated=False)
    table.do("end_activation", player=1)
    go_to(table, "populate")
    assert not table.view["players"][1]["activated"]


@pytest.mark.parametrize(
    ("type", "arguments", "status"),
    [
        ("defeat", {"attraction": 1}, 422),
        ("heal", {"player": 0}, 422),
        ("clear_event", {"level": 1}, 422),
        ("clear_event", {"level": 2}, 422),
        ("roll", {}, 422),
        ("describe_attraction", {"attraction": 0, "name": "Home"}, 422),
        ("describe_event", {"level": 2, "needs": {}}, 422),
        ("correct_attraction", {"attraction": 0, "holds": "generator"}, 422),
        ("correct_event", {"level": 3, "status": "open"}, 422),
        ("adjust", {"player": 0, "dice": 1}, 422),
        ("adjust", {"round": -1}, 422),
        ("defeat", {"attraction": 5}, 404),
        ("build", {"attraction": -1}, 404),
        ("heal", {"player": 2}, 404),
        ("clear_event", {"level": 4}, 404),
        ("correct_die", {"die": 20}, 404),
        ("ghost", {"attraction": 1, "kills": -5}, 400),
        ("ghost", {"attraction": 1, "when": "rolling"}, 400),
        ("ghost", {"attraction": 1, "name": "x" * 61}, 400),
        ("ghost", {"attraction": 1, "needs": {"shock": 20, "hand": 1}}, 400),
        ("adjust", {}, 400),
        ("adjust", {"dice": -1}, 400),
        ("adjust", {"player": 0, "health": -5}, 400),
        ("adjust", {"health": "5"}, 400),
    ],
)
def test_a_command_that_does_not_fit_a_new_park_is_refused(type, arguments, status):
    assert open_park().refused(type, **arguments).status == status


def test_a_wrong_number_from_five_actions_ago_is_corrected_and_the_later_actions_stand():
    table = open_park()
    table.do("adjust", health=-25)
    go_to(table, "activation")
    cleanse(table, 1)
    table.do("heal", player=0)
    before = table.view
    table.do("adjust", health=10)
    after = table.view
    assert after["health"] == 90
    assert (after["attractions"], after["players"]) == (before["attractions"], before["players"])
    assert table.log[0] == "Host corrected health from 80 to 90"


def test_corrections_reach_generators_events_rex_rounds_and_dice():
    table = face_rex(open_park())
    table.do("correct_attraction", attraction=3, holds="ghost")
    table.do("correct_event", level=3, status="hidden")
    table.do("adjust", round=3)
    table.do("adjust", player=1, dice=-2)
    go_to(table, "cleanup")
    view = table.view
    assert (view["generators"], view["events"], view["rex"]) == (2, [1, 2], "waiting")
    go_to(table, "populate")
    assert (table.view["round"], table.view["players"][1]["dice"]) == (6, 8)


def test_two_phones_take_health_together_and_only_one_takes_the_last():
    ana = open_park()
    ben = ana.join("Ben")
    seen = ana.document["version"]
    ana.do("adjust", health=-1, seen=seen)
    ben.do("adjust", health=-1, seen=seen)
    assert ana.view["health"] == 98
    ana.do("adjust", health=-97)
    seen = ana.document["version"]
    ana.do("adjust", health=-1, seen=seen)
    refusal = ben.refused("adjust", health=-1, seen=seen)
    assert (refusal.status, refusal.message[:8]) == (409, "Too late")


def test_two_phones_ending_one_phase_end_only_that_phase():
    ana = open_park()
    ben = ana.join("Ben")
    seen = ana.document["version"]
    ana.do("next_phase", seen=seen)
    assert ben.refused("next_phase", seen=seen).status == 409


def test_an_undo_leaves_another_phones_work_elsewhere_standing():
    ana = open_park()
    ben = ana.join("Ben")
    go_to(ana, "activation")
    defeat(ana, 1)
    cleanse(ben, 2)
    ana.do("undo")
    assert (haunted(ana), ana.view["generators"]) == ([0, 1, 3, 4], 1)
