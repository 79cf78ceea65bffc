import pytest

from tests.trackers.ghost_and_catsle.table import reach, start

pytestmark = pytest.mark.django_db

NAMES = {"ghost_name": "Ana", "knight_name": "Ben", "bard_name": "Cy"}


def standings(table):
    """The result's players, which a rematch must keep."""
    position = table.position
    players = position.game.result(position.state, position.party).players
    table.do("rematch")
    assert [past.players for past in table.position.party.past_games.values()] == [players]
    return [(each.name, each.role, each.score, each.rank, each.winner) for each in players]


def test_the_cats_win_as_a_team_with_the_homeless_and_the_unnamed():
    table = start(cats=["knight", "druid", "bard"], home_points=1, **NAMES)
    table.do("scold", cat="bard")
    reach(table, "knight")
    for _ in range(3):
        table.do("find", token="bagpipe")
    table.do("deliver")
    assert standings(table) == [
        ("Ana", "ghost", None, 4, False),
        ("Ben", "knight", None, 1, True),
        ("", "druid", None, 1, True),
        ("Cy", "bard", None, 1, True),
    ]


@pytest.mark.parametrize(
    ("type", "arguments"),
    [
        ("scold", {"cat": "bard"}),
        ("adjust", {"what": "home_points", "player": "bard", "change": -1}),
    ],
)
def test_the_ghost_wins_alone_and_the_cats_share_second_place(type, arguments):
    table = start(cats=["knight", "bard"], home_points=1, **NAMES)
    table.do("scold", cat="knight")
    table.do(type, **arguments)
    assert standings(table) == [
        ("Ana", "ghost", None, 1, True),
        ("Ben", "knight", None, 2, False),
        ("Cy", "bard", None, 2, False),
    ]
