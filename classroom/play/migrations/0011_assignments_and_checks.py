from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0010_stocks_and_sections"),
    ]

    operations = [
        migrations.AlterField(
            model_name="table",
            name="purpose",
            field=models.CharField(
                choices=[
                    ("lesson", "Lesson"),
                    ("practice", "Practice"),
                    ("trial", "Trial"),
                    ("assignment", "Assignment"),
                    ("check", "Check"),
                ],
                default="lesson",
                max_length=10,
            ),
        ),
    ]
