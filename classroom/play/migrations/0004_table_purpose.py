from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def fill_in_purposes(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A table without a lesson is told by its seats. That of an erased class stays a lesson's."""
    alias = schema_editor.connection.alias
    tables = apps.get_model("play", "Table").objects.using(alias).filter(lesson=None)
    seats = apps.get_model("play", "Seat").objects.using(alias)
    # In practice the second seat has a medium bot. In a lesson it has a pupil, or a weak bot.
    as_in_a_lesson = seats.filter(
        number=1, bot_strength__in=["", "weak"], match__ended__isnull=False
    )
    tables.exclude(pk__in=as_in_a_lesson.values("match__table")).update(purpose="practice")
    tables.filter(pk__in=seats.exclude(teacher=None).values("match__table")).update(purpose="trial")


class Migration(migrations.Migration):
    dependencies = [("play", "0003_recount_tries")]

    operations = [
        migrations.AddField(
            model_name="table",
            name="purpose",
            field=models.CharField(
                choices=[("lesson", "Lesson"), ("practice", "Practice"), ("trial", "Trial")],
                default="lesson",
                max_length=10,
            ),
        ),
        migrations.RunPython(fill_in_purposes, migrations.RunPython.noop),
    ]
