import pytest

from tests.sessions.evening import Evening


@pytest.fixture
def evening(db):
    return Evening()


@pytest.fixture
def live_evening(server):
    return Evening(server)
