import datetime

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0006_covering_evidence_index"),
        ("roster", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="lesson",
            name="breaks",
            field=models.DurationField(default=datetime.timedelta),
        ),
        migrations.AddField(
            model_name="lesson",
            name="dealt",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="lesson",
            name="length",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.AddField(
            model_name="lesson",
            name="play_began",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="lesson",
            name="play_ended",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="lesson",
            name="sitting_out",
            field=models.ManyToManyField(related_name="sits_out_of", to="roster.student"),
        ),
        migrations.AddField(
            model_name="savedpreset",
            name="length",
            field=models.CharField(default="by-hand", max_length=10),
        ),
        migrations.AddField(
            model_name="tableplan",
            name="is_set_apart",
            field=models.BooleanField(default=False),
        ),
    ]
