"""Doubled taps that would do the most harm, each as two taps alone."""

import pytest

from tests.browser.sweep.states import party
from tests.playbooks.litter import make_cat

pytestmark = pytest.mark.parametrize("gap", [100, 250])


def site(type):
    return f'[data-site$=" {type}"]'


def doubled(thumb, stage, spot, gap):
    """Gives the types of the commands that arrive. The second tap meets the first one's answer."""
    stage.take_arrivals()
    thumb.tap(spot["point"])
    thumb.settle()
    thumb.tap_again(spot["point"], gap)
    thumb.settle()
    arrivals = stage.take_arrivals()
    assert [each["error"] for each in arrivals if each["error"]] == []
    return [each["command"]["type"] for each in arrivals]


def test_the_activation_button_does_not_skip_the_phase(thumb, stage, gap):
    host, *_ = party(stage, "ghostland")
    while host.view["phase"] != "rolling":
        host.do("next_phase")
    thumb.open(host)
    assert doubled(thumb, stage, thumb.aim(site("next_phase")), gap) == ["next_phase"]
    assert (host.view["phase"], host.view["health"]) == ("activation", 100)


@pytest.mark.parametrize(("type", "beneath"), [("rest", "undo"), ("ask", "key"), ("bond", "mark")])
def test_a_second_tap_spares_what_a_closing_panel_uncovers(thumb, stage, gap, type, beneath):
    _, ana, ben = party(stage, "gray-city")
    cat = make_cat(ana, "acrocat")
    cat.do("adjust", held=3)
    # Their cards make the bonds' panel tall enough to cover the boxes.
    for playbook in ("bruiser", "magus", "dandy"):
        make_cat(ben, playbook).do("bond", to=cat.id)
    thumb.open(ana)
    spot = thumb.aim(site(type), over=beneath)
    assert spot.get("over", "").endswith(beneath), "The panel no longer covers that control."
    assert doubled(thumb, stage, spot, gap) == [type]


def test_undo_spares_the_new_cat_behind_the_last_action(thumb, stage, gap):
    _, ana, _ = party(stage, "gray-city")
    cat = make_cat(ana, "acrocat")
    pool = cat["pool"]
    cat.do("adjust", pool=1)
    thumb.open(ana)
    assert doubled(thumb, stage, thumb.aim("[data-undo]"), gap) == ["undo"]
    assert cat["pool"] == pool


def test_five_quick_taps_on_plus_are_five(thumb, stage, gap):
    _, ana, _ = party(stage, "gray-city")
    cat = make_cat(ana, "acrocat")
    pool = cat["pool"]
    thumb.open(ana)
    point = thumb.aim("#pool-more")["point"]
    thumb.tap(point)
    for number in range(1, 5):
        thumb.tap_again(point, number * gap)
    thumb.settle()
    assert cat["pool"] == pool + 5
