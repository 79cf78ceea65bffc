"""A group's tables for tests."""


def finished_table(club):
    """A series of Ghosts that Ana, the host, wins against Ben."""
    host = club.open("ghosts", {"board": "table", "opponent": "Ben"}, name="Ana")
    host.do("escape", side="south")
    host.do("next_match")
    host.do("escape", side="south")
    assert host.document["outcome"]
    return host
