from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0012_table_ends"),
    ]

    operations = [
        migrations.AddField(
            model_name="lesson",
            name="watched",
            field=models.DateTimeField(null=True),
        ),
    ]
