from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("roster", "0004_starter_level"),
    ]

    operations = [
        migrations.AddField(
            model_name="schoolclass",
            name="year_began",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="student",
            name="earlier_classes",
            field=models.ManyToManyField(editable=False, related_name="+", to="roster.schoolclass"),
        ),
    ]
