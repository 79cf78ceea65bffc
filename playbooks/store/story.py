from playbooks.models import story as models
from playbooks.models.base import Row
from playbooks.rules.story.state import Story
from playbooks.store.rows import Rows, read, sync

OWN_ROWS = {"characters", "evenings", "topics"}


def load(table_id: int) -> Story:
    story = read(models.Story, table_id)["story"]
    evenings = read(models.Evening, table_id)
    return Story.model_validate(
        {
            **story,
            "pause": story["pause"] or None,
            "characters": read(models.Character, table_id),
            "evenings": [evenings[number] for number in sorted(evenings, key=int)],
            "topics": read(models.Topic, table_id),
        }
    )


def save(table_id: int, before: Story | None, after: Story) -> None:
    """Called only when the two differ. `before` is None for a table that has no rows yet."""
    old = _rows(before) if before else {}
    for model, rows in _rows(after).items():
        sync(model, table_id, old.get(model, {}), rows)


def _rows(story: Story) -> dict[type[Row], Rows]:
    columns = story.model_dump(exclude=OWN_ROWS) | {"pause": story.pause or ""}
    return {
        models.Story: {"story": columns},
        models.Character: {key: dict(each) for key, each in story.characters.items()},
        models.Evening: {str(n): dict(each) for n, each in enumerate(story.evenings, start=1)},
        models.Topic: {key: dict(each) for key, each in story.topics.items()},
    }
