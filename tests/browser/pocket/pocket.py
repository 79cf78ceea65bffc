"""A phone with the pocket edition: a browser of its own, whose profile outlasts it."""

import os
import sqlite3
from contextlib import closing, suppress

import psutil
from playwright.sync_api import Error, expect

from tests.browser import audit
from tests.browser.devices import NOTE_TAPS, THRIFTY, Device, chromium_options

STARTING_MS = 120_000


class Pocket(Device):
    """Its `page` is the frame with the app's pages, and its `tab` the shell around that."""

    has_touch = True

    def __init__(self, chromium, profile, url, passed, locale="en-US"):
        self.chromium, self.profile, self.url, self.passed = chromium, profile, url, passed
        self.faults, self.asked, self.taps, self.loads = [], [], 0, 0
        self.context, self.locale = None, locale

    def launch(self):
        self.context = self.chromium.browser_type.launch_persistent_context(
            self.profile,
            viewport={"width": 390, "height": 664},
            has_touch=True,
            color_scheme="dark",
            locale=self.locale,
            **chromium_options(*THRIFTY),
        )
        self.context.add_init_script(NOTE_TAPS)
        self.context.on("request", lambda request: self.asked.append(request.url))
        return self

    def open(self, path=""):
        """In a new tab, without waiting for anything."""
        self.tab = (self if self.context else self.launch()).new_tab()
        self.tab.goto(self.url + path, wait_until="commit")
        return self

    @property
    def page(self):
        return self.tab.wait_for_selector(
            "[data-shown] iframe", timeout=STARTING_MS
        ).content_frame()

    @property
    def table(self):
        """The path of the table that it shows."""
        return f"t/{self.at('body').get_attribute('data-code')}/"

    def ready(self):
        self.tab.wait_for_selector("body[data-ready], #fault:not(:empty)", timeout=STARTING_MS)
        assert not self.tab.text_content("#fault")
        return self

    def close(self):
        if self.context:
            with suppress(Error):
                self.context.close()
        self.context = None

    def kill(self, kinds):
        """Ends this browser's processes of those kinds, with no chance to finish anything."""
        listed = self.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        for process in listed["processInfo"]:
            if process["type"] in kinds:
                with suppress(psutil.NoSuchProcess):
                    psutil.Process(process["id"]).kill()
        self.close()

    def go(self, path):
        with self.page.expect_navigation():
            self.page.evaluate("address => location.assign(address)", f"{self.url}app/{path}")

    def follow(self, target):
        """A link's words, or anything else that leads to another page."""
        page = self.page
        link = page.get_by_role("link", name=target).first if isinstance(target, str) else target
        with page.expect_navigation():
            self.tap(link, wait=False)

    def at(self, selector):
        return self.page.locator(selector)

    def press(self, *selectors):
        for selector in selectors:
            self.tap(self.at(selector))

    def sees(self, selector, words):
        expect(self.at(selector)).to_contain_text(words)

    def start(self, slug, *names):
        self.go(f"new/{slug}/")
        for place, name in enumerate(names):
            self.at("main input[maxlength]:visible").nth(place).fill(name)
        self.follow(self.button("Start"))
        self.connected()

    def bring(self, content, path="import/", button="Import"):
        self.go(path)
        file = {"name": "file", "mimeType": "application/octet-stream", "buffer": content}
        self.at("input[type=file]").set_input_files(file)
        self.follow(self.button(button))

    def download(self, control):
        with self.tab.expect_download() as started:
            self.tap(control, wait=False)
        return started.value

    def backup(self):
        self.go("this-device/")
        return self.download("Save a backup file").path()

    def stored(self, query):
        with closing(sqlite3.connect(self.backup())) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            return database.execute(query).fetchall()

    def shoot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.tab.screenshot(path=f"{folder}/{name}-dark.png", animations="disabled")
        shown = self.page if self.tab.locator("iframe").is_visible() else self.tab
        assert shown.evaluate("document.documentElement.scrollWidth") == 390, name
        self.faults += [f"{name}: {fault}" for fault in audit.new_violations(shown, self.passed)]
