"""Entries as version 0.1.0 stored them. Those in its sample database are read in another test."""

import pytest

from sessions.engine import DISPLAY, Reader
from sessions.engine.command_types import loggable
from sessions.engine.log_lines import upgraded_facts
from sessions.trackers.ghost_and_catsle import game
from sessions.trackers.ghost_and_catsle.cards import CARDS, UNNAMED

PLAYED = {"actor": "bard", "action": "card", "target": None, "own": 1, "pool": 0, "discards": []}
CORRECTED = {"before": 2, "after": 1, "change": "−1"}
ENDED = {"ender": "the Knight", "next": "druid", "round": 3}


def worded(type_name, old):
    facts = upgraded_facts(game, type_name, {"who": "Ana", **old}, 1)
    command, reader = loggable(game)[type_name], Reader(game, None, DISPLAY)
    return command.sentence(facts, reader), command.undo_label(facts, reader)


def test_every_card_is_found_by_its_name():
    for card in (*CARDS.values(), UNNAMED):
        line = f"The Bard played {card.name} (1 AP)"
        assert worded("act", PLAYED | {"card": card.name}) == (line, card.name)


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("the round", "Round"),
        ("the dropped parts", "Dropped parts"),
        ("the other tokens found", "Other tokens found"),
        ("the Ghost’s AP", "Action points (Ghost)"),
        ("the Druid’s Home Points", "Home Points (Druid)"),
    ],
)
def test_a_correction_becomes_a_counter(name, label):
    line = f"Ana corrected {name} from 2 to 1"
    assert worded("adjust", CORRECTED | {"name": name}) == (line, f"{label} −1")


@pytest.mark.parametrize(
    ("type_name", "old", "line", "label"),
    [
        (
            "act",
            PLAYED | {"card": "My Scotland hame", "discards": ["the Druid", "the Knight"]},
            "The Bard played My Scotland hame (1 AP). The Druid and the Knight must discard",
            "My Scotland hame",
        ),
        (
            "end_turn",
            ENDED | {"skipped": ["the Ghost", "the Bard"], "ended": ["You cat not pass!"]},
            "The Druid’s turn, round 3, skipping the Ghost and the Bard. "
            "You cat not pass! wore off",
            "End of the Knight’s turn",
        ),
        (
            "adjust_timer",
            CORRECTED | {"name": "the turns left on Ambush-cat"},
            "Ana corrected the turns left on Ambush-cat from 2 to 1",
            "Ambush-cat −1",
        ),
        (
            "describe_card",
            {"card": "Miaou", "cost": "12 AP", "side": "the Ghost"},
            "Ana set Miaou to 12 AP for the Ghost",
            "Cost of Miaou",
        ),
    ],
)
def test_an_old_entry_keeps_its_sentence_and_has_a_label(type_name, old, line, label):
    assert worded(type_name, old) == (line, label)
