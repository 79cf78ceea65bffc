import html
import re

import pytest

from tests.groups.club import new_club
from tests.safekeeping.tables import exported, imported

pytestmark = pytest.mark.django_db


def test_the_record_has_the_title_lines_and_chart_and_follows_a_correction():
    club = new_club()
    host = club.open("score-pad", {"title": "Skull", "players": ["Ana", "Ben"], "wins": "high"})
    for player, row, points in [(0, 0, 3), (1, 0, 2.5), (1, 1, 1)]:
        host.do("score", player=player, row=row, points=points)
    assert "Skull: Ben leads with 3.5" in re.sub("<.*?>|[\u2066-\u2069]", "", home_of(host))
    host.do("finish")
    host.do("score", player=0, row=0, points=4)
    (play,) = club.plays
    result = play.result
    assert (play.title, result.headline) == ("Skull", "Ana wins with 4")
    assert [(it.label, it.points) for it in result.lines] == [
        ("Round 1", [4, 2.5]),
        ("Round 2", [None, 1]),
    ]
    assert result.chart.series == {"Ana": [0, 4, 4], "Ben": [0, 2.5, 3.5]}
    host.do("reopen")
    assert club.plays == []


def home_of(player):
    return player.browser().get("/").text


@pytest.mark.parametrize("tied", [1, 3, 12])
def test_the_longest_names_finish_rematch_and_travel_in_a_file(tied):
    club, names = new_club(), [letter * 60 for letter in "AABCDEFGHIJK"]
    host = club.open("score-pad", {"title": "T" * 60, "players": names})
    for player in range(tied):
        host.do("score", player=player, row=0, points=9_999_998.5)
    host.do("finish")
    assert len(club.plays[0].result.chart.series) == 12
    assert imported(exported(host)).document["outcome"] == host.document["outcome"]
    host.do("rematch")
    assert imported(exported(host)).view["rows"] == []


def test_each_kept_pad_is_one_link_from_the_start_form():
    club = new_club()
    club.open("score-pad", {"title": "Q&A #1/2+", "players": ["Ana"], "target": 66})
    club.open("score-pad", {"title": "Birds", "players": ["Ben"], "rows": ["Nests"]})

    def form(query=""):
        return club.browser().get(f"/new/score-pad/{html.unescape(query)}").text

    blank, latest, older = re.findall(r'href="(\?setup=.*?)"', form())
    assert all(club.key in link for link in (blank, latest, older))
    assert 'value="Nests"' in form() and 'value="Nests"' in form(latest)
    assert 'value="66"' in form(older) and 'value="Nests"' not in form(older)
    assert 'value="Ben"' not in form(blank)


def test_a_rotated_rematch_keeps_each_player_in_their_team():
    pad = new_club().open("score-pad", {"players": ["Ana", "Ben", "Cy"], "teams": [1, 2, 1]})
    pad.do("score", player=0, row=0, points=1)
    pad.do("finish")
    pad.do("rematch", rotate=True)
    settings = pad.position.state.settings
    assert (settings.players, settings.teams) == (["Ben", "Cy", "Ana"], [2, 1, 1])
