import pytest

from playbooks.rules.world.questions import questions
from tests.cast import open_table
from tests.playbooks.world.table import make_cat, places, world

SOVEREIGN = {"title": ["Queen"], "name": ["Nutmeg"], "feature": ["a glass eye"]}
JUST, STRONG, UNCONTESTED = questions()[2].parts[0].options
THREE = {"places": ["a zoo", "a hermit", "a meat market"]}


def turn(player):
    return (world(player)["prologue"]["turn"] or {}).get("name")


def test_every_list_is_as_long_as_the_rulebooks_and_asks_for_as_many():
    lists = {
        part.slug: (question.number, len(set(part.options)), part.choose)
        for question in questions().values()
        for part in question.parts
    }
    assert lists == {
        # Three of the ten titles come in two forms.
        "title": (1, 13, 1),
        "name": (1, 18, 1),
        "feature": (1, 13, 1),
        "reign": (2, 3, 2),
        "throne": (3, 7, 1),
        "borders": (4, 4, 1),
        "streets": (5, 3, 2),
        "places": (6, 18, 3),
        "rumours": (7, 10, 2),
        "origin": (8, 5, 1),
    }


def test_an_answer_goes_on_the_setting_card_with_who_gave_it(table):
    table.ana.do("answer", question=1, picks=SOVEREIGN, words="She never blinks")
    seen = world(table.display)
    assert seen["setting"] == {
        "sovereign": {"text": "Queen Nutmeg, with a glass eye", "words": "She never blinks"}
    }
    assert seen["prologue"]["answers"]["1"]["by"] == "Ana"
    assert "Queen Nutmeg" in table.ben.log[0]


