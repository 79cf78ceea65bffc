"""What holds after any play at all. These run the engine without a database, to play more."""

from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest

from sessions.engine import DISPLAY, Party, Refusal, Seat, steps
from sessions.engine.parsing import read_order
from sessions.engine.position import Position, document_of
from sessions.trackers.ghostland import game
from sessions.trackers.ghostland.settings import Settings
from tests.trackers.ghostland.examples import SETTINGS, random_command

SEAT = Seat(id=1, name="Ana")
PARTY = Party(seats={1: SEAT}, host=1)


def random_play(settings, commands=1200):
    """Yields the view before and after each accepted command."""
    random, park = Random(7), game.start(Settings(**settings), PARTY)
    position = Position(game, 1, park, PARTY, document_of(park, PARTY))
    context = steps.Context(datetime(2026, 1, 1, tzinfo=UTC), random)
    for _ in range(commands):
        before = position.view(DISPLAY)
        order = read_order(game, {"id": "x", **random_command(random, {"view": before})})
        try:
            position = steps.run(position, SEAT, order.command, context).position
        except Refusal:
            continue
        game.check(position.state, PARTY)
        yield before, position.view(DISPLAY)


@pytest.mark.parametrize("settings", SETTINGS)
def test_the_forecast_always_equals_what_cleanup_then_takes(settings):
    revealed = Counter()
    for before, after in random_play(settings):
        if (before["phase"], after["phase"]) == ("activation", "cleanup"):
            forecast = before["forecast"]
            assert before["health"] - after["health"] == min(forecast["total"], before["health"])
            assert after["health"] == forecast["health_after"]
            assert after["last_cleanup"]["lines"] == forecast["lines"]
            assert after["events"] == before["events"] + forecast["reveals"]
            haunted = [each["number"] for each in after["attractions"] if each["ghost"]]
            assert [line["attraction"] for line in forecast["lines"]] == haunted
            revealed.update(forecast["reveals"])
    assert set(revealed) == {1, 2, 3}


@pytest.mark.parametrize(("names", "each"), [("AB", 10), ("ABC", 7), ("ABCD", 5)])
def test_dice_are_never_made_or_lost(names, each):
    rounds_with_dice_on_cards = 0
    for before, after in random_play({"players": list(names), "dice": True}):
        if not after["dice_on"]:
            continue
        on_cards = sum(len(target["placed"]) for target in after["targets"])
        put_by = Counter(die["at"] for die in after["dice"])
        in_pools = sum(player["dice"] for player in after["players"])
        assert in_pools + on_cards + put_by["discard"] + put_by["aside"] == each * len(names)
        if (before["phase"], after["phase"]) == ("cleanup", "populate"):
            rounds_with_dice_on_cards += on_cards > 0
            for player in after["players"]:
                aside = [(d["owner"], d["at"]) for d in after["dice"]].count(
                    (player["number"], "aside")
                )
                assert player["dice"] + player["on_cards"] + aside == each
    assert rounds_with_dice_on_cards


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda park: park.settings.players.clear(), "no player"),
        (lambda park: park.dice.pop(), "made or lost"),
        (lambda park: setattr(park.dice[0], "holder", 3), "held by nobody"),
        (lambda park: setattr(park.dice[0], "at", "event-2"), "not there"),
        (lambda park: setattr(park.attractions[1], "generator", True), "shares"),
        (lambda park: setattr(park, "active", 2), "active player"),
        (lambda park: park.players[0].items.append(park.offer[0]), "two places"),
    ],
)
def test_a_park_that_play_cannot_reach_fails_its_check(spoil, cause):
    park = game.start(Settings(players=["Ana", "Ben"]), PARTY)
    spoil(park)
    with pytest.raises(ValueError, match=cause):
        game.check(park, PARTY)
