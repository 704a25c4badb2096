from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0005_drop_process_tables")]

    operations = [
        migrations.RemoveIndex(
            model_name="evidence",
            name="evidence_by_pupil",
        ),
        migrations.AddIndex(
            model_name="evidence",
            index=models.Index(
                fields=[
                    "student",
                    "made",
                    "id",
                    "skills",
                    "kind",
                    "right",
                    "took_ms",
                    "text",
                    "mistake",
                ],
                name="evidence_by_pupil",
            ),
        ),
    ]
