from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("roster", "0003_class_uid"),
    ]

    operations = [
        migrations.AlterField(
            model_name="student",
            name="level",
            field=models.PositiveSmallIntegerField(
                blank=True,
                choices=[(0, "0"), (1, "1"), (2, "2"), (3, "3")],
                null=True,
                verbose_name="level",
            ),
        ),
    ]
