from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_language_and_time_zone")]

    operations = [
        migrations.AddField(
            model_name="teacher",
            name="link_seed",
            field=models.CharField(blank=True, editable=False, max_length=32),
        ),
    ]
