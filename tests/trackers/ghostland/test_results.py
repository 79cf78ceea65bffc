import pytest

from sessions.engine import Standing
from tests.trackers.ghostland.park import cleanse, defeat, face_rex, go_to, open_park

pytestmark = pytest.mark.django_db


def standings(table):
    position = table.position
    return position.game.result(position.state, position.party).players


def together(names, winner):
    return [Standing(name=name, role=None, score=None, rank=1, winner=winner) for name in names]


@pytest.mark.parametrize("mode", ["normal", "hard", "impossible"])
def test_everyone_wins_together_and_a_rematch_keeps_that(mode):
    table = face_rex(open_park(["Cy", "Ana", "Ben"], mode=mode))
    table.do("clear_event", level=2)
    table.do("clear_event", level=3)
    cleanse(table, 4)
    defeat(table, 0)
    assert standings(table) == together(["Cy", "Ana", "Ben"], winner=True)
    table.do("rematch")
    [past] = table.position.party.past_games.values()
    assert past.players == together(["Cy", "Ana", "Ben"], winner=True)


def test_nobody_wins_a_lost_park():
    table = open_park()
    table.do("adjust", health=-90)
    go_to(table, "cleanup")
    assert standings(table) == together(["Ana", "Ben"], winner=False)


def test_a_solo_player_with_two_characters_has_one_standing():
    table = open_park(["Ana"])
    table.do("adjust", health=-100)
    assert standings(table) == together(["Ana"], winner=False)
