from datetime import date

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models.functions import TruncDate


def list_finished_matches(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """`play/log/recounting.py` counts them. The rows of a damaged log stay, so they need a day."""
    alias = schema_editor.connection.alias
    apps.get_model("play", "Evidence").objects.using(alias).update(day=TruncDate("made"))
    finished = apps.get_model("play", "Match").objects.using(alias).exclude(ended=None)
    uncounted = apps.get_model("play", "UncountedMatch")
    uncounted.objects.using(alias).bulk_create(
        uncounted(match_id=pk) for pk in finished.values_list("pk", flat=True)
    )


def _id() -> "tuple[str, models.BigAutoField[int, int]]":
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    dependencies = [("play", "0008_class_goal_and_teams"), ("roster", "0001_initial")]

    operations = [
        migrations.RemoveIndex("evidence", "evidence_by_pupil"),
        migrations.AddField(
            "evidence", "day", models.DateField(default=date(2000, 1, 1)), preserve_default=False
        ),
        migrations.AddField("evidence", "helped", models.BooleanField(default=False)),
        migrations.AddField("evidence", "deck", models.TextField(blank=True)),
        migrations.AddField(
            "evidence", "deck_kind", models.CharField(default="expressions", max_length=30)
        ),
        migrations.AddField("evidence", "level", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("evidence", "other_skills", models.TextField(blank=True)),
        migrations.AddField("evidence", "answer", models.TextField(blank=True)),
        migrations.AddField("evidence", "other_mistakes", models.TextField(blank=True)),
        migrations.AddIndex(
            "evidence", models.Index(fields=["student", "day"], name="evidence_by_day")
        ),
        migrations.CreateModel(
            name="DayOfTries",
            fields=[
                _id(),
                ("day", models.DateField()),
                ("summary_json", models.TextField()),
                (
                    "student",
                    models.ForeignKey(
                        "roster.student", models.CASCADE, related_name="days", db_index=False
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("student", "day"), name="one_row_a_day")
                ]
            },
        ),
        migrations.CreateModel(
            name="UncountedMatch",
            fields=[
                _id(),
                ("match", models.OneToOneField("play.match", models.CASCADE, related_name="+")),
            ],
        ),
        migrations.RunPython(list_finished_matches, migrations.RunPython.noop),
    ]
