import pytest

from tests.server import new_database, ready_database
from tests.services import Postgres, Redis


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def database_url(postgres):
    return new_database(postgres.url)


@pytest.fixture
def migrated_url(postgres):
    return ready_database(postgres.url)
