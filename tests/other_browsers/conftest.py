import sys

import pytest

from tests.other_browsers import drivers
from tests.other_browsers.phone import Phone
from tests.server import Server


@pytest.fixture(scope="session")
def watched_server(tmp_path_factory):
    command = [sys.executable, "-m", "tests.other_browsers.watched", "serve"]
    with Server(tmp_path_factory.mktemp("watched"), command=command, from_nothing=False) as running:
        yield running


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def driver(request):
    with request.param() as started:
        yield started


@pytest.fixture
def phone(driver, watched_server):
    """May see no JavaScript error."""
    phone = Phone(driver, watched_server)
    yield phone
    assert not phone.take_errors()
