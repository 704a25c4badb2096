from typing import Any

from django.db import migrations, models
from django.utils import timezone

from classroom.revocations import baseline


def record_baseline(apps: Any, schema_editor: Any) -> None:
    found = baseline.read(apps)
    if found.school:
        apps.get_model("revocations.Revocation").objects.create(**found.as_row(timezone.now()))


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0003_language_and_time_zone"),
        ("play", "0001_initial"),
        ("roster", "0002_language"),
        ("sso", "0001_initial"),
    ]
    # SQLite forgets a table's highest id when it gets a new column.
    run_before = [("roster", "0003_class_uid")]

    operations = [
        migrations.CreateModel(
            name="Revocation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("school", models.CharField(max_length=64)),
                ("kind", models.CharField(max_length=20)),
                ("subject", models.CharField(max_length=100)),
                ("value_json", models.TextField()),
                ("version", models.PositiveBigIntegerField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "subject"), name="one_revocation")
                ],
            },
        ),
        migrations.RunPython(record_baseline, migrations.RunPython.noop),
    ]
