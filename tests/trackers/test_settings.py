import json

import pytest

from sessions.engine import Tracker
from sessions.games import all_games
from tests.cast import call, open_table

pytestmark = pytest.mark.django_db
every_tracker = pytest.mark.parametrize(
    "slug", [slug for slug, game in all_games().items() if isinstance(game, Tracker)]
)


@every_tracker
def test_a_table_needs_no_settings(slug):
    assert open_table(slug).document["game"] == slug


@pytest.mark.parametrize(
    ("slug", "settings", "status", "cause"),
    [
        ("ghost-and-catsle", {"cats": []}, 422, "at least one cat"),
        ("ghost-and-catsle", {"cats": ["bard", "bard"]}, 422, "only once"),
        ("ghost-and-catsle", {"cats": ["ghost"]}, 400, "cats.0"),
        ("ghost-and-catsle", {"home_points": 0}, 400, "home_points"),
        ("ghost-and-catsle", {"costs": {"cats": {"hairball": 1}}}, 400, "no card “hairball”"),
        ("ghost-and-catsle", {"costs": {"ghost": {"miaou": -1}}}, 400, "miaou"),
        ("ghostland", {"players": []}, 422, "1 to 4"),
        ("ghostland", {"players": list("ABCDE")}, 422, "1 to 4"),
        ("ghostland", {"mode": "easy"}, 400, "mode"),
        ("ghosts", {"best_of": 4}, 400, "best_of"),
        ("ghosts", {"best_of": True}, 400, "best_of"),
        ("ghosts", {"board": "floor"}, 400, "board"),
        ("isle-of-cats", {"players": []}, 422, "2 to 6"),
        ("isle-of-cats", {"players": ["A"]}, 422, "2 to 6"),
        ("isle-of-cats", {"players": list("ABCDEFG")}, 422, "2 to 6"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(slug, settings, status, cause):
    answer = call(None, "POST", "/api/v1/tables", {"game": slug, "name": "A", "settings": settings})
    assert answer.status_code == status
    assert cause in answer.json()["error"]["message"]


@every_tracker
@pytest.mark.parametrize("value", ["\ud800", ["\ud800"], 5, {"a": None}])
def test_a_start_form_that_remembers_nonsense_is_refused_and_shown_again(client, slug, value):
    fields = dict.fromkeys(all_games()[slug].settings_type.model_fields, value)
    answer = client.post(f"/new/{slug}/", {"name": "Ana", "remembered": json.dumps(fields)})
    assert answer.status_code == 400
    assert 'role="alert"' in answer.text
