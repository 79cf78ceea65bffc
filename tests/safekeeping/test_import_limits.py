"""A file cannot hold more than play allows, and all that play allows comes back in."""

import pytest

from playbooks.rules.world import drawing
from tests.cast import open_table
from tests.safekeeping.tables import exported, imported, send_file

pytestmark = pytest.mark.django_db

STROKE = {"on": "map", "seat": 1, "ink": "black", "nib": "fine", "points": "1,1"}
SPOT = {"x": 1, "y": 1}


def numbered(count, **thing):
    return {f"n{number}": thing | {"order": number} for number in range(count)}


def topics(count):
    return {f"n{number}": {"text": "Fleas", "treatment": "leave_out"} for number in range(count)}


def on_many_pictures(count):
    return {key: it | {"on": key} for key, it in numbered(count, **STROKE).items()}


@pytest.mark.parametrize(
    ("part", "field", "make", "most", "too_many"),
    [
        ("story", "characters", lambda n: numbered(n, name="Rat"), 300, 600),
        ("story", "topics", topics, 100, 200),
        ("world", "places", lambda n: numbered(n, name="Dock", at=SPOT), 100, 400),
        ("world", "lines", lambda n: numbered(n, start="a", end="b", words="owes"), 150, 300),
        ("world", "strokes", lambda n: numbered(n, **STROKE), 800, 5000),
        ("world", "strokes", lambda n: numbered(n, **STROKE | {"on": "a"}), 200, 800),
        ("world", "strokes", on_many_pictures, 2500, 5000),
    ],
)
def test_a_city_is_let_in_at_each_limit_and_refused_far_past_it(part, field, make, most, too_many):
    file = exported(open_table("gray-city"))
    file["state"][part][field] = make(most)
    imported(file)
    file["state"][part][field] = make(too_many)
    refusal = send_file(file)
    assert refusal.status_code == 422
    assert f"has {too_many:,} " in refusal.json()["error"]["message"]
    assert f"holds {most:,}." in refusal.json()["error"]["message"]


def test_topics_that_undo_took_past_the_limit_come_back_in():
    file = exported(open_table("gray-city"))
    file["state"]["story"]["topics"] = topics(100)
    mc = imported(file)
    ana = mc.join("Ana")
    for number in range(33):
        mc.do("remove_topic", topic=f"n{number}")
    for _ in range(33):
        ana.do("add_topic", text="Baths")
    for _ in range(33):
        mc.do("undo")
    assert len(imported(exported(mc)).view["story"]["topics"]) == 133


def test_a_map_that_undone_wipes_took_far_past_the_limit_comes_back_in(monkeypatch):
    monkeypatch.setattr(drawing, "MOST_ON_THE_MAP", 60)
    mc = open_table("gray-city")
    ana = mc.join("Ana")
    ana.do("draw", points="1,1")
    for _ in range(3):
        mc.do("wipe", on="map")
        for _ in range(60):
            ana.do("draw", points="1,1")
        mc.do("undo")
    assert len(imported(exported(mc)).position.state.world.strokes) == 181


def test_thousands_of_past_games_are_let_in_only_if_the_log_tells_of_them():
    file = exported(open_table("ghosts"))
    past = {"day": "2026-03-01", "headline": "Ana wins"}
    file["party"]["past_games"] = {f"n{number}": past for number in range(2000)}
    assert "has 2,000 games" in send_file(file).json()["error"]["message"]
    rematch = file["log"][0] | {"type": "rematch", "text": "Host started a rematch"}
    rematch["at"] = "2026-03-01T20:00:00+00:00"
    file |= {"version": 4000, "log": [rematch | {"version": 2 * n} for n in range(1, 2001)]}
    again = exported(imported(file))
    assert len(again.pop("plays")) == 2000 and again == file
