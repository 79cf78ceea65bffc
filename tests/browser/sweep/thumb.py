"""Real touches, each with a time of our choosing, so that a slow machine cannot part two taps."""

import time
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, TimeoutError

from sessions.pages.devices import COOKIE

STEPS_TO_A_CONTROL = 6
LONGEST_TOUCH_MS = 5000


class OutOfReach(Exception):
    pass


class Thumb:
    def __init__(self, device):
        self.device, self.page = device, device.page
        device.context.add_init_script(path=Path(__file__).with_name("aim.js"))
        self.input = device.context.new_cdp_session(self.page)
        self.time = 0

    def leave(self):
        """The page hangs up, and the device forgets the table."""
        if self.page.url != "about:blank":
            self.ask("dispatchEvent(new Event('pagehide')), localStorage.clear()")

    def open(self, player, path=""):
        cookie = {"name": COOKIE, "value": player.token, "url": self.device.origin}
        self.device.context.add_cookies([cookie])
        self.page.goto(f"/t/{player.code}/{path}")

    def ask(self, script, argument=None):
        try:
            return self.page.evaluate(script, argument)
        except Error as error:
            if "navigat" not in error.message:
                raise
            self.page.wait_for_load_state()
            return self.ask(script, argument)

    def aim(self, selector, over=""):
        """Opens the panels on the way to a control, fills in its form, and gives a spot on it."""
        for _ in range(STEPS_TO_A_CONTROL):
            step = self.ask("([selector, over]) => sweep.aim(selector, over)", [selector, over])
            if step is None:
                break
            if "point" in step:
                return step
            if "opener" in step:
                self.tap(step["opener"])
        raise OutOfReach(selector)

    def tap(self, point):
        """A new tap, long after the last."""
        # Ahead of the clock, since a page cannot date an event to before it was opened.
        self.time = max(self.time + 2, time.time() + 60)
        self.tap_again(point, 0)

    def tap_again(self, point, milliseconds):
        at = self.time + milliseconds / 1000
        x, y = point
        self._touch("touchStart", [{"x": x, "y": y}], at)
        self._touch("touchEnd", [], at + 0.03)

    def _touch(self, type, points, at):
        event = {"type": type, "touchPoints": points, "timestamp": at}
        # Chromium never answers a touch that comes just as its page is replaced.
        with suppress(TimeoutError):
            self.input.send("Input.dispatchTouchEvent", event, timeout=LONGEST_TOUCH_MS)

    def tap_on(self, selector):
        self.tap(self.aim(selector)["point"])

    def hold_commands(self):
        self.ask("sweep.hold()")

    def settle(self):
        """Lets commands go, and waits until the screen shows their answers."""
        self.ask("sweep.settle()")
