"""Random offline taps in the board games. Each number that the phone is sure of proves right."""

from random import Random

import pytest

from tests.browser.fitting import SHORT_PHONE
from tests.cast import open_table

ROUNDS = 5
TAPS = 7
CONTROLS = "main button[data-command][data-effects]:not([data-why]):visible"

NUMBERS = """() => Object.fromEntries([...document.querySelectorAll("[data-shows]")]
    .map((element) => [element, JSON.parse(element.dataset.shows)])
    .filter(([element, how]) => typeof how.is === "number" && !how.as && !how.attribute)
    .filter(([element]) => !element.hasAttribute("data-js-unsure"))
    .map(([element, { is, ...how }]) => [JSON.stringify(how), element.textContent]))"""


@pytest.mark.parametrize(
    ("slug", "settings", "path"),
    [
        ("ghost-and-catsle", {"cats": ["knight", "bard", "druid"]}, ""),
        ("ghostland", {"players": ["Ana", "Ben"]}, ""),
        ("ghosts", {"board": "table"}, ""),
        ("isle-of-cats", {"players": ["Ana", "Ben"], "beasts": True}, "pad/?player=0"),
        ("isle-of-cats", {"players": ["Ana", "Ben", "Cy"], "kittens": True, "picks": True}, ""),
    ],
)
def test_what_the_phone_showed_is_what_the_server_holds(device, server, wifi, slug, settings, path):
    random, player, foreseen = Random(1), open_table(slug, settings, server=server), 0
    phone = device(server=wifi, size=SHORT_PHONE).sit(player, path)
    for _ in range(ROUNDS):
        before, tapped = phone.page.evaluate(NUMBERS), []
        wifi.cut()
        for _ in range(TAPS):
            controls = phone.page.locator(CONTROLS).all()
            is_undo = not controls or (tapped and random.random() < 0.2)
            control = phone.page.locator("#undo") if is_undo else random.choice(controls)
            tapped.append(control.get_attribute("data-command"))
            phone.tap(control, wait=False)
        shown = phone.page.evaluate(NUMBERS)
        wifi.mend()
        phone.page.evaluate("dispatchEvent(new Event('online'))")
        held = phone.settle().page.evaluate(NUMBERS)
        both = shown.keys() & held.keys()
        assert {name: shown[name] for name in both} == {name: held[name] for name in both}, tapped
        foreseen += sum(shown[name] != before.get(name) for name in both)
    assert foreseen >= ROUNDS
