"""A seat can have several devices, and a table a title."""

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0007_drop_party")]

    operations = [
        migrations.AddField("table", "title", models.CharField(blank=True, max_length=60)),
        migrations.AddField("table", "archived", models.BooleanField(default=False)),
        # Each of these two is added with no default, so that it is null in the rows that exist.
        migrations.AddField("table", "finished", models.BooleanField(null=True)),
        migrations.AlterField("table", "finished", models.BooleanField(default=False, null=True)),
        migrations.AddField("credential", "added_at", models.DateTimeField(null=True)),
        migrations.AlterField(
            "credential",
            "added_at",
            models.DateTimeField(default=django.utils.timezone.now, null=True),
        ),
        migrations.AddField("credential", "number", models.PositiveIntegerField(default=1)),
        migrations.AddField("credential", "label", models.CharField(blank=True, max_length=60)),
        migrations.AddField("credential", "is_given", models.BooleanField(default=False)),
        migrations.AddField("credential", "displaced_until", models.DateTimeField(null=True)),
        migrations.AlterField(
            "credential",
            "seat",
            models.ForeignKey("tables.seat", models.CASCADE, related_name="credentials"),
        ),
        migrations.AlterModelOptions("credential", {"ordering": ["number"]}),
        migrations.AddField("seat", "is_free", models.BooleanField(default=False)),
        migrations.AddField("seatlink", "is_given", models.BooleanField(default=False)),
        migrations.AddField("seatlink", "is_from_server", models.BooleanField(default=False)),
        migrations.CreateModel(
            "SeatAsk",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token_hash", models.CharField(max_length=64)),
                ("label", models.CharField(blank=True, max_length=60)),
                ("word", models.CharField(max_length=20)),
                ("expires_at", models.DateTimeField()),
                ("seat", models.ForeignKey("tables.seat", models.CASCADE, related_name="asks")),
                (
                    "table",
                    models.ForeignKey(
                        "tables.table", models.CASCADE, db_index=False, related_name="asks"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("table", "token_hash"), name="one_ask_for_a_token"
                    ),
                    models.UniqueConstraint(fields=("table", "word"), name="one_ask_for_a_word"),
                ],
            },
        ),
    ]
