"""A seat was free if it had no credential. It now says so itself, and devices get numbers."""

import secrets
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def fill_in(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("tables", "Seat").objects
    seats.filter(credentials=None).update(is_free=True)
    seats_number = Subquery(seats.filter(pk=OuterRef("seat")).values("number"))
    apps.get_model("tables", "Credential").objects.update(number=seats_number)


def leave_one_credential_each(apps: Any, schema_editor: Any) -> None:
    for seat in apps.get_model("tables", "Seat").objects.filter(is_free=False):
        newest = seat.credentials.filter(displaced_until=None).last()
        seat.credentials.exclude(pk=newest and newest.pk).delete()
        if newest is None:
            seat.credentials.create(table_id=seat.table_id, token_hash=secrets.token_hex(32))


class Migration(migrations.Migration):
    dependencies = [("tables", "0008_several_devices")]

    operations = [migrations.RunPython(fill_in, leave_one_credential_each)]
