"""The pocket edition in Firefox and in WebKit, after its host has gone."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.cast import open_table
from tests.other_browsers import drivers
from tests.other_browsers.phone import Phone
from tests.static_host import StaticHost

pytestmark = [pytest.mark.other_browsers, pytest.mark.thorough]

STARTED = """
    const shown = document.querySelector("#cover:not([hidden]) [data-in]:not([hidden], label)");
    return shown ? shown.textContent : document.querySelector("[data-ready][data-shown] iframe");
"""


@pytest.fixture
def host(pocket_site):
    host = StaticHost()
    host.serve(pocket_site)
    yield host
    host.stop()


def enter(driver, host):
    """Opens the site, and then its frame."""
    driver.get(host.url)
    frame = WebDriverWait(driver, 180, 0.2).until(lambda _: driver.execute_script(STARTED))
    assert not isinstance(frame, str), frame
    driver.switch_to.frame(frame)


def play_and_find_it(driver, host, server, tmp_path):
    enter(driver, host)
    phone = Phone(driver, server)
    phone.press("Ghost & Catsle", "a")
    phone.until(lambda: phone.has("main input[maxlength]"), "the form")
    driver.find_element(By.CSS_SELECTOR, "main input[maxlength]").send_keys("Ana")
    phone.press("Start")
    phone.connected()
    phone.press("End turn")
    phone.sees("h1", "Bard’s turn")
    phone.tap("#act-card", "#play-curtain-climbing")
    phone.press("Found a part")
    enter(driver, host)
    phone.connected()
    phone.tap("#find-part", "#find-part")
    phone.press("Reached the bard")
    phone.sees("#result", "The cats win")
    phone.press("Menu")
    for link in ("Home", "People, plays and statistics", "Statistics"):
        phone.press(link, "a")
    phone.sees("main", "Ghost & Catsle")

    # Files pass the service worker in both directions.
    file = tmp_path / "table.json"
    file.write_bytes(open_table("ghostland", server=server).call("GET", "/export").content)
    driver.execute_script("location.assign(arguments[0])", f"{host.url}app/import/")
    phone.until(lambda: phone.has("[type=file]"), "the form")
    driver.find_element(By.CSS_SELECTOR, "[type=file]").send_keys(str(file))
    phone.press("Import")
    phone.connected()
    driver.execute_script("parent.navigator.canShare = () => true")
    phone.press("Download the table as a file", "a")
    driver.switch_to.default_content()
    phone.sees("#file-name", "ghostland-")


def test_firefox_plays_after_a_restart(host, server, tmp_path):
    (profile := tmp_path / "profile").mkdir()
    with drivers.firefox(profile) as driver:
        enter(driver, host)
    host.stop()
    with drivers.firefox(profile) as driver:
        play_and_find_it(driver, host, server, tmp_path)


def test_webkit_plays_after_a_reload(host, server, tmp_path):
    """Its driver keeps no profile, so the browser stays open."""
    with drivers.webkit() as driver:
        enter(driver, host)
        host.stop()
        play_and_find_it(driver, host, server, tmp_path)
