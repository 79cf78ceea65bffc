from playbooks.models import campaign as models
from playbooks.rules.city import City
from playbooks.store.rows import Columns, read, write_keyed


def load(table_id: int) -> Columns:
    return {
        "desk": {"cards": read(models.Card, table_id)},
        "record": {
            "journal": read(models.JournalLine, table_id),
            "recaps": {key: row["text"] for key, row in read(models.Recap, table_id).items()},
            "struck": dict.fromkeys(read(models.StruckLine, table_id), True),
            "meetings": read(models.Meeting, table_id),
        },
        "whispers": read(models.Whisper, table_id),
    }


def save(table_id: int, before: City, after: City) -> None:
    write_keyed(models.Card, table_id, before.desk.cards, after.desk.cards)
    write_keyed(models.Whisper, table_id, before.whispers, after.whispers)
    old, new = before.record, after.record
    write_keyed(models.JournalLine, table_id, old.journal, new.journal)
    write_keyed(models.Recap, table_id, old.recaps, new.recaps, lambda text: {"text": text})
    write_keyed(models.StruckLine, table_id, old.struck, new.struck, lambda _: {})
    write_keyed(models.Meeting, table_id, old.meetings, new.meetings)
