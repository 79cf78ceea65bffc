from django.db import models

from playbooks.models.base import Row
from sessions.models import Table


class City(Row):
    """A Gray City table's own settings."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="city")
    # The number of the seat that runs the game, if any does.
    mc = models.PositiveIntegerField(null=True, blank=True)
    solo = models.BooleanField(default=False)
    keep_surplus = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "cities"

    def __str__(self) -> str:
        return f"the city at {self.table}"  # not translated
