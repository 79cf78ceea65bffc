import pytest

from tests.trackers.isle_of_cats.boats import sail

pytestmark = pytest.mark.django_db

NAMES = ["Cy", "Ana", "Ben"]


def rows(standings):
    assert [(each.name, each.role) for each in standings] == [(name, None) for name in NAMES]
    return [(each.score, each.rank, each.winner) for each in standings]


@pytest.mark.parametrize(
    ("pads", "expected"),
    [
        pytest.param(
            [{"families": [], "rats": 2}, {"families": [4]}, {"families": [3]}],
            [(-2, 3, False), (11, 1, True), (8, 2, False)],
            id="most points",
        ),
        pytest.param(
            [{"families": [5], "rooms": 1}, {"families": [5], "rats": 5}, {"families": [3]}],
            [(10, 2, False), (10, 1, True), (8, 3, False)],
            id="a tie broken by filled rooms",
        ),
        pytest.param(
            [{"families": [4]}, {"families": [3]}, {"families": [4]}],
            [(11, 1, True), (8, 3, False), (11, 1, True)],
            id="a shared win",
        ),
    ],
)
def test_the_result_ranks_each_player_and_a_rematch_keeps_that(pads, expected):
    table = sail(NAMES)
    table.do("start_scoring")
    for player, pad in enumerate(pads):
        table.do("tally", player=player, **pad)
    position = table.position
    assert rows(position.game.result(position.state, position.party).players) == expected
    table.do("rematch")
    [past] = table.position.party.past_games.values()
    assert rows(past.players) == expected
