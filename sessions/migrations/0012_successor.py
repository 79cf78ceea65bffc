from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0011_groups_and_plays"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="successor",
            field=models.CharField(blank=True, db_default="", default="", max_length=12),
        ),
    ]
