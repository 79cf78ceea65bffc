import pytest

from sessions.trackers.ghost_and_catsle.cards import CARDS
from tests.trackers.ghost_and_catsle.table import (
    act,
    countdowns,
    forbidden,
    hands,
    play,
    points,
    reach,
    start,
)

pytestmark = pytest.mark.django_db


def test_the_glossary_lists_21_cards_and_knows_only_four_costs():
    table = start()
    known = {slug: card["cats"] for slug, card in table.view["cards"].items()}
    assert len(known) == 21
    assert {slug: cost for slug, cost in known.items() if cost is not None} == {
        "miaou": 1,
        "claw-the-carpet": 2,
        "curtain-climbing": 2,
        "my-scotland-hame": 0,
    }
    page = table.page("cards/")
    assert all(card.name in page for card in CARDS.values())


def test_each_side_teaches_a_cost_once():
    table = start()
    assert "cost the Ghost" in forbidden(table, "act", action="card", card="catvoiyance")
    play(table, "catvoiyance", cost=2)
    play(table, "catvoiyance")
    assert points(table) == (0, 3)
    reach(table, "bard")
    assert "cost a cat" in forbidden(table, "act", action="card", card="catvoiyance")
    play(table, "catvoiyance", cost=3)
    assert points(table) == (0, 1)
    reach(table, "druid")
    assert "takes 3 AP" in forbidden(table, "act", action="card", card="catvoiyance")


def test_a_card_can_be_played_by_its_cost_alone_and_teaches_nothing():
    table = start("bard")
    costs = table.position.state.costs
    act(table, "card", cost=2)
    assert (points(table), hands(table)) == ((0, 2), [3, 2, 3, 3])
    assert table.log[0] == "The Bard played a card (1 AP and 1 from the pool)"
    assert table.position.state.costs == costs
    assert "takes 3 AP" in forbidden(table, "act", action="card", cost=3)


def test_a_cost_can_be_corrected_and_forgotten():
    table = start()
    table.do("describe_card", card="miaou", side="ghost", cost=0)
    play(table, "miaou")
    assert points(table) == (4, 3)
    table.do("describe_card", card="miaou", side="ghost")
    play(table, "miaou")
    assert points(table) == (3, 3)


def test_a_card_cannot_be_played_from_an_empty_hand():
    table = start()
    for _ in range(3):
        play(table, "miaou")
    assert "has no card" in forbidden(table, "act", action="card", card="miaou")


def test_call_to_miarms_gives_a_point_for_this_turn_only():
    table = start("bard")
    play(table, "call-to-miarms", cost=0)
    assert points(table) == (2, 3)
    reach(table, "ghost")
    reach(table, "bard")
    assert points(table) == (1, 3)


@pytest.mark.parametrize(
    ("card", "after", "discards"),
    [
        ("groom-yourself", [4, 4, 1, 0], {"bard": 1}),
        ("tot-the-trash", [4, 3, 1, 0], {}),
        ("my-scotland-hame", [4, 3, 2, 0], {}),
        ("release-the-catken", [3, 3, 3, 0], {}),
        ("musicat-ly", [4, 2, 1, 0], {}),
    ],
)
def test_cards_change_the_hands_of_all_but_the_homeless(card, after, discards):
    table = start(home_points=1)
    act(table, "steal", target="druid")
    act(table, "steal", target="druid")
    table.do("scold", cat="knight")
    reach(table, "bard")
    play(table, card, cost=0)
    assert (hands(table), table.view["discards"]) == (after, discards)


def test_the_prompt_to_discard_names_everyone_and_goes_with_the_next_action():
    table = start("bard")
    play(table, "my-scotland-hame")
    play(table, "my-scotland-hame")
    assert "The Druid and the Knight must each discard 1 card" in table.page()
    act(table, "move")
    assert table.view["discards"] == {}


def test_deter_nyantention_skips_one_turn():
    table = start()
    assert "whose turn" in forbidden(table, "act", action="card", card="deter-nyantention", cost=1)
    play(table, "deter-nyantention", cost=1, target="bard")
    table.do("end_turn")
    assert table.log[0] == "The Druid’s turn, round 1, skipping the Bard"
    reach(table, "ghost")
    table.do("end_turn")
    assert table.view["turn"] == "bard"


def test_a_skipped_ghost_turn_still_begins_a_round_and_counts_down():
    table = start("knight")
    play(table, "deter-nyantention", cost=3, target="ghost")
    play(table, "ambush-cat", cost=0)
    table.do("end_turn")
    assert (table.view["round"], table.view["turn"]) == (2, "bard")
    assert (points(table), countdowns(table)) == ((1, 3), [1])


def test_deter_nyantention_is_out_below_four_players():
    table = start(cats=["bard", "druid"])
    card = {"action": "card", "card": "deter-nyantention", "cost": 0, "target": "bard"}
    assert "fewer than 4" in forbidden(table, "act", **card)
    assert "play-deter-nyantention" not in table.page()


@pytest.mark.parametrize("card", ["ambush-cat", "you-cat-not-pass"])
@pytest.mark.parametrize(
    ("counts", "by", "left"),
    [
        ("ghost", "bard", [2, 1, 1, 0]),
        ("ghost", "ghost", [2, 2, 1, 1, 0]),
        ("any", "bard", [2, 1, 0]),
        ("any", "ghost", [2, 1, 0]),
    ],
)
def test_a_timed_card_lasts_for_the_next_two_turns_that_count(card, counts, by, left):
    table = start(by, cats=["bard"], timers_count=counts)
    play(table, card, cost=1)
    for turns in left:
        table.do("end_turn")
        assert sum(countdowns(table)) == turns
    assert table.log[0].endswith(f"{CARDS[card].name} wore off")
