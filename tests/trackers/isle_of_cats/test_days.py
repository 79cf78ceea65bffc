import pytest

from tests.trackers.isle_of_cats.boats import sail

pytestmark = pytest.mark.django_db

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]


@pytest.mark.parametrize(
    ("players", "with_kittens", "without"),
    [(2, 6, 8), (3, 10, 12), (4, 14, 16), (5, 18, 20), (6, 22, 24)],
)
def test_the_cats_a_day_follow_the_rulebooks_table(players, with_kittens, without):
    kittens, plain = sail(NAMES[:players]).view, sail(NAMES[:players], kittens=False).view
    assert (kittens["cats_per_day"], kittens["kittens_per_day"]) == (with_kittens, 4)
    assert (plain["cats_per_day"], plain["kittens_per_day"]) == (without, 0)


def test_the_first_player_goes_last_on_the_next_day_and_scoring_follows_the_fifth():
    ana = sail(NAMES[:3])
    days = []
    for _ in range(5):
        days.append((ana.view["day"], ana.view["turn_order"]))
        ana.do("next_day")
    assert days == [(1, [0, 1, 2]), (2, [1, 2, 0]), (3, [2, 0, 1]), (4, [0, 1, 2]), (5, [1, 2, 0])]
    assert (ana.view["day"], ana.view["phase"]) == (5, "scoring")
    assert ana.refused("next_day").status == 422


def test_two_phones_that_end_the_day_together_end_one_day():
    ana = sail()
    ben = ana.join("Ben")
    seen = ana.document["version"]
    ana.do("next_day", seen=seen)
    assert ben.refused("next_day", seen=seen).status == 409
    assert ana.view["day"] == 2


def test_the_day_can_be_corrected_even_from_scoring_and_the_pads_stay():
    ana = sail()
    ana.do("start_scoring")
    ana.do("add_family", player=0, size=3)
    assert ana.refused("correct_day", day=6).status == 422
    ana.do("correct_day", day=4)
    view = ana.view
    assert (view["day"], view["phase"], view["players"][0]["score"]["total"]) == (4, "playing", 8)


@pytest.mark.parametrize("kittens", [True, False])
@pytest.mark.parametrize("beasts", [True, False])
def test_the_setup_reminder_names_only_the_chosen_modules(kittens, beasts):
    page = sail(kittens=kittens, beasts=beasts).page()
    assert ("kitten bag" in page, "draws 2 beast tiles" in page) == (kittens, beasts)
