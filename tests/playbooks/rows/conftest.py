import pytest

from playbooks import catalogue
from sessions.models import Table
from tests.cast import open_table


@pytest.fixture(autouse=True)
def _edited_playbooks_are_forgotten():
    """A test's rows are rolled back, and the next test may have no database to read."""
    yield
    catalogue.forget()


@pytest.fixture
def mc(db):
    return open_table("gray-city", name="Mira")


@pytest.fixture
def ana(mc):
    return mc.join("Ana")


@pytest.fixture
def table(mc):
    return Table.objects.get(code=mc.code)
