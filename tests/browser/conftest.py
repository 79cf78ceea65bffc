import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.audit import PassedKinds
from tests.browser.devices import THRIFTY, Device, launch_chromium
from tests.browser.wifi import Wifi

expect.set_options(timeout=15_000)

# These start first, so that no worker is left with one while the others have finished.
LONGEST = (
    "test_every_screen",
    "test_every_control",
    "test_keeping",
    "test_whole_evening",
    "test_gray_city_evening",
    "test_random_thumbs",
)


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
    # Playwright keeps an event loop running, beside which Django refuses database work.
    others = [item for item in items if "chromium" not in item.fixturenames]
    in_chromium = [item for item in items if "chromium" in item.fixturenames]
    items[:] = others + sorted(in_chromium, key=lambda item: item.path.stem not in LONGEST)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        browser = launch_chromium(playwright, *THRIFTY)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def passed_kinds(run_folder):
    return PassedKinds(run_folder / "passed-kinds")


@pytest.fixture
def wifi(server):
    relay = Wifi(server)
    yield relay
    relay.close()


@pytest.fixture
def device(chromium, server, passed_kinds):
    """Makes phones (or, given a size, laptops). None may see a console error or fail an audit."""
    made = []

    def make(*, server=server, **options):
        made.append(Device(chromium, server, passed=passed_kinds, **options))
        return made[-1]

    yield make
    made += [mirror for each in made for mirror in each.mirrors.values()]
    faults = [fault for each in made for fault in each.faults]
    for each in made:
        each.context.close()
    assert not faults, "\n".join(faults)
