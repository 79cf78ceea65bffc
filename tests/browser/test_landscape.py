"""A phone on its side shows a main screen whole, in two columns."""

import pytest

from tests.browser import safe_area
from tests.cast import open_table
from tests.sessions.evening import Evening

TURNED = {"size": (844, 390), "has_touch": True, "is_mobile": True}

OUT_OF_REACH = """(box) => [...box.querySelectorAll("button, a, input")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map((control) => control.textContent)"""


def out_of_reach(phone, selector):
    """The controls that are off the screen, or under something else."""
    with safe_area.notched(phone.page, *safe_area.TURNED):
        return phone.page.locator(selector).evaluate(OUT_OF_REACH)


def test_the_sheet_and_its_stakes_fit(device, server):
    phone = device(**TURNED).sit(Evening(server).ana)
    phone.shoot("turned-sheet")
    assert out_of_reach(phone, "main") == []
    phone.tap(phone.page.locator("#open-move"))
    phone.shoot("turned-move")
    assert out_of_reach(phone, "#move") == []


@pytest.mark.parametrize("slug", ["ghost-and-catsle", "ghostland"])
def test_a_trackers_main_screen_fits(device, server, slug):
    phone = device(**TURNED).sit(open_table(slug, server=server))
    phone.shoot(f"turned-{slug}")
    assert out_of_reach(phone, "main") == []
