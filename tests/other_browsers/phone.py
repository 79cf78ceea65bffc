"""A player's phone, driven through Selenium."""

import socket
from contextlib import suppress

from selenium.common import exceptions
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from sessions.pages.devices import COOKIE
from tests.browser.devices import NOTE_TAPS, READY_FOR_A_TAP
from tests.cast import Player

NOT_READY = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)

# Gives the first match that holds the words and that a finger could hit.
FIND = """
    const [selector, words] = arguments;
    for (const each of document.querySelectorAll(selector)) {
        const name = (each.ariaLabel ?? each.textContent).replace(/\\s+/g, " ");
        if (!name.includes(words) || !each.getClientRects().length) continue;
        if (each.closest("[aria-disabled=true]")) continue;
        for (const block of ["nearest", "center"]) {
            each.scrollIntoView({ block });
            const { x, y, width, height } = each.getBoundingClientRect();
            const centre = [x + width / 2, y + height / 2];
            if (each.contains(document.elementFromPoint(...centre))) return each;
        }
    }
"""
OUTWAIT_A_DOUBLED_TAP = f"""
    if (!window.notesTaps) {{ {NOTE_TAPS} }}
    window.notesTaps = true;
    return ({READY_FOR_A_TAP})(arguments[0]);
"""
SHOWN_TEXT = """
    return [...document.querySelectorAll(arguments[0])]
        .filter((each) => each.getClientRects().length)
        .map((each) => each.textContent.replace(/\\s+/g, " "))
        .join(" ");
"""
TAKE_ERRORS = """
    const errors = sessionStorage.getItem("errors") ?? "";
    sessionStorage.removeItem("errors");
    return errors;
"""


def local_name():
    """The machine's own name is not a secure context, like the address that a phone gets."""
    with suppress(OSError):
        if socket.gethostbyname(name := socket.gethostname()) == "127.0.0.1":
            return name
    return "127.0.0.1"


class Phone:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server
        self.origin = f"http://{local_name()}:{server.port}"

    def take_errors(self):
        return self.driver.execute_script(TAKE_ERRORS)

    def until(self, condition, wanted):
        wait = WebDriverWait(self.driver, 30, poll_frequency=0.03, ignored_exceptions=NOT_READY)
        try:
            return wait.until(lambda _: condition())
        except exceptions.TimeoutException:
            shown = self.text("#toast, dialog[open], main")
            raise AssertionError(f"Waited for {wanted}. Shown: {shown}") from None

    def has(self, selector):
        return bool(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def text(self, selector):
        # Firefox gives None while it is leaving a page.
        return self.driver.execute_script(SHOWN_TEXT, selector) or ""

    def sees(self, selector, words):
        self.until(lambda: words in self.text(selector), f"{words!r} in {selector}")

    def connected(self):
        self.until(lambda: self.has("body[data-connected]"), "the socket")

    def catch_up(self):
        version = self.player.document["version"]
        self.until(lambda: self.has(f"body[data-version='{version}']"), "the newest version")

    def start(self, slug, *names):
        """Opens a table from its form, with the names typed into the first boxes."""
        self.driver.get(f"{self.origin}/new/{slug}/")
        boxes = self.driver.find_elements(By.CSS_SELECTOR, "main input[maxlength]")
        for box, name in zip(boxes[: len(names)], names, strict=True):
            box.clear()
            box.send_keys(name)
        self.press("Start")
        self.connected()

    def join(self, code, name):
        self.driver.get(f"{self.origin}/t/{code}/")
        box = self.driver.find_element(By.NAME, "name")
        box.clear()
        box.send_keys(name)
        self.press("Take a seat")
        self.connected()

    @property
    def player(self):
        """This phone's seat, through the API."""
        table = self.driver.execute_script("return {...document.body.dataset}")
        token = self.driver.get_cookie(COOKIE)["value"]
        return Player(table["code"], int(table["seat"]), token, self.server)

    def tap(self, *selectors):
        for selector in selectors:
            self.press("", selector)

    def double_tap(self, selector):
        self.press("", selector, is_doubled=True)

    def press(self, words, selector="button", *, is_doubled=False):
        self.until(lambda: self._click(selector, words, is_doubled), f"{selector} {words!r} to tap")
        self.until(lambda: not self.has("[data-js-waiting]"), "the server's answer")

    def _click(self, selector, words, is_doubled):
        if not (control := self.driver.execute_script(FIND, selector, words)):
            return False
        self.driver.execute_script(OUTWAIT_A_DOUBLED_TAP, control)
        if is_doubled:
            ActionChains(self.driver, duration=0).double_click(control).perform()
        else:
            control.click()
        return True
