"""A browser context that stands for one person's device."""

import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from sessions.pages.devices import COOKIE
from tests.browser import audit
from tests.cast import Player
from tests.server import wait_until

# Not localhost, which a browser treats as secure: a phone at a table gets plain HTTP.
HOST = "table.test"
# The headless shell has no tabs or toolbar to draw, and needs about half the CPU.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# These save a fifth of the CPU. No page lives long enough to gain from an optimising compiler.
THRIFTY = (
    "--js-flags=--no-turbofan --no-maglev",
    "--in-process-gpu",
    "--disable-gpu",
)
PHONE = (390, 844)
LAPTOP = (1280, 800)

# The browser itself logs refused commands and lost connections, which tests cause on purpose.
EXPECTED_NOISE = re.compile(
    r"status of (40[139]|413|42[29])|status of 40[04].*/(commands|pictures\?)"
    r"|net::ERR_|WebSocket connection"
)

# A person's separate taps on one spot are further apart than the two halves of a doubled tap.
NOTE_TAPS = """
addEventListener("click", ({ target }) => {
    const box = (target.closest?.("button, a, label, summary") ?? target).getBoundingClientRect();
    try { sessionStorage.lastTestTap = JSON.stringify({ box, at: Date.now() }); } catch {}
}, true);
addEventListener("screen:updated", () => {
    try { sessionStorage.lastTestUpdate = Date.now(); } catch {}
});
"""
READY_FOR_A_TAP = """async (control) => {
    const last = JSON.parse(sessionStorage.lastTestTap ?? "null");
    const { x, y, width, height } = control.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    const isInView = 0 < down && down < innerHeight - 80 && 0 < across && across < innerWidth;
    const isNear = ({ left, right, top, bottom }) =>
        left - 12 <= across && across <= right + 12 && top - 36 <= down && down <= bottom + 36;
    if (last && (isNear(last.box) || !(isInView || control.closest(".dock")))) {
        const updated = () => Math.min(sessionStorage.lastTestUpdate ?? 0, last.at + 600);
        const until = () => Math.max(last.at, updated());
        while (Date.now() < until() + 410) await new Promise((go) => setTimeout(go, 20));
    }
    return control.hasAttribute("data-why");
}"""
STILL_DOUBLED_MS = """() => {
    const at = JSON.parse(sessionStorage.lastTestTap ?? "{}").at ?? 0;
    return Math.max(at, Math.min(sessionStorage.lastTestUpdate ?? 0, at + 600)) + 420 - Date.now();
}"""
NOTHING_WAITS = "!Object.keys(localStorage).some((key) => /^(outbox|draft):/.test(key))"
HAS_OFFLINE_COPY = """async () => {
    const names = performance.getEntriesByType("resource").map(({ name }) => name.split("#")[0]);
    const wanted = [location.href, ...names.filter((name) => name.includes("/static/"))];
    const copies = await Promise.all(wanted.map((name) => caches.match(name)));
    return Boolean(navigator.serviceWorker.controller) && copies.every(Boolean);
}"""


def chromium_options(*flags):
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    assert path, "The browser tests need Chromium on the PATH."
    return {
        "executable_path": path,
        "args": [
            "--host-resolver-rules=MAP *.test 127.0.0.1, MAP table.lan 127.0.0.1, "
            "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 127.0.0.2",
            "--no-proxy-server",
            "--disable-quic",
            *flags,
        ],
    }


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(**chromium_options(*flags))


