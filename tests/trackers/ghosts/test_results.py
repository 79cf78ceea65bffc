import pytest

from sessions.engine import Standing
from tests.cast import open_table
from tests.trackers.ghosts.duel import ESCAPE, RAID, RAIDED, SPARED, play, set_up, sit_down, walk

pytestmark = pytest.mark.django_db


def winner(name, side, score):
    return Standing(name=name, role=side, score=score, rank=1, winner=True)


def loser(name, side, score):
    return Standing(name=name, role=side, score=score, rank=2, winner=False)


def standings(player):
    """The result's players, which a rematch must keep."""
    position = player.position
    players = position.game.result(position.state, position.party).players
    player.do("rematch")
    [past] = player.position.party.past_games.values()
    assert past.players == players
    return players


def give_up_a_match(south, north, who):
    set_up(south, north)
    who.do("resign")
    south.do("next_match")


@pytest.mark.parametrize(
    ("path", "north_blue", "expected"),
    [
        (ESCAPE, RAIDED, [winner("Ana", "south", 2), loser("Ben", "north", 1)]),
        (RAID, RAIDED, [winner("Ana", "south", 2), loser("Ben", "north", 1)]),
        (RAID, SPARED, [loser("Ana", "south", 1), winner("Ben", "north", 2)]),
    ],
    ids=["escape", "took blue", "took red"],
)
def test_the_deciding_match_on_phones_gives_the_standings(path, north_blue, expected):
    south, north = sit_down()
    give_up_a_match(south, north, south)
    give_up_a_match(south, north, north)
    play(*set_up(south, north, north_blue=north_blue), walk(path))
    assert standings(south) == expected


@pytest.mark.parametrize(
    ("type", "arguments", "times"),
    [
        ("escape", {"side": "north"}, 1),
        ("capture", {"side": "south", "colour": "blue"}, 4),
        ("capture", {"side": "north", "colour": "red"}, 4),
        ("resign", {"side": "south"}, 1),
        ("adjust", {"side": "north", "what": "score", "change": 1}, 1),
    ],
)
def test_each_ending_on_a_real_board_gives_the_standings(type, arguments, times):
    phone = open_table("ghosts", {"board": "table", "best_of": 5, "opponent": "Ben"}, name="Ana")
    phone.do("adjust", side="north", what="score", change=2)
    for _ in range(times):
        phone.do(type, **arguments)
    assert standings(phone) == [loser("Ana", "south", 0), winner("Ben", "north", 3)]


@pytest.mark.parametrize(("opponent", "name"), [(None, ""), ("Ana", "Ana")])
def test_a_standing_holds_the_name_as_typed_and_never_the_side(opponent, name):
    phone = open_table("ghosts", {"board": "table", "opponent": opponent}, name="Ana")
    phone.do("adjust", side="south", what="score", change=2)
    assert standings(phone) == [winner("Ana", "south", 2), loser(name, "north", 0)]


def test_the_standings_name_those_who_finished_the_game_and_not_who_sits_now():
    south, north = sit_down()
    give_up_a_match(south, north, south)
    set_up(south, north)
    south.do("resign")
    south.do("remove_seat", seat=north.seat)
    south.join("Cy")
    assert standings(south) == [loser("Ana", "south", 0), winner("Ben", "north", 2)]
