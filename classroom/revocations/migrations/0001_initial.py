from functools import partial
from typing import Any

from django.db import migrations, models
from django.utils import timezone

from classroom.db.sequences import highest_id
from classroom.revocations import baseline


def record_baseline(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection
    with database.cursor() as cursor:
        tables = database.introspection.table_names(cursor)
        found = baseline.read(cursor, tables, partial(highest_id, database))
    if found.school:
        apps.get_model("revocations.Revocation").objects.create(**found.as_row(timezone.now()))


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("play", "0001_initial"),
        ("roster", "0001_initial"),
    ]
    # SQLite forgets a table's highest id when it gets a new column. The released roster 0002 adds
    # one too, and comes later only while no earlier app depends on more than roster 0001.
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
