from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_trusted_colleague"),
    ]

    operations = [
        migrations.AddField(
            model_name="teacher",
            name="language",
            field=models.CharField(blank=True, editable=False, max_length=8),
        ),
        migrations.AddField(
            model_name="teacher",
            name="time_zone",
            field=models.CharField(blank=True, editable=False, max_length=64),
        ),
    ]
