import pytest

from tests.cast import open_table


@pytest.fixture
def mc(db):
    return open_table("gray-city", name="Mira")


@pytest.fixture
def ana(mc):
    return mc.join("Ana")


@pytest.fixture
def ben(mc):
    return mc.join("Ben")
