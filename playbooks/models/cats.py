from django.db import models

from playbooks.models.base import Row


class City(Row):
    mc = models.PositiveIntegerField(null=True)
    solo = models.BooleanField()
    keep_surplus = models.BooleanField()

    class Meta:
        verbose_name_plural = "cities"
