from django.db import models

from sessions.models.table import Table


class Picture(models.Model):
    """An uploaded picture, already shrunk. It is in the database so that every backup has it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="pictures", db_index=False)
    # A hash of `content`. A game's state names the picture by it.
    key = models.CharField(max_length=32)
    # The seat that last uploaded it, which may see it before a command names it.
    seat = models.PositiveIntegerField(null=True)
    # Of `content`, in bytes.
    size = models.PositiveIntegerField()
    content = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "key"], name="a_picture_is_kept_once")
        ]

    def __str__(self) -> str:
        return self.key
