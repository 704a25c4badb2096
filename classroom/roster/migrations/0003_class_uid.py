from django.db import migrations, models

import classroom.roster.codes


class Migration(migrations.Migration):
    dependencies = [("roster", "0002_language")]

    operations = [
        # In two steps, or all the classes that are there would share one random value.
        migrations.AddField(
            model_name="schoolclass",
            name="uid",
            field=models.CharField(default="", editable=False, max_length=32),
        ),
        migrations.AlterField(
            model_name="schoolclass",
            name="uid",
            field=models.CharField(
                default=classroom.roster.codes.new_seed, editable=False, max_length=32
            ),
        ),
    ]
