"""The first of three steps from JSON in `Table.party` to rows. This one adds the new columns.

They are apart because PostgreSQL cannot alter a table in the transaction that changed its rows.
"""

from django.db import migrations, models

import sessions.fields


def row_id() -> tuple[str, models.BigAutoField]:  # type: ignore[type-arg]
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_messages_as_data")]

    operations = [
        migrations.CreateModel(
            "Seat",
            [
                row_id(),
                (
                    "table",
                    models.ForeignKey(
                        "tables.table", models.CASCADE, related_name="seats", db_index=False
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=60)),
                ("display", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("table", "number"), name="one_seat_for_a_number"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            "PastGame",
            [
                row_id(),
                (
                    "table",
                    models.ForeignKey(
                        "tables.table", models.CASCADE, related_name="past_games", db_index=False
                    ),
                ),
                ("key", models.CharField(max_length=60)),
                ("day", models.DateField()),
                ("headline", models.CharField(max_length=300, blank=True)),
                ("message", sessions.fields.MessageField(blank=True)),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "key"), name="one_past_game_for_a_key")
                ],
            },
        ),
        migrations.CreateModel(
            "Standing",
            [
                row_id(),
                (
                    "game",
                    models.ForeignKey("tables.pastgame", models.CASCADE, related_name="standings"),
                ),
                ("name", models.CharField(max_length=300, blank=True)),
                ("role", models.CharField(max_length=60, blank=True)),
                ("score", models.FloatField(null=True)),
                ("rank", models.PositiveSmallIntegerField()),
                ("winner", models.BooleanField()),
            ],
            options={"ordering": ["id"]},
        ),
        migrations.AddField(
            "table",
            "host",
            models.OneToOneField("tables.seat", models.RESTRICT, null=True, related_name="+"),
        ),
        migrations.AddField("table", "locked", models.BooleanField(default=False)),
        migrations.RemoveConstraint("credential", "one_token_for_a_seat"),
        migrations.RemoveConstraint("seatlink", "one_link_for_a_seat"),
        migrations.RenameField("credential", "seat", "seat_number"),
        migrations.RenameField("seatlink", "seat", "seat_number"),
        migrations.RenameField("seatlink", "maker", "maker_number"),
        migrations.AddField(
            "credential",
            "seat",
            models.OneToOneField(
                "tables.seat", models.CASCADE, null=True, related_name="credential"
            ),
        ),
        migrations.AddField(
            "seatlink",
            "seat",
            models.OneToOneField("tables.seat", models.CASCADE, null=True, related_name="link"),
        ),
        migrations.AddField(
            "seatlink",
            "maker",
            models.ForeignKey("tables.seat", models.CASCADE, null=True, related_name="links_made"),
        ),
        # The old columns may be empty, so that migrating backwards can add them and then fill them.
        migrations.AlterField("table", "party", models.TextField(default="")),
        migrations.AlterField("credential", "seat_number", models.PositiveIntegerField(null=True)),
        migrations.AlterField("seatlink", "seat_number", models.PositiveIntegerField(null=True)),
        migrations.AlterField("seatlink", "maker_number", models.PositiveIntegerField(null=True)),
        migrations.AlterField(
            "seatlink",
            "table",
            models.ForeignKey(
                "tables.table", models.CASCADE, null=True, related_name="links", db_index=False
            ),
        ),
    ]
