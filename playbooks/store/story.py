from playbooks.models import story as models
from playbooks.rules.story.state import Story
from playbooks.store.rows import Columns, Rows, read, read_one, write, write_keyed, write_one


def load(table_id: int) -> Columns:
    evenings = read(models.Evening, table_id, key="number")
    return read_one(models.Story, table_id) | {
        "characters": read(models.Character, table_id),
        "evenings": [evenings[number] for number in sorted(evenings)],
        "topics": read(models.Topic, table_id),
    }


def save(table_id: int, before: Story | None, after: Story) -> None:
    table, old = {"table_id": table_id}, before or Story()
    write_one(models.Story, table, _columns(before) if before else None, _columns(after))
    write_keyed(models.Character, table_id, old.characters, after.characters)
    write_keyed(models.Topic, table_id, old.topics, after.topics)
    if old.evenings != after.evenings:
        write(models.Evening, table, _evenings(old), _evenings(after), key="number")


def _columns(story: Story) -> Columns:
    return story.model_dump(exclude={"characters", "evenings", "topics"})


def _evenings(story: Story) -> Rows:
    return {number: dict(each) for number, each in enumerate(story.evenings, start=1)}
