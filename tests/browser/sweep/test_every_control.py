"""Presses one of each kind of command control in every game, and doubles the press.

A new control that no state shows fails here. Arrange a state for it in `states.py`.
"""

import re

import pytest

from sessions.engine.parsing import read_order
from sessions.engine.refusals import Malformed
from sessions.games import game_named
from sessions.paths import TEMPLATES
from tests.browser.sweep import states
from tests.browser.sweep.presses import Presser
from tests.browser.sweep.scout import Scout
from tests.browser.sweep.sites import sites_in, types_in_scripts
from tests.safekeeping.tables import every_game


def faults_of_presses(presser, scout, sites):
    unseen = sites - {site for site, _ in scout.sightings}
    faults = [f"{site} is usable in no state" for site in sorted(unseen)]
    for (site, _), sightings in sorted(scout.sightings.items()):
        if fault := presser.fault_of(site, sightings):
            faults.append(f"{site} {fault} (at /{sightings[0].path})")
    return faults


def faults_of_arguments(slug, scout):
    """Only one button of a kind is pressed, so the arguments of the others are read here."""
    for command in scout.commands_on_buttons():
        try:
            read_order(game_named(slug), {"id": "a", **command})
        except Malformed as refusal:
            yield f"{command} is malformed: {refusal.message}"


@pytest.mark.sweep
@pytest.mark.thorough
@every_game
def test_every_control_of_a_game_works_and_a_doubled_tap_is_one_tap(thumb, stage, slug):
    scout, presser = Scout(stage), Presser(thumb, stage)
    if arrange := states.ARRANGED.get(slug):
        arrange(scout)
    states.at_random(scout, slug)
    faults = [*faults_of_arguments(slug, scout), *faults_of_presses(presser, scout, sites_in(slug))]
    assert not faults, "\n".join(faults)
    # Picking a file sends this one, and no tap does.
    assert types_in_scripts(slug) - {"pick_photo"} <= presser.types_sent


@pytest.mark.sweep
def test_every_control_that_games_share_works_and_a_doubled_tap_is_one_tap(thumb, stage):
    scout = Scout(stage)
    states.any_table(scout)
    faults = faults_of_presses(Presser(thumb, stage), scout, sites_in("table", "shared"))
    # With no action to take back, Undo is spent.
    idle_undo = re.compile(r"shared/undo.html:\S+ undo is usable in no state")
    assert len(faults) == 1 and idle_undo.fullmatch(faults[0]), "\n".join(faults)


def test_only_steppers_count_every_tap():
    counters = [
        button
        for path in TEMPLATES.rglob("*.html")
        for button in re.findall(r"(?s)<button\b.*?</button>|<[^>]*>", path.read_text("utf-8"))
        if "data-counter" in button
    ]
    # The last three act on the device alone: a die in a form, a head on an option, a typed digit.
    stepper = re.compile(
        r'icon "(plus|minus)"|>[+−]\d+</button>|data-step=|move-option-add|data-key='
    )
    assert counters
    assert [button for button in counters if not stepper.search(button)] == []
