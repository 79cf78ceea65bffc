"""A row that is saved or deleted through the ORM drops its table's cached state."""

from typing import Any

from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from sessions.models import Credential, PastGame, Seat, SeatAsk, Standing, Table


@receiver(post_save, sender=Table)
def table_saved(instance: Table, created: bool, using: str, **_: Any) -> None:
    if not created:
        Table.objects.using(using).filter(pk=instance.pk).mark_changed()


@receiver([post_save, post_delete], sender=Seat)
@receiver([post_save, post_delete], sender=Credential)
@receiver([post_save, post_delete], sender=SeatAsk)
@receiver([post_save, post_delete], sender=PastGame)
def row_changed(instance: Seat | Credential | SeatAsk | PastGame, using: str, **_: Any) -> None:
    Table.objects.using(using).filter(pk=instance.table_id).mark_changed()


@receiver([post_save, post_delete], sender=Standing)
def standing_changed(instance: Standing, using: str, **_: Any) -> None:
    Table.objects.using(using).filter(past_games=instance.game_id).mark_changed()
