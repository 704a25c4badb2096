import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import classroom.roster.codes


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0012_table_ends"),
        ("roster", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Check",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("seed", models.CharField(default=classroom.roster.codes.new_seed, max_length=32)),
                ("patterns_json", models.TextField()),
                ("opened", models.DateTimeField(null=True)),
                ("watched", models.DateTimeField(null=True)),
                ("lesson_paused", models.DateTimeField(null=True)),
                ("is_closing", models.BooleanField(default=False)),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="checks",
                        to="roster.schoolclass",
                    ),
                ),
                (
                    "setup",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="play.setup",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_after", models.BooleanField()),
                ("interrupted", models.BooleanField(default=False)),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sitting",
                        to="play.match",
                    ),
                ),
                (
                    "of_check",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sittings",
                        to="checks.check",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sittings",
                        to="roster.student",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="check",
            constraint=models.UniqueConstraint(
                condition=models.Q(("opened__isnull", False)),
                fields=("school_class",),
                name="one_open_check",
            ),
        ),
    ]