class Device:
    def __init__(
        self,
        chromium,
        server,
        size=PHONE,
        theme="dark",
        host=HOST,
        passed=None,
        origin=None,
        **options,
    ):
        """`passed` is the run's `audit.PassedKinds`, which `shoot` needs."""
        self.server, self.passed = server, passed
        self.origin = origin or f"http://{host}:{server.port}"
        is_phone = size[0] < 700
        self.context = chromium.new_context(
            viewport={"width": size[0], "height": size[1]},
            color_scheme=theme,
            base_url=self.origin,
            **{"has_touch": is_phone, "is_mobile": is_phone} | options,
        )
        self.context.add_init_script(NOTE_TAPS)
        self.has_touch = is_phone
        self.faults = []
        self.taps = 0
        self.loads = 0
        self.mirrors = {}
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_console)
        page.on("load", lambda _: setattr(self, "loads", self.loads + 1))
        return page

    def _note_console(self, message):
        text = f"{message.text} {message.location.get('url', '')}"
        if message.type == "error" and not EXPECTED_NOISE.search(text):
            self.faults.append(text)

    def sit(self, player, path="", *, waits_for_socket=True):
        """Opens the table as a seat that was made through the API."""
        self.context.add_cookies([{"name": COOKIE, "value": player.token, "url": self.origin}])
        self.page.goto(f"/t/{player.code}/{path}")
        return self.connected() if waits_for_socket else self

    def mirror(self, locale):
        """This page as the server now has it, on a second device in another language."""
        if locale not in self.mirrors:
            size = self.page.viewport_size["width"], self.page.viewport_size["height"]
            self.mirrors[locale] = Device(
                self.context.browser, self.server, size, origin=self.origin, locale=locale
            )
        other = self.mirrors[locale]
        other.context.add_cookies([it for it in self.context.cookies() if it["name"] == COOKIE])
        other.page.set_viewport_size(self.page.viewport_size)
        other.page.goto(self.page.url)
        return other.connected() if "/t/" in self.page.url else other

    def join(self, code, name):
        """Joins as a person would after scanning the QR code."""
        self.page.goto(f"/t/{code}/")
        self.page.get_by_label("Your name").fill(name)
        self.tap("Take a seat")
        return self.connected()

    def connected(self):
        expect(self.page.locator("body[data-connected]")).to_be_attached()
        return self

    @property
    def player(self):
        """This device's seat, through the API."""
        table = self.page.evaluate("({...document.body.dataset})")
        token = next(each["value"] for each in self.context.cookies() if each["name"] == COOKIE)
        return Player(table["code"], int(table["seat"]), token, self.server)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def tap(self, target, *, wait=True):
        """Taps a locator, or the button of that name, and counts it."""
        locator = self.button(target) if isinstance(target, str | re.Pattern) else target
        self.taps += 1
        # Playwright would wait for a spent button, which a person can tap to learn why.
        force = locator.filter(visible=True).evaluate(READY_FOR_A_TAP)
        (locator.tap if self.has_touch else locator.click)(force=force)
        if wait:
            expect(self.page.locator("[data-js-waiting]")).to_have_count(0)

    def rest_finger(self):
        """Before a touch made by other means than `tap`, so that it is not half a doubled tap."""
        self.page.wait_for_timeout(max(self.page.evaluate(STILL_DOUBLED_MS), 0))

    def settle(self):
        """Waits until nothing is waiting, and the screen is the server's newest."""
        wait_until(lambda: self.page.evaluate(NOTHING_WAITS))
        return self.catch_up()

    def keep_offline_copy(self):
        """Waits until a reload would work with no network, which needs a secure origin."""
        wait_until(lambda: self.page.evaluate(HAS_OFFLINE_COPY))
        return self

    def catch_up(self):
        """Waits until the screen shows the table's newest version."""
        version = str(self.player.document["version"])
        expect(self.page.locator("body")).to_have_attribute("data-version", version)
        return self

    @property
    def toast(self):
        return self.page.locator("#toast")

    def overflow(self):
        """How far the page can scroll: (sideways, down)."""
        width, height = self.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        size = self.page.viewport_size
        return max(width - size["width"], 0), max(height - size["height"], 0)

    def shoot(self, name):
        """Audits a screen. With SCREENSHOTS set, also saves it there in both themes."""
        assert self.overflow()[0] == 0, f"{name} scrolls sideways"
        if folder := os.environ.get("SCREENSHOTS"):
            for theme in audit.in_each_theme(self.page):
                path = Path(folder) / f"{name}-{theme}.png"
                self.page.screenshot(path=path, animations="disabled")
        found = audit.new_violations(self.page, self.passed) + audit.sideways_scrolling(self.page)
        self.faults += [f"{name}: {fault}" for fault in found]
