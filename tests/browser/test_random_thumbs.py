"""Random taps, Undos and typing on a bad network, against a paper sheet kept beside the phone."""

from dataclasses import dataclass, replace
from random import Random

import pytest
from playwright.sync_api import Error

from tests.browser.devices import HOST
from tests.browser.sheets import at, tap_offline
from tests.cast import open_table
from tests.playbooks.litter import make_cat

STEPS = 90
BOXES = 5

SHOWN = """() => {
    const count = (where) => document.querySelectorAll(`${where}[aria-pressed="true"]`).length;
    return {
        pool: Number(document.getElementById("pool").textContent),
        haywire: count("#track-haywire "),
        injured: count("#track-injured "),
        wet: count("#is-wet") === 1,
    };
}"""


@dataclass(frozen=True)
class Paper:
    """A Gremlin with Battery-powered and Signal booster."""

    pool: int = 9
    haywire: int = 0
    injured: int = 0
    wet: bool = False

    def taps(self):
        """What each control would make of it. None where the rules say no."""
        can_boost = self.pool > 0 and self.haywire < BOXES
        charged = replace(self, pool=self.pool + 5, injured=self.injured + 1)
        boosted = replace(self, pool=self.pool - 1, haywire=self.haywire + 1)
        return {
            "#pool-more": replace(self, pool=self.pool + 1),
            "#pool-less": replace(self, pool=self.pool - 1) if self.pool else None,
            "#key-battery-powered": charged if self.injured < BOXES else None,
            "#talent-signal-booster": boosted if can_boost else None,
            "#is-wet": replace(self, wet=not self.wet),
            **{
                f"#box-{track}-{box}": replace(self, **{track: box - (box == marked)})
                for track, marked in (("haywire", self.haywire), ("injured", self.injured))
                for box in (1, 4)
            },
        }


class Evening:
    def __init__(self, mc, phone, wifi, random):
        self.mc, self.phone, self.wifi, self.random = mc, phone, wifi, random
        self.cat = make_cat(mc.join("Ana"), "gremlin", "battery-powered", "signal-booster")
        self.other = make_cat(mc.join("Ben"), "dandy")
        self.sheets, self.undone, self.notes = [Paper()], [], ""
        phone.sit(self.cat.player)
        self.is_secure = phone.page.evaluate("isSecureContext")
        if self.is_secure:
            phone.keep_offline_copy()

    def tap(self):
        selector, after = self.random.choice(list(self.sheets[-1].taps().items()))
        tap_offline(self.phone, selector)
        if after:
            # The phone remembers what its last taps did, and no more.
            self.sheets, self.undone = [*self.sheets[-6:], after], []

    def undo(self):
        if len(self.sheets) > 1:
            tap_offline(self.phone, "#undo")
            self.undone.append(self.sheets.pop())

    def redo(self):
        if self.undone:
            tap_offline(self.phone, "main [data-redo]")
            self.sheets.append(self.undone.pop())

    def write(self):
        words = f"word{self.random.randrange(1000)} "
        tap_offline(self.phone, "[data-open=notes]")
        at(self.phone, "#cat-notes").focus()
        self.phone.page.keyboard.press("Control+End")
        self.phone.page.keyboard.type(words)
        self.phone.page.keyboard.press("Escape")
        self.notes += words

    def another_plays(self):
        self.other.do("adjust", pool=1)

    def cut(self):
        self.wifi.cut()

    def lose_all_answers(self):
        self.wifi.mend()
        self.wifi.answers_arrive = False

    def lose_tap_answers(self):
        self.wifi.mend()
        self.wifi.loses_tap_answers = True

    def reload(self):
        """Only a secure origin has a page with no network. The other finds it again later."""
        page, address = self.phone.page, self.phone.page.url
        if not self.wifi.answers_arrive:
            self.wifi.cut()
        if self.wifi.is_up or self.is_secure:
            page.reload()
        else:
            with pytest.raises(Error, match="net::ERR"):
                page.reload()
            self.lose_tap_answers()
            self.phone.page = self.phone.new_tab()
            page.close()
            self.phone.page.goto(address)
        self.undone = []

    def mend(self):
        self.wifi.mend()
        self.phone.page.evaluate("dispatchEvent(new Event('online'))")
        self.phone.settle()
        cat = self.cat
        held = Paper(cat["pool"], **cat["tracks"], wet="wet" in cat["conditions"])
        assert (held, cat["notes"]) == (self.sheets[-1], self.notes)

    def check(self, story):
        shown = Paper(**self.phone.page.evaluate(SHOWN))
        assert shown == self.sheets[-1], story
        assert at(self.phone, "#cat-notes").input_value() == self.notes, story


WEIGHTS = {
    "tap": 36,
    "undo": 14,
    "redo": 7,
    "write": 8,
    "another_plays": 6,
    "cut": 6,
    "lose_all_answers": 4,
    "lose_tap_answers": 4,
    "reload": 8,
    "mend": 7,
}


@pytest.mark.parametrize(("host", "seed"), [(HOST, 1), ("127.0.0.1", 2)])
def test_what_the_phone_showed_is_what_the_server_holds(device, server, wifi, host, seed):
    random, mc = Random(seed), open_table("gray-city", server=server)
    evening = Evening(mc, device(server=wifi, host=host), wifi, random)
    assert evening.is_secure == (host != HOST)
    steps = [*random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS), "mend"]
    assert set(steps) == set(WEIGHTS)
    for number, step in enumerate(steps, start=1):
        getattr(evening, step)()
        evening.check(steps[:number][-12:])