@pytest.mark.parametrize(
    ("number", "name", "troubles"),
    [
        (2, "reign", ["unjust", "failing", "is contested"]),
        (5, "streets", ["Food", "harsh", "Sick"]),
    ],
)
def test_the_option_left_unchosen_is_the_trouble(table, number, name, troubles):
    options = questions()[number].parts[0].options
    for left_out, trouble in zip(options, troubles, strict=True):
        picks = {name: [option for option in options if option != left_out]}
        table.ana.do("answer", question=number, picks=picks, replace=True)
        assert trouble in world(table.mc)["setting"][name]["text"]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ({"question": 2, "picks": {"reign": [JUST]}}, 422, "choose 2, not 1"),
        ({"question": 2, "picks": {"reign": [JUST, STRONG, UNCONTESTED]}}, 422, "not 3"),
        ({"question": 2, "picks": {"reign": [JUST, JUST]}}, 422, "only once"),
        ({"question": 2, "picks": {"reign": [JUST, "Naps"]}}, 422, "trouble"),
        ({"question": 1, "picks": {"title": ["Queen"]}}, 422, "Name: choose 1"),
        ({"question": 3, "picks": {"crown": ["x"]}}, 422, "no list “crown”"),
        ({"question": 4, "words": "  "}, 422, "at least 1"),
        ({"question": 3, "words": "x", "home": "y"}, 422, "question 6"),
        ({"question": 6, "picks": THREE, "names": ["A", "B"]}, 422, "a meat market has none"),
        ({"question": 9, "words": "x"}, 400, "question"),
        ({"question": 3, "words": "x" * 1001}, 400, "1,000"),
        ({"question": 3, "words": "x", "seat": 1}, 403, "MC"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused_with_the_cause(table, arguments, status, cause):
    refusal = table.ana.refused("answer", **arguments)
    assert (refusal.status, cause in refusal.message) == (status, True), refusal


def test_a_players_own_words_may_join_the_picks_or_replace_them(table):
    table.ana.do("answer", question=7, picks={"rumours": ["it moves in silence", "it purrs"]})
    table.ben.do("answer", question=8, words="One litter")
    setting = world(table.mc)["setting"]
    assert setting["rumours"]["text"] == "It moves in silence and it purrs"
    assert setting["origin"] == {"text": "", "words": "One litter"}


def test_chance_fills_only_what_was_left_open_and_can_be_undone(table):
    table.ana.do("answer", question=1, picks={"name": ["Mog"]}, at_random=True)
    picks = world(table.ana)["prologue"]["answers"]["1"]["picks"]
    assert picks["name"] == ["Mog"]
    assert picks["title"][0] in questions()[1].parts[0].options
    table.ana.do("undo")
    assert world(table.ana)["setting"] == {}


def test_chance_leaves_a_named_place_beside_its_name(table):
    picks, names = {"places": ["", "a zoo", ""]}, ["", "The Bars", ""]
    table.ana.do("answer", question=6, picks=picks, names=names, at_random=True)
    assert places(table.ana)["The Bars"]["kind"] == "a zoo"
    assert len(places(table.ana)) == 4


def test_question_six_maps_the_home_and_three_places_and_a_change_keeps_their_spots(table):
    table.ana.do("answer", question=6, picks=THREE, names=["A", "B", "C"], home="The Attic")
    mapped = places(table.ben)
    assert mapped["The Attic"]["mark"] == "crown"
    assert len({(place["x"], place["y"]) for place in mapped.values()}) == 4
    table.ben.do("move_place", place=mapped["A"]["id"], x=9, y=9)
    table.ben.do("answer", question=6, picks=THREE, names=["Z", "B", "C"], replace=True)
    assert set(places(table.ana)) == {"The Attic", "Z", "B", "C"}
    assert places(table.ana)["Z"]["x"] == 9


def test_the_second_of_two_answers_to_one_question_is_told_who_came_first(table):
    table.ana.do("answer", question=3, at_random=True)
    refusal = table.ben.refused("answer", question=3, at_random=True)
    assert (refusal.status, refusal.message) == (409, "Ana has already answered question 3.")


def test_turns_go_round_from_the_mcs_left_until_all_eight_are_answered(table):
    table.mc.do("seat_players", seats=[table.ben.seat, table.ana.seat])
    for number, name in enumerate(["Ben", "Ana"] * 4, 1):
        assert turn(table.mc) == name
        getattr(table, name.lower()).do("answer", question=9 - number, at_random=True)
    assert (world(table.mc)["prologue"]["status"], turn(table.mc)) == ("done", None)


def test_a_turn_can_be_passed_or_written_down_by_the_mc(table):
    table.ben.do("pass_turn")
    assert turn(table.mc) == "Ben"
    table.mc.do("answer", question=3, at_random=True, seat=table.ben.seat)
    assert world(table.mc)["prologue"]["answers"]["3"]["by"] == "Ben"
    assert turn(table.mc) == "Ana"


def test_an_answer_can_be_undone_after_the_next_player_has_answered(table):
    table.ana.do("answer", question=1, at_random=True)
    table.ben.do("answer", question=2, at_random=True)
    table.ana.do("undo")
    assert list(world(table.mc)["prologue"]["answers"]) == ["2"]


def test_turns_pass_over_a_player_who_is_away(table):
    table.ana.do("away", cat=make_cat(table.ana, "dandy", "Plum"), on=True)
    assert turn(table.mc) == "Ben"


def test_the_sheet_calls_a_player_only_while_the_prologue_waits_for_them(table):
    def called():
        return ["Your turn in the prologue" in each.page() for each in (table.ana, table.ben)]

    make_cat(table.ana, "dandy", "Plum")
    make_cat(table.ben, "shadow", "Po")
    assert called() == [False, False]
    table.mc.do("begin_prologue")
    assert called() == [True, False]
    assert table.ana.refused("skip_prologue").status == 403
    table.mc.do("skip_prologue")
    assert called() == [False, False]
    table.ben.do("answer", question=8, at_random=True)
    table.mc.do("begin_prologue")
    assert called() == [True, False]


def test_without_an_mc_any_player_runs_the_prologue(db):
    player = open_table("gray-city", {"solo": True})
    player.do("skip_prologue")
    assert world(player)["prologue"]["status"] == "skipped"


def test_question_six_takes_a_kind_of_ones_own_and_shows_its_free_text(db):
    mc, kinds = open_table("gray-city"), ["a zoo", "a hermit", "a sunken tram"]
    mc.do("answer", question=6, picks={"places": kinds}, names=["A", "B", "C"], words="Fog")
    assert "**C**: a sunken tram" in mc.page("chronicle.md")
    assert "Fog</span>" in mc.page("story/")
    mc.do("answer", question=6, words="All rooftops", replace=True)
    assert "**Around the City**: All rooftops" in mc.page("chronicle.md")


def test_question_six_can_be_saved_again_while_one_of_its_places_is_hidden(db):
    mc, picks = open_table("gray-city"), {"places": ["a zoo", "a hermit", "an old ghost"]}
    ana = mc.join("Ana")
    ana.do("answer", question=6, picks=picks, names=["A", "B", "C"])
    mc.do("hide_place", place="prologue-2")
    ana.do("answer", question=6, picks=picks, names=["Z", "", "C"], replace=True)
    places = {it["name"]: it["hidden"] for it in mc.view["world"]["map"]["places"]}
    assert places == {"The sovereign’s home": False, "Z": False, "B": True, "C": False}
