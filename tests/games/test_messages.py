"""Whatever the rules say is a message, which becomes a sentence only when it is shown."""

from random import Random

import pytest

from sessions.engine import Tracker, languages
from sessions.models import LogEntry, Table
from tests.games.examples import EXAMPLES, random_turn, seat_party
from tests.games.made_up_language import OPENS, Bracketed, TypedWords
from tests.safekeeping.tables import everyone_back, exported, imported, whole_log

TURNS = 300
TABLES = [
    pytest.param(slug, settings, id=f"{slug}-{index}")
    for slug, examples in EXAMPLES.items()
    for index, settings in enumerate(examples.SETTINGS)
]


def said_in_play(slug, players, typed):
    random = Random(7)
    for _ in range(TURNS):
        turn = random_turn(slug, players, random)
        typed.note({name: value for name, value in turn.command.items() if name != "type"})
        answer = turn.send().json()
        if "error" in answer:
            yield answer["error"]["message"]
            continue
        position = turn.player.position
        typed.note(getattr(EXAMPLES[slug], "drawn_names", lambda state: [])(position.state))
        yield str(Table.objects.get(code=turn.player.code).summary)
        if offer := answer["undo"]:
            yield from (offer["label"], offer["final"])
        if isinstance(position.game, Tracker) and (
            result := position.game.result(position.state, position.party)
        ):
            yield from map(str, (result.headline, result.detail, result.chart.title))
            yield from map(str, result.chart.labels)
        if random.random() < 0.1:
            yield turn.player.send("undo").json().get("error", {}).get("message", "")


def said_of_the_past(player):
    yield str(Table.objects.get(code=player.code).summary)
    yield from (str(game.text) for game in player.position.party.past_games.values())
    yield from (line["text"] for line in whole_log(player))


@pytest.mark.parametrize(("slug", "settings"), TABLES)
def test_random_play_shows_no_bare_english_before_or_after_an_import(
    db, monkeypatch, slug, settings
):
    typed = TypedWords()
    monkeypatch.setattr(languages, "translations", Bracketed())
    players, display = seat_party(slug, settings)
    typed.note([settings, "Hana", "Ana", "Ben", "TV"])
    said = list(said_in_play(slug, players, typed))
    for reader in (*players, display):
        said += said_of_the_past(reader)

    if players[0].call("GET", "/export").status_code == 200:
        for reader in everyone_back(imported(exported(players[0]))):
            said += said_of_the_past(reader)

    assert any(OPENS in text for text in said)
    assert sorted({text for text in said if typed.english_in(text)}) == []
    for stored in LogEntry.objects.values_list("facts", "changes"):
        assert OPENS not in "".join(stored)
