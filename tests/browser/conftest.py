import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import Device, launch_chromium

expect.set_options(timeout=15_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
    # Playwright keeps an event loop running, beside which Django refuses database work.
    items.sort(key=lambda item: "chromium" in item.fixturenames)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def device(chromium, server):
    """Makes phones (or, given a size, laptops). None may see a console error or fail an audit."""
    made = []

    def make(*, server=server, **options):
        made.append(Device(chromium, server, **options))
        return made[-1]

    yield make
    faults = [fault for each in made for fault in each.faults]
    for each in made:
        each.context.close()
    assert not faults, "\n".join(faults)
