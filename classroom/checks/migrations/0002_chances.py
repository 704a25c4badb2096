from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("checks", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="check", name="chances_json", field=models.TextField(default="")
        ),
    ]
