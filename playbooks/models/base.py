from django.db import models

from sessions.models import Table


class Row(models.Model):
    """A row of one table's game.

    Its id is the table's id and a key from the state, so a row can point at another without a
    query. Such links use `DO_NOTHING`: the store removes each row itself, and the database checks
    the links when the transaction commits.
    """

    id = models.CharField(primary_key=True, max_length=200)
    table = models.ForeignKey(Table, models.CASCADE, related_name="+")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.id

    @property
    def key(self) -> str:
        return key_in(self.id)


def row_id(table_id: int | None, key: str) -> str:
    return f"{table_id or 'built-in'}/{key}"


def key_in(row: str) -> str:
    return row.partition("/")[2]
