import pytest

from tests.playbooks.world.table import seat_table


@pytest.fixture
def table(db):
    return seat_table()
