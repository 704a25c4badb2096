import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import classroom.roster.codes


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SchoolClass",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                ("archived", models.BooleanField(default=False)),
                ("practice_closed", models.BooleanField(default=False)),
                (
                    "teachers",
                    models.ManyToManyField(related_name="classes", to=settings.AUTH_USER_MODEL),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "seed",
                    models.CharField(
                        default=classroom.roster.codes.new_seed, max_length=32, unique=True
                    ),
                ),
                ("expires", models.DateTimeField()),
                (
                    "invited_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="roster.schoolclass",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Student",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                ("listed_as", models.CharField(blank=True, editable=False, max_length=100)),
                (
                    "level",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        choices=[(1, "1"), (2, "2"), (3, "3")],
                        null=True,
                        verbose_name="level",
                    ),
                ),
                (
                    "time",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (100, "As the others"),
                            (150, "Half as much again"),
                            (200, "Twice as much"),
                            (0, "No limit"),
                        ],
                        default=100,
                        verbose_name="time",
                    ),
                ),
                ("last_seen", models.DateTimeField(editable=False, null=True)),
                (
                    "code_seed",
                    models.CharField(
                        default=classroom.roster.codes.new_seed, editable=False, max_length=32
                    ),
                ),
                ("code_digest", models.CharField(editable=False, max_length=64, unique=True)),
                (
                    "classes",
                    models.ManyToManyField(related_name="students", to="roster.schoolclass"),
                ),
                (
                    "taken_out_of",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="former_students",
                        to="roster.schoolclass",
                    ),
                ),
            ],
        ),
    ]
