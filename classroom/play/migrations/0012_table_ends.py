from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0011_assignments_and_checks"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="ends",
            field=models.DateTimeField(null=True),
        ),
    ]
