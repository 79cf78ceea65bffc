"""Starts Firefox or WebKit at a phone's size, and gives its Selenium driver."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

WIDTH, HEIGHT = 390, 664


def program(*names):
    """Selenium is always given a path, so that it never goes looking for a download."""
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"These tests need {names[0]} on the PATH. See docs/browsers.md."
    return path


@contextmanager
def firefox(profile=None):
    options = webdriver.FirefoxOptions()
    if profile:
        options.add_argument(f"--profile={profile}")
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    options.enable_bidi = True
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": WIDTH, "height": HEIGHT}
        )
        yield driver


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    """WebKitGTK has no headless mode."""
    browsers = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    assert browsers, "These tests need WebKitGTK's MiniBrowser. See docs/browsers.md."
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browsers[-1])
    options.add_argument("--automation")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(
            program("WebKitWebDriver"),
            env=os.environ
            | {"DISPLAY": display, "no_proxy": "*", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
        )
        with webdriver.WebKitGTK(options, service) as driver:
            # It keeps a window at least 447 px wide.
            driver.set_window_size(WIDTH, HEIGHT)
            toolbar = HEIGHT - driver.execute_script("return innerHeight")
            driver.set_window_size(WIDTH, HEIGHT + toolbar)
            yield driver
