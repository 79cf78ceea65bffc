import pytest

from sessions.services import presence


@pytest.fixture(autouse=True)
def _requests_do_not_count_as_presence(monkeypatch):
    """Every player here keeps sending them, and some commands need one who is offline."""
    monkeypatch.setattr(presence, "PROGRAM_SECONDS", 0)
