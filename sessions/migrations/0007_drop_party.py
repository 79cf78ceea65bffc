"""Drops the columns that Seat and PastGame rows have replaced."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0006_party_into_rows")]

    operations = [
        migrations.RemoveField("table", "party"),
        migrations.RemoveField("credential", "seat_number"),
        migrations.RemoveField("seatlink", "table"),
        migrations.RemoveField("seatlink", "seat_number"),
        migrations.RemoveField("seatlink", "maker_number"),
        migrations.AlterField(
            "credential",
            "seat",
            models.OneToOneField("tables.seat", models.CASCADE, related_name="credential"),
        ),
        migrations.AlterField(
            "seatlink",
            "seat",
            models.OneToOneField("tables.seat", models.CASCADE, related_name="link"),
        ),
        migrations.AlterField(
            "seatlink",
            "maker",
            models.ForeignKey("tables.seat", models.CASCADE, related_name="links_made"),
        ),
    ]
