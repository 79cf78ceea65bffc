from playbooks.rules.story.state import Story


def load(table_id: int) -> Story:
    return Story()


def save(table_id: int, before: Story | None, after: Story) -> None:
    """Called only when the two differ. `before` is None for a table that has no rows yet."""
