import pytest

from tests.playbooks.story.party import seat_party


@pytest.fixture
def party(db):
    return seat_party(5)


@pytest.fixture
def mc(party):
    return party.mc
