from playbooks.rules.world.state import World


def load(table_id: int) -> World:
    return World()


def save(table_id: int, before: World | None, after: World) -> None:
    """Called only when the two differ. `before` is None for a table that has no rows yet."""
